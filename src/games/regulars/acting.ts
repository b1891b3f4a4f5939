/** What a regular shows and says as a game goes on. It follows from the states alone, so it delays nothing. */
import { css, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { drawsFor } from '../../core/draws.js';
import type { GameState } from '../../core/rules.js';
import { keyed } from '../../ui/keyed.js';
import { seatName } from '../../text/seats.js';
import type { Game } from '../game.js';
import { CAST, type Regular } from './cast.js';
import { portrait, portraitStyles, type Expression } from './portrait.js';

/** What a move has done to the mood at the table. */
export interface Drama {
  /** The seat for which it went wrong, and whether that cost much. */
  mishap?: number;
  isCostly?: boolean;
  /** The seat for which it went very well. */
  feat?: number;
  /** Both sides are near the end. */
  isClose: boolean;
}

type DramaOf<State> = (state: State) => Drama;

export interface Remark {
  /** How many moves had been made. */
  at: number;
  seat: number;
  cue: keyof Regular['remarks'];
}

const MOST_REMARKS = 2;
/** One cue in this many is taken up. */
const RARITY = 6;
/** In moves: between two remarks, and for which one stays in view. */
const [QUIET, IN_VIEW] = [12, 3];

export function expressionOf<State extends GameState>(state: State, seat: number, dramaOf: DramaOf<State>): Expression {
  if (state.over) return state.outcomes[seat] === 'won' ? 'won' : state.outcomes[seat] === 'lost' ? 'lost' : 'calm';
  const { mishap, feat, isClose } = dramaOf(state);
  return mishap === seat ? 'bust' : feat === seat ? 'big' : isClose ? 'close' : 'calm';
}

function cueIn({ seats, turn }: GameState, drama: Drama, wasClose: boolean): Omit<Remark, 'at'> | undefined {
  const { mishap = -1, feat = -1 } = drama;
  const first = seats.findIndex(({ kind }) => kind === 'computer');
  if (seats[mishap]?.kind === 'computer' && drama.isCostly) return { seat: mishap, cue: 'bust' };
  if (seats[feat]?.kind === 'computer') return { seat: feat, cue: 'big' };
  // Not while the person still has their dice to look at.
  if (first >= 0 && feat >= 0 && feat !== turn) return { seat: first, cue: 'admiring' };
  return first >= 0 && drama.isClose && !wasClose ? { seat: first, cue: 'close' } : undefined;
}

/** All that is said in a game so far. The seed only picks the moments, so a reload says the same. */
export function remarksIn<State extends GameState>(
  history: readonly State[],
  seed: string,
  dramaOf: DramaOf<State>,
): Remark[] {
  const said: Remark[] = [];
  for (let at = 1; at < history.length && said.length < MOST_REMARKS && !history[at]!.over; at++) {
    const found = cueIn(history[at]!, dramaOf(history[at]!), dramaOf(history[at - 1]!).isClose);
    const isFresh = found && said.every((before) => before.cue !== found.cue && at - before.at >= QUIET);
    if (isFresh && drawsFor(`remark ${seed}`, at)(RARITY) === 0) said.push({ at, ...found });
  }
  return said;
}

const styles = css`
  ${portraitStyles}
  .plate {
    position: relative;
  }
  .plate .portrait {
    --portrait: clamp(34px, 1.2em + 2.8cqmax, 2.9em);
    position: absolute;
    top: 0.2em;
    inset-inline-end: 0.3em;
  }
  .crowded .portrait {
    --portrait: 1.7em;
  }
  /* The person's plate says the same. */
  .portrait ~ .plate-note {
    display: none;
  }
  .table .portrait {
    --portrait: clamp(36px, 20cqmin, 96px);
    position: absolute;
    top: 6px;
    inset-inline-start: 6px;
  }
  /* Over the low end of the Duel's stairs, which rise to the right in every language. */
  .climb ~ .portrait {
    inset: 53cqh auto auto 4cqw;
  }
  .emblems .portrait {
    display: var(--last-face, block);
    box-shadow: 0 0 0 3px #fff8e7aa;
  }
  .remark {
    position: absolute;
    top: 5px;
    inset-inline-end: 6px;
    z-index: 4;
    max-width: calc(100% - 12px);
    padding: 0.15em 0.7em;
    border: 1px solid #0005;
    border-radius: 12px;
    border-start-end-radius: 3px;
    font: italic clamp(0.8em, 4cqmin, 1.15em) / 1.35 var(--display);
    color: #2b2118;
    background: var(--cream);
    pointer-events: none;
    animation: appear calc(var(--beat) * 0.2) calc(var(--beat) * 0.5) backwards;
  }
  .remark b {
    margin-inline-end: 0.2em;
    font-style: normal;
  }
`;

export function castFor<State extends GameState>(dramaOf: DramaOf<State>): Game<State>['cast'] {
  // Every tap draws the table again, so a state's drama is worked out once, and a face is redrawn only when it changes.
  const dramas = new WeakMap<State, Drama>();
  const known: DramaOf<State> = (state) => dramas.get(state) ?? dramas.set(state, dramaOf(state)).get(state)!;
  return {
    styles,
    face(history, seat) {
      const state = history.at(-1)!;
      const sitter = state.seats[seat];
      if (sitter?.kind !== 'computer') return '';
      const expression = expressionOf(state, seat, known);
      return guard([sitter.level, expression], () => portrait(sitter.level, expression));
    },
    /** It is for the eyes alone, since the live region is telling the game. A person's next move ends it. */
    remark(history, seed) {
      const [last, { seats, over }] = [remarksIn(history, seed, known).at(-1), history.at(-1)!];
      const since = last ? history.slice(last.at, -1) : [];
      const sitter = last && seats[last.seat]!;
      if (
        sitter?.kind !== 'computer' ||
        over ||
        since.length >= IN_VIEW ||
        since.some(({ turn }) => seats[turn]!.kind === 'person')
      )
        return '';
      return keyed(
        last!.at,
        html`<p class="remark" aria-hidden="true">
          <b>${seatName(seats, last!.seat)}</b> ${CAST[sitter.level].remarks[last!.cue]}
        </p>`,
      );
    },
  };
}
