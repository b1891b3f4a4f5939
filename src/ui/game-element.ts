import { html, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { GameState } from '../core/rules.js';
import type { Figure } from '../core/wording.js';
import { Announcer } from './announcer.js';
import { baseStyles } from './base-styles.js';
import { adviceDialog, Coach, coachStrip, coachStyles, type Coaching } from './coach.js';
import { dialog, dialogStyles } from './dialog.js';
import { dieStyles } from './die.js';
import { emit } from './events.js';
import { Feedback } from './feedback.js';
import { gameBar, gameLog } from './game-bar.js';
import { GameHost } from './game-host.js';
import { gameStyles } from './game-styles.js';
import { helpStyles } from './help.js';
import { finishAnimations, gameKeyOf } from './input.js';
import { keyed } from './keyed.js';
import { Pacer } from './pacer.js';
import type { Action } from './parts.js';
import type { Change } from './playthrough.js';
import { moodOf, result, resultStyles, type Verdict } from './result.js';
import { stepper } from './stepper.js';
import { frameStyles, isStill } from './theme.js';
import { Tooltip, tooltipStyles } from './tooltip.js';
import type { Voice } from './voice.js';

const LOG_COLUMN_LINES = 30;

/**
 * The half of a game element that a player sees: bar, table, message, coach, log, dialogs and result.
 *
 * @slot heading - Replaces the game's name in the top bar.
 * @slot result - Goes above the figures on the result screen.
 * @csspart frame - The outer box.
 * @csspart table - The felt.
 * @csspart message - The line that says what happened.
 * @csspart button - The main buttons.
 * @csspart dialog - The sheet of a dialog.
 * @csspart result - The winning or losing screen.
 * @cssprop --parlour-accent - Main buttons and headings. White text is set on it.
 * @cssprop --parlour-felt - The table. Light text is set on it.
 * @cssprop --parlour-paper - The background.
 * @cssprop --parlour-card - Buttons and plates.
 * @cssprop --parlour-ink - Text.
 * @cssprop --parlour-die - The body of a die.
 * @cssprop --parlour-pip - The pips of a die.
 * @cssprop --parlour-font - The text face.
 * @cssprop --parlour-display-font - The face of headings and scores.
 * @cssprop --parlour-font-size - The base text size.
 * @cssprop --parlour-radius - The corners of the outer box.
 * @cssprop --parlour-safe-area - Padding that keeps controls clear of a phone's notch.
 * @fires parlour-start - A new game began. Detail: `{ record }`.
 * @fires parlour-move - A person or the computer moved. Detail: `{ move, seat, record }`.
 * @fires parlour-end - The game ended. Detail: `{ outcomes, record }`, with one outcome per seat.
 * @fires parlour-step - The player stepped through a replay. Detail: `{ step }`.
 * @fires parlour-error - A bad option, record or move, or a failed download. Detail: `{ field, message }`.
 */
export abstract class GameElement<State extends GameState> extends GameHost<State> {
  static override styles: CSSResultGroup = [
    ...[frameStyles, baseStyles, dieStyles, gameStyles, coachStyles],
    ...[dialogStyles, helpStyles, resultStyles, tooltipStyles],
  ];

  /** In a `readonly` element, how many moves are shown. Unset shows them all. */
  @property() step?: number;
  /** More buttons for the result screen: a list of `{ label, run }`. @internal */
  @property({ attribute: false }) actions?: Action[];

  @state() protected panel?: 'help' | 'log' | 'advice' | 'leave';
  /** Takes the place of the message until the next move. */
  @state() private remark?: string;
  /** The last move stays in view for a moment before the result covers it. */
  @state() private lingering = false;

  protected abstract readonly voice: Voice<State>;
  protected readonly feedback = new Feedback(this);
  #tooltip = new Tooltip(this);
  #announcer = new Announcer();
  #coach = new Coach<State>(this);
  #linger = new Pacer();
  #hadFocus = false;

  protected abstract renderScores(state: State): unknown;
  protected abstract renderTable(state: State): unknown;
  protected abstract renderActions(state: State): unknown;
  /** Gets the key in lower case, and says whether it was used. */
  protected abstract onKey(key: string, state: State): boolean;

  /** The question before a game is left early. */
  protected renderLeaving(_state: State): unknown {
    return undefined;
  }

  /** What stands in for the game until one is dealt. */
  protected renderWaiting(): unknown {
    return undefined;
  }

  /** Coach's figures that change with the player's selection. */
  protected liveFacts(_state: State): Figure[] {
    return [];
  }

  protected againLabel(): string {
    return 'Play again';
  }

  /** The states up to the one on show. */
  protected get history(): readonly State[] {
    const states = this.game.shown?.states ?? [];
    return this.readonly && typeof this.step === 'number' && this.step >= 0 ? states.slice(0, this.step + 1) : states;
  }

  /** The coach's chance for some moves, to print on their buttons. */
  protected get chances(): Coaching['chances'] {
    return this.coach && !this.history.at(-1)?.over ? this.#coach.latest?.chances : undefined;
  }

  get #coaching(): Coaching | undefined {
    return this.coach ? this.#coach.adviceOn(this.history.at(-1)) : undefined;
  }

  protected get still(): boolean {
    return isStill(this.motion);
  }

  /** Puts the focus in the game, so that its keys work. */
  override focus(options?: FocusOptions): void {
    const find = (selector: string): HTMLElement | null => this.renderRoot?.querySelector(selector);
    (find('dialog[open] h2') ?? find('[data-home]') ?? find('.frame'))?.focus(options);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#linger.skip();
  }

  /** Tells the player something that is not a move, such as why a tap did nothing. */
  protected tell(text: string): void {
    this.remark = text;
    this.#announcer.say(text);
  }

  protected override changed(change: Change): void {
    if (change === 'mark') return;
    const { voice } = this;
    const state = this.game.shown!.states.at(-1)!;
    this.remark = undefined;
    if (change !== 'move') this.#coach.latest = undefined;
    if (change !== 'move' || state.over || this.panel === 'advice') this.panel = undefined;
    this.lingering = change === 'move' && state.over && this.isConnected;
    if (this.lingering)
      this.#linger.after(1.5, this.pace === 'slow' ? 'normal' : this.pace, () => this.#showResult(state));
    else this.#linger.cancel();
    if (change === 'move') this.feedback.play(...voice.effects(state));
    // A game that appears on a page does not interrupt whoever is reading that page.
    if (change === 'move' || this.matches(':focus-within')) this.#speakOf(state);
  }

  #showResult(state: State): void {
    this.lingering = false;
    const mood = moodOf(state);
    if (mood !== 'calm') this.feedback.play(mood);
  }

  #verdictOn(state: State): Verdict {
    return this.voice.verdict(state, this.history, this.game.shown!.record);
  }

  #speakOf(state: State): void {
    const { voice } = this;
    const verdict = state.over ? this.#verdictOn(state) : undefined;
    const next = verdict
      ? [verdict.heading.replace(/[^!]$/, '$&.'), verdict.message, verdict.answer]
      : [voice.prompt(state)];
    this.#announcer.say(voice.event(state), voice.describe(state), ...next);
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    this.#hadFocus = this.matches(':focus-within');
    const state = this.history.at(-1);
    if (!this.coach || !state || state.over) return;
    this.#coach.consult(state, this.voice.coach).catch((error) => {
      this.report('download', error);
      this.tell('The coach could not be loaded. Check the connection.');
    });
  }

  protected override updated(): void {
    // The control in focus may have gone with the last move, and keys work only while the focus is inside.
    if (this.#hadFocus && !this.matches(':focus-within')) this.focus({ preventScroll: true });
  }

  #onKeyDown(event: KeyboardEvent): void {
    const [key, state] = [gameKeyOf(event), this.history.at(-1)];
    if (!key || !state || state.over || this.readonly || this.panel) return;
    if (this.onKey(key, state) || this.#onCommonKey(key)) event.preventDefault();
  }

  #onCommonKey(key: string): boolean {
    if (key === 'h') this.panel = 'help';
    if (key === 'c') this.coach = !this.coach;
    return key === 'h' || key === 'c';
  }

  #onTableTap(): void {
    const { state } = this.game;
    if (state && this.computerToMove(state)) this.hurry();
    this.#linger.skip();
  }

  #stepTo(step: number): void {
    this.step = step;
    this.#speakOf(this.history.at(-1)!);
    emit(this, 'parlour-step', { step });
  }

  protected override render(): TemplateResult {
    const state = this.history.at(-1);
    return html`<div
      class="frame"
      part="frame"
      lang="en"
      tabindex="-1"
      data-theme=${this.theme}
      data-motion=${this.motion}
      @keydown=${this.#onKeyDown}
      @pointerdown=${finishAnimations}
    >
      <div class="scroller">
        <div class="game">
          ${this.readonly ? '' : this.#renderBar()} ${state ? this.#renderGame(state) : this.renderWaiting()}
        </div>
      </div>
      ${this.#renderOverlay(state)} ${this.#tooltip.render()} ${this.#announcer.region}
    </div>`;
  }

  #renderBar(): TemplateResult {
    return gameBar({
      name: this.voice.name,
      coach: this.coach,
      toggleCoach: () => (this.coach = !this.coach),
      open: (panel) => (this.panel = panel),
    });
  }

  #renderGame(state: State): unknown {
    const { voice, history } = this;
    const { record } = this.game.shown!;
    const prompt = state.over || (this.readonly && history.length > 1) ? '' : voice.prompt(state);
    const canAdvise = !!this.#coaching && !this.computerToMove(state);
    const facts = [...this.liveFacts(state), ...(this.#coach.latest?.facts ?? [])];
    return html`<div class="scores">${keyed(record.seed, this.renderScores(state))}</div>
      <div class="stage">
        <div class="rim">
          <div class="table" part="table" @click=${{ handleEvent: () => this.#onTableTap(), capture: true }}>
            ${keyed(record.seed, this.renderTable(state))}
          </div>
        </div>
        ${this.coach ? coachStrip(facts, canAdvise, () => (this.panel = 'advice')) : ''}
      </div>
      <p class="message" part="message">${this.remark ?? `${voice.event(state)} ${prompt}`}</p>
      <div class="actions">
        ${this.readonly ? stepper(history.length - 1, record.moves.length, (step) => this.#stepTo(step)) : this.renderActions(state)}
      </div>
      <div class="log-column" role="group" aria-label="Log" tabindex="0">
        <h3 aria-level="2">Log</h3>
        ${guard([state], () => gameLog(history.slice(-LOG_COLUMN_LINES).map(voice.event)))}
      </div>`;
  }

  #renderOverlay(state?: State): unknown {
    const close = (): void => (this.panel = undefined);
    if (this.stalled) {
      const body = html`<p>Part of the game could not be downloaded. Check the connection. Nothing is lost.</p>`;
      const retry = (): void => this.retry();
      return dialog({
        heading: 'Not loaded',
        body,
        close: retry,
        actions: [{ label: 'Try again', run: retry }],
        quiet: !this.#hadFocus,
      });
    }
    if (this.panel === 'help') return dialog({ heading: 'How to play', body: this.voice.help(), close, wide: true });
    if (!state) return undefined;
    if (this.panel === 'log')
      return dialog({ heading: 'Log', body: gameLog(this.history.map(this.voice.event)), close, wide: true });
    if (this.panel === 'advice' && this.#coaching) return adviceDialog(this.#coaching, close);
    if (this.panel === 'leave') return this.renderLeaving(state);
    if (!state.over || this.lingering || this.readonly) return undefined;
    const again = this.once
      ? []
      : [{ label: this.againLabel(), run: () => void this.newGame({ rematch: true }), primary: true }];
    return keyed(
      state,
      result(moodOf(state), this.#verdictOn(state), [...again, ...(this.actions ?? [])], this.#hadFocus),
    );
  }
}
