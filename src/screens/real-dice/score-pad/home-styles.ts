import { css } from 'lit';

export const padHomeStyles = css`
  .table {
    --token: 30px;
    padding: 1em;
    border-radius: 16px;
    overflow-wrap: anywhere;
  }
  .table h2 {
    font-size: 1.35em;
  }
  .table ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12em), 1fr));
    gap: 0.4em 1.5em;
  }
  .table ol:has(> :nth-child(7)) {
    --token: 22px;
    grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr));
    column-gap: 0.8em;
    font-size: 0.85em;
  }
  .table bdi {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .table li {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
  .table li b {
    flex: none;
  }
  .table .scores b {
    margin-inline-start: auto;
  }
  .record legend {
    font: 700 1.15em var(--display);
  }
  .past {
    display: flex;
    align-items: start;
    padding-block: 0.2em;
    padding-inline: 0 0.3em;
    overflow-wrap: anywhere;
  }
  .past > div {
    flex: 1;
  }
  .past a {
    display: grid;
    padding-block: 0.5em;
    padding-inline: 0.8em 0;
    text-decoration: none;
  }
  .past p {
    padding-inline-start: 0.8em;
  }
  ul.halves {
    row-gap: 0.5em;
  }
  .halves > .empty {
    margin-top: 0;
    align-self: center;
  }
`;
