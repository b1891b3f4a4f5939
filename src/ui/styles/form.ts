import { css } from 'lit';

export const formStyles = css`
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .field > :is(span, legend):first-child {
    padding: 0;
    font-weight: 600;
  }
  .field > legend {
    margin-bottom: 0.3em;
  }
  :where(input[type='text'], select, textarea) {
    width: 100%;
    min-height: 44px;
    padding: 0.45em 0.7em;
    border: 1px solid color-mix(in srgb, var(--ink) 55%, var(--paper));
    border-radius: 10px;
    color: var(--ink);
    background: var(--card);
    -webkit-user-select: text;
    user-select: text;
  }
  textarea {
    resize: vertical;
  }
  ::placeholder {
    color: var(--soft);
    opacity: 1;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 0.7em;
    min-height: 44px;
    cursor: pointer;
  }
  .check input {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--accent-ink);
  }
  .fault {
    font-weight: 600;
    color: var(--bad);
  }
`;
