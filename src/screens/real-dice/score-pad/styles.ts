import { css } from 'lit';

export const padTheme = css`
  :host {
    --game-accent: #9c3524;
  }
`;

export const sheetStyles = css`
  .play {
    display: grid;
    grid-template: auto minmax(7em, 1fr) auto / minmax(0, 1fr);
    gap: 0 16px;
    width: min(100%, 80em);
    height: 100%;
    min-height: min-content;
    margin: 0 auto;
    padding: 0 8px 10px;
  }
  header,
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  header .tool:first-child {
    margin-inline-end: auto;
  }
  header .tool {
    padding-inline: 0.5em;
    font-weight: 600;
  }
  .tools .tool {
    padding-inline: 0;
    font-weight: 600;
  }
  .tools .tool[aria-disabled='true'] {
    color: var(--soft);
    opacity: 0.7;
  }
  .tools > * {
    flex: 1 1 auto;
  }
  .pad .tools .button {
    min-height: 44px;
    padding-inline: 0.25em;
  }
  /* A second row would hide a player. */
  @media (max-width: 23em) {
    .pad .tools > * {
      font-size: 0.85em;
    }
  }
  .tools [aria-pressed='true'] {
    color: #fff;
    background: var(--accent);
    text-decoration: underline;
    text-underline-offset: 5px;
  }
  .board {
    container: board / size;
    display: flex;
    flex-direction: column;
    gap: clamp(4px, 1cqh, 12px);
  }
  .board h1 {
    font-size: clamp(1.15em, min(9cqw, 13cqh), 3.6em);
    text-align: center;
    color: var(--accent-ink);
    overflow-wrap: anywhere;
  }
  .totals {
    --columns: 2;
    --score: min(14cqw, 30cqh);
    flex: 1;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(max-content, 1fr);
    gap: 6px;
    min-height: 0;
    overflow: auto;
    position: relative;
  }
  .totals.some {
    --score: min(12cqw, 13cqh);
  }
  .totals.many {
    --columns: 3;
    --score: min(8cqw, 36cqh / var(--rows));
    gap: clamp(3px, 1.5cqh, 6px);
  }
  .totals.crowd {
    --columns: 4;
    --score: min(6cqw, 12cqh);
  }
  .totals li {
    display: grid;
    align-content: center;
    padding: 2px 4px;
    border: 2px solid var(--line);
    border-radius: 12px;
    font-size: max(0.8em, var(--score) * 0.4);
    line-height: 1.15;
    text-align: center;
    background: var(--card);
    overflow-wrap: anywhere;
  }
  .totals bdi {
    font-weight: 600;
  }
  .totals b {
    font: 700 max(1.35rem, var(--score)) / 1.05 var(--display);
    font-variant-numeric: lining-nums;
  }
  .many bdi {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .totals.many li {
    padding: 0 2px;
    grid-template-columns: minmax(0, 1fr);
    border-radius: 9px;
    font-size: max(0.75em, var(--score) * 0.45);
  }
  .totals.many b {
    font-size: max(0.95rem, var(--score));
  }
  /* With no room for it, the note is left to screen readers. */
  @container board (max-height: 16em) {
    .many span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  .totals li:not(.here) {
    border-style: dashed;
    color: var(--soft);
    background: none;
  }
  .totals li[aria-current='true'] {
    border-color: var(--accent-ink);
    color: #fff;
    background: var(--accent);
  }
  .line {
    align-content: center;
    min-height: 2.5em;
    margin-top: 4px;
    font-size: clamp(0.8em, 2cqh, 1.1em);
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .people li {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 54px;
  }
  .people .tool {
    flex: 1;
    justify-content: start;
    min-width: 0;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .people .tool .icon:last-child {
    width: 16px;
    color: var(--soft);
  }
  .result.win {
    --emblem-width: clamp(0px, 30cqh - 150px, 130px);
  }
  .result .standings {
    margin-top: 0.3em;
  }
  .result:has(tr:nth-child(5)) .result-body > .stack {
    position: sticky;
    bottom: 0;
    margin: -10px -16px -16px;
    padding: 10px 16px 16px;
    -webkit-backdrop-filter: blur(14px);
    backdrop-filter: blur(14px);
  }
  .people .button {
    padding-inline: 0.6em;
  }
  @container frame (max-width: 22em) {
    .people .token {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .totals li[aria-current='true'] {
      border: 5px double;
    }
  }
  @container frame (min-aspect-ratio: 5/4) and (min-width: 32em) {
    .play {
      grid-template: auto minmax(7em, 1fr) / minmax(0, 1fr) clamp(17.5em, 38%, 28em);
    }
    .pad {
      --key: clamp(44px, 10cqh, 84px);
      grid-area: 1 / 2 / 3;
      align-content: end;
    }
  }
  /* A phone on its side has no height for the keys in three rows. */
  @container frame (min-aspect-ratio: 5/4) and (min-width: 32em) and (max-height: 24em) {
    .pad .keys {
      grid-template-columns: repeat(6, minmax(0, 1fr));
      gap: 3px;
    }
    .pad .keys:has(.die) {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
    .pad .keys:has(.die) .button {
      --size: 30px;
      min-height: 44px;
    }
    .keys:not(:has(.die)) .button:is(:nth-child(4), :nth-child(8), :nth-child(12)) {
      order: 1;
    }
  }
`;
