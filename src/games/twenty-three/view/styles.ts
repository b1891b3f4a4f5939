import { css } from 'lit';

export const styles = css`
  :host {
    --game-accent: #1b5a7a;
  }
  .game {
    --table-height: 190px;
    --stage-share: 1.05fr;
    --moment-top: 64%;
    --plate-width: 3.4em;
  }
  .plate,
  .needed {
    flex-direction: column;
    flex-wrap: nowrap;
    align-items: center;
    justify-content: center;
    padding-inline: 0.2em;
  }
  .plate-note {
    flex-basis: auto;
  }
  .needed {
    flex: 1.5 1 4.6em;
    display: flex;
    border: 2px solid var(--good);
    border-radius: 12px;
    text-align: center;
    background: var(--card);
  }
  .needed b {
    font: 700 1.7em/1 var(--display);
    font-variant-numeric: lining-nums;
    color: var(--good);
  }
  .needed span {
    padding-bottom: 0.15em;
    font-size: 0.72em;
    line-height: 1.15;
  }
  .throw {
    --size: 1em;
    position: absolute;
    inset: 52px 0 50cqh;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.28em;
    direction: ltr;
    will-change: transform;
    font-size: clamp(44px, min(22cqw, 50cqh - 68px), 140px);
  }
  .table:not(:has(.end)) .throw {
    top: 8px;
  }
  .table:has(.rule) .throw {
    top: 28px;
  }
  .rule {
    position: absolute;
    inset: 6px 6px auto;
    font-size: clamp(12px, 3cqmin, 16px);
    text-align: center;
  }
  .throw .spot {
    width: 1em;
    height: 1em;
  }
  .spot .die {
    display: block;
  }
  .empty {
    border: 2px dashed #ffffff45;
    border-radius: 19%;
  }
  .empty .die {
    display: none;
  }
  .end {
    position: absolute;
    top: 6px;
    inset-inline-start: 6px;
    padding: 0 0.8em;
    border-color: #ffffff55;
    font-size: 0.85em;
    background: #00000030;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 6px;
  }
  .choices .button {
    flex: 1 1 3em;
    flex-direction: column;
    gap: 0.4em;
    min-height: clamp(64px, 13cqh, 104px);
    padding: 0.4em 0.2em;
    white-space: nowrap;
  }
  .choices .dice-row {
    --size: 1em;
    gap: 2px;
    font-size: clamp(18px, 3.2cqmax, 34px);
  }
  .choices [aria-disabled='true'] .dice-row {
    opacity: 0.45;
  }
  .choices small {
    margin-top: -0.4em;
    font-size: 0.72em;
    font-weight: 400;
    white-space: normal;
  }
  .choices.duel .button {
    font-size: 0.9em;
  }
  .choices.duel .dice-row {
    font-size: clamp(16px, 2.8cqmax, 30px);
  }
`;
