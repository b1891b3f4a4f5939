import { css } from 'lit';

/** For a whiteboard: the word takes the table, and the drawing and the clue stand small above it. */
export const boardStyles = css`
  @container frame (min-width: 58em) and (min-height: 34.01em) {
    .scroller .game {
      grid-template:
        'bar scores' auto
        'stage stage' 1fr
        'message message' auto
        'actions actions' auto / minmax(0, 1fr) minmax(0, 1fr);
      max-width: none;
      font-size: clamp(1em, 2.7cqh, 2em);
      --message-height: 1.4em;
    }
    .scroller .log-column {
      display: none;
    }
    .actions {
      width: min(100%, 56em);
    }
    .actions .keys {
      --columns: 14;
    }
    .actions .keys.many {
      --columns: 24;
    }
    .actions .keys > div {
      min-height: 7.5cqh;
    }
    .paper {
      width: 70cqw;
    }
    .notes {
      font-size: clamp(0.8em, 20cqh, 1.5em);
    }
    .layout {
      grid-template-rows: 32cqh minmax(0, 1fr);
    }
    .layout .word {
      align-content: center;
      font-size: min(98cqw / var(--widest), 44cqh / var(--lines));
    }
  }
`;
