import { css } from 'lit';

export const menuStyles = css`
  .scroll {
    --chosen: var(--gold);
    grid-template-rows: 1fr auto;
  }
  .top {
    position: absolute;
    padding: var(--safe);
    margin: 4px;
  }
  .menu {
    gap: clamp(6px, 6cqh - 28px, 28px) 6cqw;
    width: min(100%, 26em);
    margin: auto;
    padding: 8px 14px 4px;
  }
  header {
    display: grid;
    justify-items: center;
    gap: clamp(3px, 3cqh - 14px, 14px);
    text-align: center;
  }
  .art {
    display: grid;
    width: clamp(44px, 60cqh - 305px, 280px);
    max-width: 80%;
    aspect-ratio: 4 / 3;
  }
  .art svg {
    animation: rise calc(var(--beat) * 0.4) ease-out;
  }
  h1 {
    font-size: clamp(1.3em, 7.4cqmin, 2.9em);
    text-shadow: 0 2px 0 #0004;
  }
  header p {
    font-size: clamp(0.8em, 2cqh, 1.1em);
  }
  .choices {
    gap: clamp(6px, 3cqh - 11px, 14px);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .buttons .button {
    flex: 1 1 auto;
    min-height: clamp(44px, 6.2cqh, 54px);
    padding-inline: 0.3em;
    font-size: min(1em, 4.6cqw);
    overflow-wrap: anywhere;
  }
  .buttons .button:not(.gold) {
    --edge: #0007;
    color: #2b2118;
    background: var(--cream);
  }
  .buttons .wide {
    flex-basis: 100%;
  }
  .buttons .lead {
    flex-basis: 40%;
    min-height: clamp(46px, 7.5cqh, 64px);
    font: 700 1.3em var(--display);
  }
  /* It has its height before the game has loaded, so that nothing moves under a finger. */
  .setup {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: clamp(103px, 7.5cqh + 68px, 140px);
    padding: 4px 4px 0;
    border-radius: 14px;
    background: #0000003d;
  }
  .setup legend {
    position: absolute;
    clip-path: inset(50%);
  }
  .setup .segments {
    gap: 2px;
  }
  .setup .segments label {
    flex-basis: 40px;
    min-width: min-content;
    min-height: 50px;
    padding: 0 2px;
    border-color: transparent;
    font-size: min(0.85em, 3.7cqw);
    line-height: 1.15;
    text-align: center;
    background: none;
  }
  .setup .segments label:has(:checked) {
    border-color: var(--gold);
    font-weight: 700;
    background: #ffffff1c;
    text-decoration: none;
    box-shadow: 0 0 0 1px var(--gold) inset;
  }
  .summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-inline-start: 0.7em;
    font-size: min(0.9em, 4.2cqw);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .summary .tool {
    padding-inline: 0.7em;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  footer {
    padding: 0 12px 2px;
  }
  @media (forced-colors: active) {
    .setup .segments label:has(:checked) {
      border: 3px solid Highlight;
    }
  }
  @container frame (min-aspect-ratio: 5/4) and (min-width: 32em) {
    .menu {
      grid-template-columns: minmax(0, 1fr) minmax(18em, 1fr);
      align-items: center;
      width: min(100%, 58em);
    }
    .art {
      width: clamp(72px, 54cqh - 90px, 360px);
    }
  }
`;
