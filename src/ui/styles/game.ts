import { css } from 'lit';

/** The layout that all games share: upright, on its side, and wide with the log beside the table. */
export const gameStyles = css`
  .scroller {
    height: 100%;
    padding: var(--safe);
    overflow: auto;
  }
  .game {
    display: grid;
    grid-template:
      'bar' auto
      'scores' auto
      'stage' 1fr
      'message' auto
      'actions' auto / minmax(0, 1fr);
    gap: clamp(4px, 1cqh, 12px) 12px;
    height: 100%;
    max-width: 78em;
    margin: auto;
    padding: 2px 8px clamp(10px, 2cqh, 20px);
    -webkit-user-select: none;
    user-select: none;
  }
  /* Each part is laid out and painted by itself. */
  .game > * {
    contain: layout;
  }
  .bar {
    grid-area: bar;
    display: flex;
    align-items: center;
  }
  .bar slot {
    display: block;
    flex: 1;
    min-width: 0;
  }
  .bar h2 {
    padding-inline-start: 4px;
    font-size: 1.1em;
    color: var(--accent-ink);
  }
  .bar .coach-tool {
    flex-direction: column;
    gap: 0;
    padding-inline: 4px;
    font-size: 0.7em;
  }
  /* A replay or an exercise has no bar, and no controls but the moves. */
  .game:not(:has(.bar)) .scores .button {
    display: none;
  }
  .scores {
    grid-area: scores;
  }
  /* Never sized by its content: each such pass would restyle every die at another size. */
  .stage {
    grid-area: stage;
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-height: calc(max(var(--table-height, 150px), 8em) + var(--coach-height, 0px));
    contain: size layout;
  }
  .rim {
    flex: 1 1 0px;
    display: flex;
    min-height: 0;
    padding: clamp(4px, 1.3cqmin, 12px);
    border: 1px solid #0006;
    border-radius: 22px;
    background: linear-gradient(160deg, #a06f3e, #6b4120 45%, #7d4f28);
    box-shadow:
      0 1px 0 #ffffff55 inset,
      0 3px 8px #0004;
  }
  .table {
    --ring: #fff;
    flex: 1;
    position: relative;
    container: table / size;
    overflow: clip;
    border-radius: 16px;
    color: var(--cream);
    background:
      radial-gradient(ellipse at 50% 35%, #ffffff1c, #0000 55%, #00000038),
      repeating-conic-gradient(#ffffff07 0 25%, #00000009 0 50%) 0 0 / 4px 4px,
      var(--felt);
    box-shadow: 0 2px 10px #0009 inset;
  }
  .message {
    grid-area: message;
    display: grid;
    place-content: center;
    height: var(--message-height, 3.75em);
    font-size: clamp(0.8125em, 4cqw, 1.05em);
    line-height: 1.25;
    text-align: center;
  }
  .actions {
    grid-area: actions;
    width: min(100%, 40em);
    margin: 0 auto;
  }
  .log-column {
    display: none;
  }
  .log li {
    padding: 0.45em 0;
    border-top: 1px solid var(--line);
    font-size: 0.9em;
  }
  @container frame (min-aspect-ratio: 5/4) and (min-width: 32em) and (max-height: 34em) {
    .game {
      grid-template:
        'stage bar' auto
        'stage scores' auto
        'stage message' 1fr
        'stage actions' auto / minmax(0, var(--stage-share, 1.3fr)) minmax(0, 1fr);
      gap: 2px 8px;
      padding: 6px 6px 9px;
    }
    .game .stage {
      min-height: 0;
    }
    .message {
      height: auto;
      font-size: clamp(0.8125em, 2.1cqw, 1em);
    }
    .bar slot {
      font-size: 0.85em;
    }
  }
  @container frame (min-width: 44em) and (min-height: 44em) {
    .game {
      padding-inline: 20px;
      font-size: 1.125em;
    }
    .message {
      height: 2.6em;
    }
  }
  @container frame (min-width: 58em) and (min-height: 34.01em) {
    .game {
      grid-template:
        'bar bar' auto
        'scores log' auto
        'stage log' 1fr
        'message log' auto
        'actions log' auto / minmax(0, 1fr) 16em;
      column-gap: 24px;
      padding-inline: 20px;
    }
    .log-column {
      grid-area: log;
      display: block;
      contain: strict;
      overflow: auto;
      padding: 1em;
      border: 1px solid var(--line);
      border-radius: 16px;
      font-size: 0.9em;
      background: var(--card);
    }
    .log-column h3 {
      margin-bottom: 0.6em;
    }
    .log-tool {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .table {
      background: Canvas;
    }
  }
`;
