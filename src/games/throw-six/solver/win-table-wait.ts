import { css, html, type ReactiveController, type ReactiveElement } from 'lit';
import { adopt } from '../../../ui/styles/adopt.js';
import { Wait } from '../../../ui/wait.js';
import * as m from '../../../text/areas/throw-six.js';
import { percent } from '../../../text/format.js';
import { choiceIn, matchOf } from '../logic/advising/choice.js';
import type { WinTableIfReady } from '../logic/advising/coach.js';
import { computerMove } from '../logic/advising/computer.js';
import { wantsSolving, type ThrowSixState } from '../logic/rules.js';
import { idOfMatch, type Match, type WinTable } from '../logic/solving/win-table.js';
import { solveInSpareTime, type Solver } from './solvers.js';
import { winTablesFor } from './win-tables.js';

type Host = ReactiveElement & { readonly: boolean; solver?: Solver };

/** A win table that has been asked for. `now` gives nothing as soon as it turns out to need solving. */
export type Asked = (match: Match) => { now: Promise<WinTable | undefined>; later: Promise<WinTable> };

/** From the start of a game: long enough for a small table, and no longer than the computer seems to think. */
const PATIENCE_MS = 1500;

const styles = css`
  .solving {
    position: absolute;
    inset: 0 0 auto;
    z-index: 3;
    font-size: 0.8em;
    text-align: center;
    background: #000a;
    pointer-events: none;
  }
`;

/** Gets an element its win table. Solving starts with the game, and stops when the element goes or the rules change. */
export class WinTableWait implements ReactiveController {
  #wait: Wait;
  /** The win table that the game on show would need. */
  #key = '';
  #patience?: Promise<undefined>;
  #asking = 0;

  constructor(
    private readonly host: Host,
    private readonly shown: () => ThrowSixState | undefined,
  ) {
    this.#wait = new Wait(host);
    host.addController(this);
    adopt(host, styles);
    // It arrives when the game is already on show.
    this.hostUpdate();
  }

  #load(match: Match, onSolving?: () => void): Promise<WinTable> {
    const { signal, onProgress } = this.#wait.waiting;
    const waiting = {
      signal: this.host.isConnected ? signal : AbortSignal.abort(),
      onProgress(done: number): void {
        onSolving?.();
        onProgress(done);
      },
    };
    return winTablesFor(waiting, this.host.solver ?? solveInSpareTime)(match);
  }

  ask: Asked = (match) => {
    let later: Promise<WinTable>;
    const now = new Promise<WinTable | undefined>((resolve, reject) => {
      this.#asking++;
      later = this.#load(match, () => resolve(undefined)).finally(() => {
        this.#asking--;
        this.host.requestUpdate();
      });
      later.then(resolve, reject);
    });
    return { now, later: later! };
  };

  /** With ordinary dice a table takes seconds, and `perfect` waits. With loaded ones it plays for points meanwhile. */
  #forComputer: WinTableIfReady = async (match) => {
    const { now, later } = this.ask(match);
    return (await now) ?? (this.shown()?.loaded ? Promise.race([later, this.#patience]) : later);
  };

  move(state: ThrowSixState): Promise<string> {
    return computerMove(state, this.#forComputer);
  }

  hostUpdate(): void {
    const state = this.shown();
    const match = state && !state.over && matchOf(choiceIn({ ...state, turn: 0, throws: 0 }));
    const key = match ? idOfMatch(match) : '';
    if (key !== this.#key) this.hostDisconnected();
    this.#key = key;
    if (!match || this.#patience || !this.host.isConnected || this.host.readonly || !wantsSolving(state)) return;
    this.#patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    this.#load(match).catch(() => undefined);
  }

  hostDisconnected(): void {
    this.#wait.restart();
    this.#patience = undefined;
  }

  render(): unknown {
    const { done } = this.#wait;
    if (this.#asking === 0 || done === undefined || done === 1) return '';
    return html`<p
      class="solving"
      role="progressbar"
      aria-label=${m.solvingLabel()}
      aria-valuenow=${Math.round(done * 100)}
    >
      ${(this.shown()?.loaded ? m.solvingMeanwhile : m.solvingProgress)({ percent: percent(done) })}
    </p>`;
  }
}
