import { css } from 'lit';

export const byLinkStyles = css`
  [slot='heading'] h1 {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .waiting {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    align-content: end;
    gap: 8px;
  }
  .waiting p {
    flex-basis: 100%;
    margin-bottom: 0.4em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .waiting b {
    display: block;
    font: 700 1.4em var(--display);
    text-transform: uppercase;
  }
  .waiting .button {
    flex: 1 1 5em;
    flex-direction: column;
    gap: 0;
    min-height: clamp(48px, 8cqh, 64px);
    padding: 0 0.4em;
    font-size: clamp(0.95em, 2.4cqmax, 1.15em);
  }
  .waiting small {
    font-size: 0.72em;
    font-weight: 400;
  }
`;

/** For the game's element. Its own controls stay, unseen, so that the table keeps its size. */
export const tableStyles = css`
  .actions {
    position: relative;
  }
  :host([data-waiting]) .actions > :not(slot) {
    visibility: hidden;
  }
`;
