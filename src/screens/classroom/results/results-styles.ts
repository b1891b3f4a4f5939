import { css } from 'lit';

export const resultsStyles = css`
  .lead {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6em 1em;
  }
  .lead > :first-child {
    flex: 99 1 14em;
    min-width: 0;
  }
  .lead h2 {
    font-size: clamp(1.3em, 2.4cqw, 2em);
    text-wrap: balance;
  }
  .lead .row {
    flex: 1 1 18em;
  }
  .choices > * {
    flex-basis: 8em;
  }
  .choices:not(:has(*)),
  .doubts:not(:has(*)) {
    display: none;
  }
  .page > .news {
    margin-bottom: -0.5em;
  }
  .doubts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
    gap: 0.6em;
  }
  .doubt {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    gap: 0.4em;
    border-inline-start: 5px solid var(--gold);
  }
  .doubt .field {
    flex-basis: 8em;
    font-size: 0.875em;
  }
  .draft {
    flex-wrap: wrap;
  }
  .draft .button {
    max-width: 100%;
  }
  .scanned {
    font-size: 1.15em;
    font-weight: 600;
    text-align: center;
  }
  .count {
    font: 700 1.8em/1.2 var(--display);
    font-variant-numeric: lining-nums;
  }
`;
