import { css, html, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { GameState } from '../../core/rules.js';
import { isYou, seatName } from '../words/seats.js';
import { figure, percent, type Figure } from '../words/format.js';
import { afterPaint } from '../after-paint.js';
import { dialog } from '../widgets/dialog.js';

/** What the coach has to say about one position. */
export interface Coaching {
  /** Always on show. */
  facts: Figure[];
  intro: string;
  /** Shown on request, best first. */
  plays: { name: string; note: string }[];
  /** A chance for some moves, for the game to print on their buttons. */
  chances?: Record<string, number>;
}

type Host = ReactiveControllerHost & { coach: boolean; isConnected: boolean };

/** Keeps advice on the state on show, while the host has its coach on. */
export class Coach<State extends GameState> implements ReactiveController {
  /** Its figures stay up while the coach thinks again, so that they do not flicker. */
  latest?: { state: State; coaching: Coaching };
  #asked?: State;

  constructor(
    private readonly host: Host,
    private readonly shown: () => State | undefined,
    private readonly advise: (state: State) => Promise<Coaching>,
    private readonly onFailure: (error: unknown) => void,
  ) {
    host.addController(this);
  }

  /** Advice on exactly the state on show. */
  get current(): Coaching | undefined {
    return this.host.coach && this.latest?.state === this.shown() ? this.latest?.coaching : undefined;
  }

  hostUpdate(): void {
    const state = this.shown();
    if (this.host.coach && this.host.isConnected && state && !state.over && state !== this.#asked)
      this.#consult(state).catch((error) => state === this.#asked && this.onFailure(error));
  }

  /** What it was waiting for may now be stopped, so it asks again on its return. */
  hostDisconnected(): void {
    this.#asked = undefined;
  }

  async #consult(state: State): Promise<void> {
    this.#asked = state;
    await afterPaint();
    if (state !== this.#asked) return;
    const coaching = await this.advise(state);
    if (state !== this.#asked) return;
    this.latest = { state, coaching };
    this.host.requestUpdate();
  }
}

/** The live chance of winning, from a person's side even while the computer is to move. `chance` is the mover's. */
export function chanceFact({ seats, turn }: GameState, chance: number): Figure {
  const seat = seats[turn]!.kind === 'computer' ? 1 - turn : turn;
  const label = isYou(seats, seat) ? 'to win' : `${seatName(seats, seat)} to win`;
  return figure(label, percent(seat === turn ? chance : 1 - chance));
}

export function coachStrip(facts: Figure[], canAdvise: boolean, ask: () => void): TemplateResult {
  return html`<div class="coach" role="group" aria-label="Coach’s figures">
    ${facts.map(({ label, value }) => html`<p><b>${value}</b> <span>${label}</span></p>`)}
    <button class="button" aria-disabled=${!canAdvise} @click=${() => canAdvise && ask()}>Best play</button>
  </div>`;
}

export function adviceDialog({ intro, plays }: Coaching, close: () => void): unknown {
  const body = html`<p>${intro}</p>
    <ol class="advice">
      ${plays.map(({ name, note }) => html`<li><b>${name}</b> <span>${note}</span></li>`)}
    </ol>`;
  return dialog({ heading: 'Best play', body, close, wide: true });
}

export const coachStyles = css`
  .coach {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.7em;
    padding: 0 0 3px 0.6em;
    border-left: 4px solid var(--accent-ink);
    font-size: 0.875em;
  }
  .coach p {
    flex: 1 1 4em;
    display: grid;
    line-height: 1.1;
  }
  .coach b {
    font-size: 1.2em;
  }
  .coach span {
    font-size: 0.85em;
    color: var(--soft);
  }
  .coach .button {
    margin-left: auto;
    padding-inline: 0.7em;
  }
  .advice li {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 1em;
    padding: 0.55em 0.7em;
    border-top: 1px solid var(--line);
  }
  .advice li:first-child {
    border: 2px solid var(--accent-ink);
    border-radius: 10px;
    background: var(--card);
  }
  .advice li:nth-child(2) {
    border: 0;
  }
`;
