import type { ReactiveController, ReactiveElement, TemplateResult } from 'lit';
import type { GameState } from '../../../core/rules.js';
import { afterPaint } from '../../after-paint.js';
import { withText } from '../../../text/messages.js';
import { inTurn, type Language } from '../../../text/language.js';
import type { Figure } from '../../../text/format.js';
import { adopt } from '../../styles/adopt.js';
import { coachStrip } from '../frame/coach-view.js';
import { isWatching } from './computer-turn.js';

export interface AdvisedPlay {
  move: string;
  /** In full, for someone who cannot see the picture: "Keep a 1, then throw 5 dice". */
  name: string;
  /** The dice or the letter. */
  picture?: TemplateResult;
  /** What the picture leaves to be said: "Throw 5". Default: `name`. */
  label?: string;
  /** What this play is worth: "48.2% to win". */
  worth: string;
  aside?: string;
}

export interface Advice {
  intro: string;
  /** Best first. */
  plays: AdvisedPlay[];
}

/** What the coach has to say about one position. */
export interface Coaching extends Advice {
  /** Always on show. `open` has the moves that the player's selection leaves, in a game where there is one to make. */
  facts(open?: readonly string[]): Figure[];
  /** A chance for some moves, for the game to print on their buttons. */
  chances?: Record<string, number>;
  /** For advice that stands in for better: when to ask again. */
  until?: Promise<unknown>;
}

type Host = ReactiveElement & { coach: boolean; spoken: Language };

/** Keeps advice on the state on show, while the host has its coach on. */
export class Coach<State extends GameState> implements ReactiveController {
  /** Its figures stay up while the coach thinks again, so that they do not flicker. */
  latest?: { state: State; coaching: Coaching };

  #asked?: State;
  /** It comes with the first advice, since most games have no coach. */
  #view?: typeof import('../frame/advice-view.js');

  constructor(
    private readonly host: Host,
    private readonly shown: () => State | undefined,
    private readonly advise: (state: State) => Promise<Coaching>,
    private readonly onFailure: (error: unknown) => void,
  ) {
    host.addController(this);
  }

  /** Advice on exactly the state on show. */
  get #current(): Coaching | undefined {
    return this.host.coach && this.latest?.state === this.shown() ? this.latest?.coaching : undefined;
  }

  /** `open` has the moves that the player's selection leaves. */
  renderStrip(open: readonly string[] | undefined, ask: () => void): unknown {
    const canAdvise = this.#current && !isWatching(this.shown()!);
    return this.host.coach ? coachStrip(this.latest?.coaching.facts(open) ?? [], canAdvise ? ask : undefined) : '';
  }

  renderAdvice(close: () => void, choose?: (move: string) => void): unknown {
    return this.#current && this.#view!.adviceDialog(this.#current, close, choose);
  }

  hostUpdate(): void {
    const state = this.shown();
    // The end of a game stops what the coach was waiting for, and that is no failure.
    if (!state || state.over) this.#asked = undefined;
    else if (this.host.coach && this.host.isConnected && state !== this.#asked)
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
    const [coaching, view] = await inTurn(this.host.spoken, () =>
      Promise.all([this.advise(state), withText(import('../frame/advice-view.js'))]),
    );
    adopt(this.host, (this.#view = view).adviceStyles);
    if (state !== this.#asked) return;
    this.latest = { state, coaching };
    this.host.requestUpdate();
    if (!coaching.until) return;
    await coaching.until;
    if (state === this.#asked) await this.#consult(state);
  }
}
