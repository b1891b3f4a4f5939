import { css, html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import type { GameState } from '../../core/rules.js';
import type { Figure } from '../words/format.js';
import { afterPaint } from '../after-paint.js';
import type { adviceDialog } from './advice-dialog.js';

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

type Host = ReactiveElement & { coach: boolean };

/** Keeps advice on the state on show, while the host has its coach on. */
export class Coach<State extends GameState> implements ReactiveController {
  /** Its figures stay up while the coach thinks again, so that they do not flicker. */
  latest?: { state: State; coaching: Coaching };
  /** It is downloaded with the first advice. */
  dialog?: typeof adviceDialog;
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
    const { adviceDialog, adviceStyles } = await import('./advice-dialog.js');
    if (!this.dialog) this.host.shadowRoot!.adoptedStyleSheets.push(adviceStyles.styleSheet!);
    this.dialog = adviceDialog;
    if (state !== this.#asked) return;
    this.latest = { state, coaching };
    this.host.requestUpdate();
  }
}

export function coachStrip(facts: Figure[], canAdvise: boolean, ask: () => void): TemplateResult {
  return html`<div class="coach" role="group" aria-label="Coach’s figures">
    ${facts.map(({ label, value }) => html`<p><b>${value}</b> <span>${label}</span></p>`)}
    <button class="button" aria-disabled=${!canAdvise} @click=${() => canAdvise && ask()}>Best play</button>
  </div>`;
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
`;
