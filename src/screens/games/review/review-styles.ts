import { css } from 'lit';

export const reviewStyles = css`
  .page {
    --page-width: 66em;
  }
  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 0.8em;
  }

  .summary > div {
    flex: 1 1 10em;
  }

  .verdict {
    font-size: 0.9em;
  }

  .accuracy {
    display: flex;
    flex-direction: column-reverse;
    padding: 0.4em 0.6em;
    font-size: 0.8em;
    text-align: center;
  }

  .accuracy b {
    font: 700 2.4em/1.1 var(--display);
    font-variant-numeric: lining-nums;
    color: var(--accent-ink);
  }

  .overview {
    --plot-height: clamp(56px, 100cqh - 30em, 110px);
    gap: 0.5em;
  }

  details {
    border-bottom: 1px solid var(--line);
  }

  summary {
    padding: 12px 0;
    font-weight: 600;
    cursor: pointer;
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
  li + li {
    border-top: 1px solid var(--line);
  }
  .replay .button {
    padding-inline: 0.5em;
  }

  /* Room for most notes, so that the table does not jump from move to move. */
  .replay .note {
    min-height: 5.2em;
    align-content: start;
  }

  /* On a small phone, the graph and the note on its move must both be in view. */
  @container frame (max-height: 40em) {
    .columns,
    .replay {
      gap: 0.45em;
    }
    .verdict,
    figcaption {
      font-size: 0.8em;
    }
    .accuracy b {
      font-size: 1.9em;
    }
    .chart {
      padding: 0.4em 0.6em;
    }
  }

  @container frame (min-width: 52em) {
    .columns {
      grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 2em;
    }
    .overview {
      --plot-height: clamp(56px, 100cqh - 30em, 200px);
    }
    .replay {
      position: sticky;
      top: 8px;
      grid-area: 1 / 2 / 3;
      align-self: start;
    }
    .viewer > * {
      height: clamp(24.5em, 100cqh - 19em, 40em);
    }
  }
`;
