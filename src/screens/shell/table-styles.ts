import { css } from 'lit';

export const tableStyles = css`
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  caption {
    padding-bottom: 0.3em;
    font-weight: 600;
    text-align: start;
  }
  th,
  td {
    padding: 0.45em 4px;
    border-bottom: 1px solid color-mix(in srgb, currentColor 20%, transparent);
    text-align: end;
  }
  thead th {
    font-size: min(0.8em, 4.6cqw);
    vertical-align: bottom;
  }
  th[scope='row'],
  .left {
    text-align: start;
  }
  .mark {
    display: inline-block;
    padding: 0 0.45em;
    border: 1px solid;
    border-radius: 1em;
    font-size: 0.7em;
    font-weight: 400;
    color: var(--soft);
  }
  progress {
    width: 100%;
    accent-color: var(--accent-ink);
  }
`;
