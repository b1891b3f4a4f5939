import { css } from 'lit';

export const reviewStyles = css`
  .page {
    --page-width: 66em;
  }
  .viewer {
    margin: 0 -8px;
  }
  .viewer > * {
    --parlour-safe-area: 0px;
    height: 29em;
  }
  /* The figures are a sum, so they are set out as one. */
  .figures {
    display: block;
    padding: 0.4em 0;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
  }
  .figures > div:nth-child(n + 4):last-child {
    margin-top: 0.2em;
    border-top: 1px solid var(--line);
  }
  .figures > div {
    flex-direction: row;
    align-items: baseline;
    justify-content: space-between;
    padding: 0.2em 0.8em;
    border-radius: 0;
    box-shadow: none;
  }
  .figures dt {
    font-size: 0.9em;
  }
  .figures dd {
    font-size: 1.1em;
  }
  .note {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.2em 0.6em;
    width: 100%;
    min-height: 44px;
    padding: 0.55em 0.6em;
    border: 2px solid transparent;
    border-radius: 10px;
    font-size: 0.9em;
    text-align: left;
  }
  .note > span {
    flex: 1 1 9em;
  }
  .note em {
    display: block;
    font-style: normal;
    font-weight: 600;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  [aria-current='true'],
  .now .note {
    border-color: var(--accent-ink);
    background: var(--card);
  }
  .now {
    min-height: 5em;
  }
  .grade {
    min-width: 5em;
    padding: 0.1em 0.4em;
    border: 1px solid transparent;
    border-radius: 6px;
    font-size: 0.85em;
    text-align: center;
    color: #fff;
    background: #5a5048;
  }
  .best {
    background: #146c34;
  }
  .good {
    background: #1b5a7a;
  }
  .slip {
    background: #85600d;
  }
  .mistake {
    background: #a84a10;
  }
  .blunder {
    background: #a8261b;
  }
  @container frame (min-width: 52em) {
    .columns {
      grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 2em;
    }
    .replay {
      position: sticky;
      top: 8px;
      grid-area: 1 / 2 / 3;
      align-self: start;
    }
    .viewer > * {
      height: clamp(29em, 100cqh - 12em, 40em);
    }
  }
`;
