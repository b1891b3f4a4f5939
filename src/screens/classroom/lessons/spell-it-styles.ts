import { css } from 'lit';
import { keyStyles } from '../../../games/hangman/view/key-styles.js';
import { baseStyles } from '../../../ui/styles/base.js';
import { formStyles } from '../../../ui/styles/form.js';

export const spellItStyles = css`
  ${baseStyles}
  ${formStyles}
  ${keyStyles}
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 6px;
    min-height: 0;
    padding: 0 8px 10px;
  }
  .table {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: 8px;
    border-radius: 16px;
    background: radial-gradient(circle at 50% 25%, #ffffff1f, #0000 70%) var(--felt);
  }
  .card {
    --ring: var(--cream);
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.4em;
    width: min(100%, 26em);
    max-height: 100%;
    padding: clamp(0.4em, 5cqh - 22px, 1.6em) 0.8em;
    overflow: auto;
    border-radius: 4px;
    font-size: clamp(0.9em, 2.8cqh, 1.5em);
    text-align: center;
    overflow-wrap: anywhere;
    color: #2b2118;
    background: repeating-linear-gradient(#0000 0 21px, #61397a17 0 22px) #fdf6e3;
    box-shadow: 0 3px 10px #0007;
    rotate: -0.7deg;
  }
  h2 {
    font-size: 1.1em;
    color: #61397a;
  }
  h2.right {
    color: #146c34;
  }
  .clue {
    font: italic 1.1em/1.25 var(--display);
  }
  dt {
    margin-top: 0.4em;
    font-size: 0.8em;
  }
  .written {
    font: 700 1.7em/1.3 var(--display);
    white-space: pre-wrap;
  }
  mark {
    border-radius: 0.15em;
    color: #0f5428;
    background: #c9ecce;
    box-shadow: 0 0.1em 0 #146c34;
  }
  .theirs mark {
    color: #8f1d14;
    background: #ffd9d2;
    box-shadow: none;
    text-decoration: underline wavy 0.05em;
    text-underline-offset: 0.2em;
    text-decoration-skip-ink: none;
  }
  .actions {
    display: grid;
    align-content: center;
    gap: 6px 0;
  }
  .actions:not(.writing) {
    min-height: 22cqh;
  }
  .writing {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .own-keys {
    display: contents;
  }
  .own-keys .tool {
    align-self: end;
  }
  input {
    padding-block: 0;
    font: 700 1.4em var(--display);
  }
  .keys,
  .fault,
  .last {
    grid-column: 1 / -1;
  }
  .fault:empty {
    position: absolute;
  }
  .signs .key {
    width: auto;
    min-width: 44px;
    padding-inline: 0.3em;
  }
  .signs [data-sign="'"] {
    padding-top: 0.25em;
    font-size: 2em;
    line-height: 0;
  }
  .signs [data-sign=' '] {
    min-width: 8em;
    font: inherit;
  }
  .last {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 10px;
  }
  @container frame (max-height: 40em) {
    .keys:not(.narrow) {
      --columns: 9;
    }
    .keys > div {
      min-height: 34px;
    }
  }
  @container frame (min-aspect-ratio: 5/4) {
    :host {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(55%, 32em);
      gap: 14px;
    }
    .actions {
      align-content: safe center;
      padding: 5px;
      overflow: auto;
    }
  }
`;
