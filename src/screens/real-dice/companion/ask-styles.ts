import { css } from 'lit';

export const askStyles = css`
  .page {
    gap: 0.7em;
  }
  .companion {
    --lying: clamp(36px, 11cqw, 52px);
    row-gap: 8px;
  }
  .companion > .stack {
    gap: 8px;
  }
  .scores,
  .tools {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: end;
    gap: 6px;
  }
  .scores .field {
    gap: 0;
    font-size: 0.85em;
  }
  .scores input {
    font: 700 1.2rem var(--display);
    font-variant-numeric: lining-nums;
  }
  .scores .button {
    flex-direction: column;
    gap: 0;
    margin-bottom: 2px;
    padding: 0.2em;
    font-size: 0.9em;
  }
  .scores bdi {
    max-width: 100%;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .tools .button {
    padding-inline: 0;
    font-size: 0.9em;
  }
  .felt {
    --ring: #fff;
    padding: 4px 2px 6px;
    border-radius: 12px;
    color: var(--cream);
    background: var(--felt);
  }
  .felt > p {
    display: flex;
    gap: 0.5em;
    padding: 0 8px 2px;
    font-size: 0.85em;
    white-space: nowrap;
  }
  .felt > p span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .felt b {
    color: var(--gold);
  }
  .throw {
    display: flex;
    justify-content: center;
    direction: ltr;
  }
  .lying {
    --size: var(--lying);
    display: grid;
    justify-items: center;
    align-content: start;
    gap: 4px;
    width: calc(100% / 6);
    min-height: 44px;
    padding: 3px 0 5px;
    border: 2px solid transparent;
    border-radius: 12px;
    outline-offset: -2px;
  }
  .lying[aria-current] {
    border: 2px dashed #fff;
  }
  .lying.kept {
    border-color: var(--gold);
    background: #f2c55c30;
  }
  .lying small {
    width: 100%;
    max-width: 5.6em;
    height: 2.2em;
    overflow: hidden;
    font-size: clamp(9px, 2.7cqw, 12px);
    letter-spacing: -0.02em;
    line-height: 1.1;
    text-overflow: ellipsis;
    overflow-wrap: normal;
    unicode-bidi: plaintext;
  }
  .blank {
    width: var(--size);
    height: var(--size);
    border-radius: 19%;
    font: 700 calc(var(--size) * 0.55) / var(--size) var(--display);
    color: var(--pip);
    background: var(--die);
    box-shadow: 0 0 0 1px #fff6;
    opacity: 0.7;
  }
  .blank::after {
    content: attr(data-mark) / '';
  }
  .answer .advice .play {
    --size: clamp(22px, 7cqw, 36px);
  }
  .answer {
    min-height: 11em;
  }
  .faces {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px 6px;
    direction: ltr;
  }
  .faces:has(.wild) {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .faces .button {
    --size: clamp(44px, min(8.5cqh, 14cqw), 72px);
    padding: 8px 0 11px;
  }
  .faces .wild {
    grid-area: 1 / 4 / 3;
  }
  .faces [aria-disabled='true'] .die {
    opacity: 0.25;
  }
  .page .answer .fault {
    position: static;
  }
  .verdict {
    padding-top: 0.5em;
    font: 700 1.15em var(--display);
    text-align: center;
  }
  .solving {
    display: grid;
    accent-color: var(--accent-ink);
  }
  .solving progress {
    width: 100%;
  }
  .more {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding-top: 0.7em;
    border-top: 1px solid var(--line);
  }
  .more p {
    flex: 100 1 20em;
  }
  .more .button {
    flex: 1 1 auto;
  }
  /* A phone on its side has no height for the answer under the position. */
  @container frame (min-width: 32em) and (max-width: 50em) and (max-height: 34em) {
    .halves.companion {
      --lying: 36px;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 8px;
    }
    .lying small {
      font-size: 9px;
    }
    .answer .advice .play {
      --size: 22px;
    }
  }
  @container frame (min-width: 50em) {
    .companion {
      margin-block: 1em;
    }
    .companion > .stack {
      gap: 14px;
    }
    .answer {
      min-height: 17em;
    }
  }
`;
