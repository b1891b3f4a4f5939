import { css } from 'lit';

export const titleStyles = css`
  .scroll {
    background:
      radial-gradient(ellipse at 50% 0, var(--card), #0000 60%),
      repeating-linear-gradient(90deg, #0000 0 27px, #a0703510 0 30px, #0000 0 34px, #a0703510 0 35px);
  }
  .hall {
    gap: clamp(8px, 2cqh, 22px);
    width: min(100%, 64em);
    margin: auto;
    padding: clamp(2px, 3cqh - 14px, 24px) 14px;
  }
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  header > * {
    grid-column: 1 / -1;
  }
  header .tool {
    grid-area: 1 / 2;
    padding-inline: 0.3em;
    font-size: 0.85em;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  header:has(.tool) {
    --players-at: start;
  }
  header:not(:has(.tool)) {
    justify-items: center;
  }
  .players {
    max-width: 100%;
  }
  h1 {
    grid-area: 1 / 1;
    display: flex;
    align-items: center;
    gap: 0.4em;
    font-size: clamp(2em, 9cqmin, 3.6em);
    letter-spacing: -0.01em;
  }
  h1::after {
    content: '';
    flex: 0 1 1.3em;
    height: 0.22em;
    background: #b9892c;
    scale: calc(var(--onward) * -1) 1;
    clip-path: polygon(0 50%, 78% 38%, 89% 0, 100% 50%, 89% 100%, 78% 62%);
  }
  header p {
    font: italic 1em var(--display);
    color: var(--soft);
  }
  .unfinished {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17em), 1fr));
    gap: 8px 18px;
  }
  .resume,
  .ladder {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6em;
    width: 100%;
    height: 100%;
    padding: 5px;
    padding-inline-end: 10px;
    border: 1px solid #b9892c;
    border-radius: 14px;
    font-size: 0.9em;
    line-height: 1.2;
    text-align: start;
    text-decoration: none;
    background: var(--card);
    box-shadow: 0 2px 0 #b9892c;
    overflow-wrap: anywhere;
  }
  .ladder {
    grid-template-columns: auto auto minmax(0, 1fr) auto;
    min-height: clamp(44px, 6.5cqh, 56px);
    padding-inline-start: 10px;
  }
  .ladder b {
    font: 700 1.25em var(--display);
  }
  .resume b {
    display: block;
  }
  .resume .soft {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
  }
  .resume strong {
    color: var(--accent-ink);
  }
  .glance {
    display: grid;
    width: 56px;
    border-radius: 9px;
  }
  .cards {
    display: grid;
    gap: clamp(8px, 1.6cqh, 20px) 18px;
  }
  .card {
    --ring: var(--ink);
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.7em;
    width: 100%;
    height: 100%;
    padding: clamp(6px, 1.3cqh, 16px) 12px;
    border: 1px solid #0005;
    border-radius: 18px;
    text-align: start;
    text-decoration: none;
    box-shadow:
      0 3px 0 #0006,
      0 8px 18px #0003;
    transition: translate calc(var(--beat) * 0.15);
  }
  .card::after {
    content: '';
    position: absolute;
    inset: 5px;
    border: 1px solid #f2c55c66;
    border-radius: 13px;
  }
  .card:hover {
    translate: 0 -2px;
  }
  .art {
    flex: none;
    display: grid;
    width: clamp(68px, 20cqh - 48px, 136px);
    aspect-ratio: 4 / 3;
  }
  .art svg {
    animation: appear calc(var(--beat) * 0.2);
  }
  .words {
    flex: 1 1 5em;
    display: grid;
    gap: 0.25em;
    font-size: min(0.9em, 4.2cqw);
  }
  .words b {
    font: 700 clamp(1.15em, 5.4cqmin, 1.65em) / 1.1 var(--display);
  }
  @container frame (min-width: 44em) or ((min-width: 34em) and (max-height: 30em)) {
    .cards {
      grid-auto-flow: column;
      grid-auto-columns: minmax(0, 1fr);
    }
    .card {
      flex-flow: column;
      gap: 1.6cqh;
      padding-block: 2.8cqh;
      text-align: center;
    }
    .art {
      width: min(82%, 25cqh);
    }
    .words {
      flex-basis: auto;
      align-content: start;
    }
    .card > .icon {
      display: none;
    }
  }
`;
