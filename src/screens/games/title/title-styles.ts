import { css } from 'lit';

export const titleStyles = css`
  .scroll {
    background:
      radial-gradient(ellipse at 50% 0, var(--card), #0000 60%),
      repeating-linear-gradient(90deg, #0000 0 27px, #a0703510 0 30px, #0000 0 34px, #a0703510 0 35px);
  }
  .hall {
    gap: clamp(10px, 2.2cqh, 26px);
    width: min(100%, 64em);
    margin: auto;
    padding: clamp(10px, 2cqh, 24px) 14px;
  }
  header {
    text-align: center;
  }
  h1 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    font-size: clamp(2em, 10cqmin, 4.4em);
    letter-spacing: -0.01em;
  }
  h1::before,
  h1::after {
    content: '';
    flex: 0 1 1.3em;
    height: 0.22em;
    background: #b9892c;
    clip-path: polygon(0 50%, 78% 38%, 89% 0, 100% 50%, 89% 100%, 78% 62%);
  }
  h1::after {
    scale: -1 1;
  }
  header p {
    font: italic 1em var(--display);
    color: var(--soft);
  }
  .cards {
    display: grid;
    gap: clamp(10px, 1.8cqh, 20px) 18px;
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
    padding: clamp(8px, 1.6cqh, 16px) 12px;
    border: 1px solid #0005;
    border-radius: 18px;
    text-align: left;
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
    width: clamp(88px, 14.5cqh, 136px);
    aspect-ratio: 4 / 3;
  }
  .art svg {
    animation: appear calc(var(--beat) * 0.2);
  }
  .words {
    flex: 1 1 5em;
    display: grid;
    gap: 0.25em;
    font-size: 0.9em;
  }
  .words b {
    font: 700 clamp(1.25em, 6cqmin, 1.65em) / 1.1 var(--display);
  }
  .words strong {
    color: var(--gold);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 clamp(0.5em, 3cqw, 1.2em);
  }
  nav .tool {
    font-size: 0.9em;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  /* Settings has it too, and one row of links keeps the whole screen in view. */
  @container frame (max-width: 28em) {
    nav {
      gap: 0;
      justify-content: space-between;
    }
    nav .tool {
      padding-inline: 0;
      font-size: min(0.85em, 4cqw);
    }
    nav .embed {
      display: none;
    }
  }
  /* Each menu has it too. */
  @container frame (max-width: 23.5em) {
    nav .practice {
      display: none;
    }
  }

  nav .tool:hover {
    border-color: transparent;
  }
  @container frame (min-width: 44em) or ((min-width: 34em) and (max-height: 30em)) {
    .cards {
      grid-auto-flow: column;
      grid-auto-columns: minmax(0, 1fr);
    }
    .card {
      flex-flow: column;
      gap: 1.6cqh;
      padding-block: 3.6cqh;
      text-align: center;
    }
    .art {
      width: min(82%, 30cqh);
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
