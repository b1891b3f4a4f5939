import { css } from 'lit';

export const styles = css`
  :host {
    --game-accent: #61397a;
  }
  .game {
    --table-height: 160px;
    --stage-share: 1fr;
    --message-height: 2.6em;
  }
  .no-coach .coach-tool {
    display: none;
  }
  .status {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
    padding: 0 0 3px 4px;
  }
  .status .button {
    padding-inline: clamp(0.4em, 2cqw, 0.8em);
    font-size: 0.9em;
    /* A label takes two lines before the row does. */
    flex: 99 1 min-content;
    max-width: max-content;
  }
  .misses {
    flex: 1;
    font-size: 0.9em;
    font-weight: 600;
    line-height: 1.15;
  }
  .lives {
    display: flex;
    gap: 4px;
    margin-top: 3px;
  }
  .lives i {
    width: 0.8em;
    height: 0.8em;
    border: 1px solid var(--accent-ink);
    border-radius: 50%;
    background: var(--accent-ink);
    transition: background-color calc(var(--beat) * 0.4);
    forced-color-adjust: none;
  }
  .lives .spent {
    background: none;
  }
  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 4cqh;
    height: 100cqh;
    padding: 4cqh 2cqw 5cqh;
  }
  .paper {
    --ring: #2b2118;
    justify-self: center;
    width: min(92cqw, 125cqh);
    container: paper / size;
    border-radius: 4px;
    color: #2b2118;
    background:
      linear-gradient(90deg, #0000 9px, #c9605255 0 10px, #0000 0),
      repeating-linear-gradient(#0000 0 21px, #61397a17 0 22px) #fdf6e3;
    box-shadow: 0 3px 10px #0007;
    rotate: -0.7deg;
  }
  .page {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2cqw;
    height: 100%;
    padding: 3cqmin 4cqmin 3cqmin 14px;
  }
  .page .picture {
    flex: none;
    width: min(92cqh, 54cqw);
    overflow: visible;
  }
  .scene {
    opacity: 0.6;
  }
  .page .picture g path {
    stroke-dasharray: 1 2;
    animation: ink calc(var(--beat) * 0.45) backwards ease-in-out;
  }
  .page .picture g path + path {
    animation-delay: calc(var(--beat) * 0.4);
  }
  @keyframes ink {
    from {
      stroke-dashoffset: 1.05;
    }
  }
  .notes {
    flex: 0 1 auto;
    max-height: 100%;
    overflow: auto;
    font: italic clamp(0.78em, 7cqmin, 1.25em) / 1.25 var(--display);
    overflow-wrap: anywhere;
  }
  .notes b {
    display: block;
    margin-bottom: 0.2em;
    font-style: normal;
    color: #61397a;
  }
  .notes small {
    display: block;
    margin-top: 0.4em;
    font-size: inherit;
    font-style: normal;
  }
  .notes .button {
    display: flex;
    margin: 0.3em auto;
    font-style: normal;
  }
  @container paper (max-aspect-ratio: 1.35) {
    .page {
      flex-direction: column;
      text-align: center;
    }
    .page .picture {
      flex: 0 8 auto;
      width: 86cqw;
      min-height: 35cqh;
      max-height: 84cqh;
    }
    .notes {
      flex: none;
      max-height: 60%;
    }
  }
  .word {
    display: grid;
    gap: 0.2em;
    font: 700 min(96cqw / var(--widest), (16cqh + var(--lines) * 6cqh) / var(--lines) / 1.2, 68px) / 1 var(--display);
  }
  .word > div {
    display: flex;
    justify-content: center;
    gap: 0.1em;
  }
  .tile {
    display: grid;
    place-content: center;
    width: 1.2em;
    height: 1.5em;
    border-radius: 0.16em;
    font-size: 0.75em;
    font-variant-numeric: lining-nums;
  }
  .blank {
    border-bottom: max(3px, 0.12em) solid var(--cream);
    border-radius: 0.16em 0.16em 2px 2px;
    background: #00000024;
  }
  .found,
  .unfound {
    color: #2b2118;
    background: #fbf4e2;
    box-shadow:
      0 0.1em 0 #bfa97c,
      0 0.2em 0.2em #0006;
    animation: turn calc(var(--beat) * 0.35) calc(var(--beat) * var(--place) * 0.02) backwards ease-out;
  }
  .unfound {
    color: #a8261b;
    font-style: italic;
  }
  @keyframes turn {
    from {
      transform: perspective(4em) rotateY(90deg);
    }
  }
  .keys {
    --columns: 7;
    --gap: 4px;
    display: grid;
    gap: 5px;
  }
  .keys.narrow {
    --columns: 10;
    --gap: 2px;
  }
  .keys.many {
    --columns: 11;
  }
  .keys.many > div {
    row-gap: 3px;
    min-height: clamp(28px, 4.6cqh, 48px);
    font-size: 0.85em;
  }
  .keys > div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 5px var(--gap);
    min-height: clamp(38px, 6.4cqh, 56px);
  }
  .key.advised {
    width: 1.9em;
    line-height: 1.7;
    text-align: center;
  }
  .key {
    width: calc((100% + var(--gap)) / var(--columns) - var(--gap) - 0.1px);
    min-width: 24px;
    min-height: inherit;
    border: 1px solid color-mix(in srgb, var(--ink) 30%, var(--paper));
    border-radius: 8px;
    font: 700 1.2em/1 var(--display);
    background: var(--card);
    box-shadow: 0 2px 0 color-mix(in srgb, var(--ink) 30%, var(--paper));
  }
  .key:is(:active, .down) {
    box-shadow: 0 2px 3px #0005 inset;
  }
  .key small {
    display: block;
    font:
      9px/1.2 system-ui,
      sans-serif;
    letter-spacing: -0.05em;
    color: var(--soft);
  }
  .key.hit {
    border-color: #146c34;
    color: #fff;
    background: #146c34;
    box-shadow: none;
  }
  /* A tick or a cross, so that colour is not the only sign. */
  .key:is(.hit, .miss)::after {
    content: '';
    display: block;
    margin: 1px auto 0;
    width: 9px;
    height: 9px;
    background: currentColor;
    clip-path: polygon(0 55%, 15% 40%, 38% 62%, 85% 8%, 100% 22%, 38% 92%);
  }
  .key.miss::after {
    clip-path: polygon(
      15% 0,
      50% 35%,
      85% 0,
      100% 15%,
      65% 50%,
      100% 85%,
      85% 100%,
      50% 65%,
      15% 100%,
      0 85%,
      35% 50%,
      0 15%
    );
  }
  .key.miss {
    border-color: transparent;
    color: var(--bad);
    background: color-mix(in srgb, var(--bad) 10%, var(--paper));
    box-shadow: none;
  }
  .between {
    display: grid;
  }
  .between > * {
    grid-area: 1 / 1;
  }
  .between .keys {
    visibility: hidden;
  }
  .reveal {
    align-self: center;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .reveal b {
    font: 700 1.4em var(--display);
  }
  .summary {
    display: grid;
    padding: 0.5em 0.8em;
    border: 1px solid;
    border-radius: 10px;
  }
  @container frame (min-aspect-ratio: 5/4) or (min-width: 36em) {
    .keys {
      --columns: 9;
      --gap: 3px;
    }
  }
  @media (forced-colors: active) {
    .key.miss {
      color: GrayText;
      text-decoration: line-through;
    }
    .key.hit {
      border: 3px solid Highlight;
    }
    .paper,
    .found {
      border: 1px solid;
    }
  }
`;
