import { html, type CSSResultGroup, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import type { GameState, Replayed } from '../../../core/rules.js';
import { afterTap, keepFocus, keepKeys, tapGuard } from '../../input-guards.js';
import { keyed } from '../../keyed.js';
import { Feedback } from '../../sound/feedback.js';
import { baseStyles } from '../../styles/base.js';
import { gameStyles } from '../../styles/game.js';
import { frameStyles, isStill } from '../../styles/theme.js';
import { dialogStyles } from '../../widgets/dialog.js';
import { helpStyles } from '../../widgets/help.js';
import { Tooltip, tooltipStyles } from '../../widgets/tooltip.js';
import { GameElement, type GameParts } from '../game-element.js';
import { Coach, type Coaching } from '../play/coach.js';
import { Narrator } from '../play/narrator.js';
import type { Change } from '../play/playthrough.js';
import type { Voice } from '../play/voice.js';
import * as m from '../../../text/areas/table.js';
import { coachStyles } from './coach-view.js';
import { barDialog, notLoadedDialog } from './dialogs.js';
import { gameBar } from './game-bar.js';
import { finishAnimations, gameKeyOf, shortcutOf } from './input.js';
import { layout } from './layout.js';
import { moodOf, result, resultStyles, type Verdict } from './result.js';
import { Viewer, viewerStyles } from './viewer.js';

/**
 * Draws what surrounds a game's own drawing: the top bar, the coach, dialogs and the result.
 *
 * @slot heading - Replaces the game's name in the top bar.
 * @slot result - Goes above the figures on the result screen.
 * @csspart frame - The outer box.
 * @csspart table - The playing surface.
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
 */
export abstract class GameFrame<State extends GameState> extends GameElement<State> {
  /** @internal */
  static override properties: PropertyDeclarations = { panel: { state: true } };

  static override styles: CSSResultGroup = [
    frameStyles,
    baseStyles,
    gameStyles,
    dialogStyles,
    helpStyles,
    resultStyles,
    tooltipStyles,
    coachStyles,
    viewerStyles,
  ];

  protected panel?: 'help' | 'log' | 'advice' | 'leave' | 'own';

  protected readonly narrator: Narrator<State>;
  protected readonly feedback = new Feedback(this);
  protected readonly viewer = new Viewer(this, this.game, (step) => {
    this.narrator.speakOf(this.history.at(-1)!);
    this.events.add('parlour-step', { step }).fire();
  });
  /** Set by a game when a part that it draws with could not be downloaded. Try again clears it. */
  protected partFailed = false;
  #voice: Voice<State>;
  #coach: Coach<State>;
  #tooltip = new Tooltip(this);
  #hadFocus = false;

  constructor({ voice, ...parts }: GameParts<State> & { voice: Voice<State> }) {
    super(parts);
    this.#voice = voice;
    this.narrator = new Narrator(this, this.feedback, voice, () => this.verdict());
    const notLoaded = (error: unknown): void => {
      this.narrator.tell(m.coachNotLoaded());
      this.report('download', error);
    };
    this.#coach = new Coach(this, () => this.history.at(-1), voice.coach, notLoaded);
  }

  protected abstract renderScores(state: State): unknown;
  protected abstract renderTable(state: State): unknown;
  protected abstract renderActions(state: State): unknown;
  /** Gets the key in lower case, as typed and as a shortcut, and says whether it was used. */
  protected abstract onKey(key: string, state: State, shortcut: string): boolean;
  /** Hears of each change to the game on show. */
  protected changed?(change: Change): void;
  /** The question before a game is left early. */
  protected renderLeaving?(state: State): unknown;
  /** A dialog of the game's own. */
  protected renderOwnPanel?(state: State): unknown;
  /** What stands in for the game until one is dealt. */
  protected renderWaiting?(): unknown;
  /** The moves that the player's selection leaves open, for the coach's figures to follow. */
  protected openMoves?(state: State): string[];

  /** The states up to the one on show. */
  protected get history(): readonly State[] {
    return this.viewer.history;
  }

  /** The coach's chance for some moves, to print on their buttons. */
  protected get chances(): Coaching['chances'] {
    return this.coach && !this.history.at(-1)?.over ? this.#coach.latest?.coaching.chances : undefined;
  }

  protected get still(): boolean {
    return isStill(this.motion);
  }

  /** That of the regular in a seat, if there is one. */
  protected face = (seat: number): unknown => this.cast?.face(this.history, seat);

  protected get offersCoach(): boolean {
    return this.hasCoach;
  }

  protected get showsResult(): boolean {
    return true;
  }

  protected verdict(): Verdict {
    return this.#voice.verdict(this.history.at(-1)!, this.history, this.game.shown!.record, this.once);
  }

  protected present(change: Change, position: Replayed<State>): void {
    if (change !== 'move') this.#coach.latest = undefined;
    if (change !== 'move' || position.states.at(-1)!.over || this.panel === 'advice') this.panel = undefined;
    this.narrator.follow(change, position);
    this.changed?.(change);
  }

  /** A dialog does not wait, since a phone opens its keyboard only during the tap. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    return this.panel ? super.scheduleUpdate() : afterTap(() => super.scheduleUpdate());
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    this.#hadFocus = this.matches(':focus-within');
  }

  protected override updated(): void {
    // The control in focus may have gone with the last move, and keys work only while the focus is inside.
    if (this.#hadFocus && !this.matches(':focus-within')) this.focus({ preventScroll: true });
  }

  #onKeyDown(event: KeyboardEvent): void {
    const [key, state] = [gameKeyOf(event), this.history.at(-1)];
    const isPlaying = key && state && !state.over && !this.readonly && !this.panel;
    if (isPlaying && (this.onKey(key, state, shortcutOf(event)) || this.#onShortcut(shortcutOf(event))))
      event.preventDefault();
    keepKeys(event);
  }

  #onShortcut(key: string): boolean {
    if (this.isBare) return false;
    if (key === 'h') this.panel = 'help';
    if (key === 'c' && this.offersCoach) this.#toggleCoach();
    return key === 'h' || key === 'c';
  }

  #toggleCoach = (): void => {
    this.coach = !this.coach;
    this.onCoachToggle?.(this.coach);
  };

  /** A second tap, while the first is being saved, would be advice on a position that has gone. */
  #follow = (move: string): unknown => this.game.state === this.history.at(-1) && this.play(move);

  #retry = (): void => {
    this.computer.stop();
    this.partFailed = false;
    this.requestUpdate();
    if (this.dealer.failed) void this.newGame({ rematch: true });
  };

  protected override render(): TemplateResult {
    const state = this.history.at(-1);
    const bar = gameBar({
      name: this.#voice.name,
      coach: this.coach,
      toggleCoach: this.offersCoach ? this.#toggleCoach : undefined,
      open: (panel) => (this.panel = panel),
    });
    return html`<div
      class="frame"
      part="frame"
      lang=${this.spoken.locale}
      dir=${this.spoken.dir}
      tabindex="-1"
      data-theme=${this.theme}
      data-motion=${this.motion}
      @keydown=${this.#onKeyDown}
      @click=${tapGuard}
      @mousedown=${keepFocus}
      @pointerup=${finishAnimations}
    >
      <div class="scroller">
        <div class="game">${this.isBare ? '' : bar} ${state ? this.#renderGame(state) : this.renderWaiting?.()}</div>
      </div>
      ${this.#renderOverlay(state)} ${this.#tooltip.render()} ${this.narrator.announcer.region}
    </div>`;
  }

  #renderGame(state: State): unknown {
    const [{ history, readonly }, { seed }] = [this, this.game.shown!.record];
    return layout({
      key: seed + this.spoken.locale,
      scores: this.renderScores(state),
      table: [this.renderTable(state), this.isBare ? '' : this.cast?.remark(history, seed)],
      coach: this.#coach.renderStrip(this.openMoves?.(state), () => (this.panel = 'advice')),
      remark: this.narrator.remark,
      actions: readonly ? this.viewer.render() : this.renderActions(state),
      history,
      voice: this.#voice,
      readonly,
      onTableTap: () => {
        this.computer.hurry();
        this.narrator.stopLingering();
      },
    });
  }

  #renderOverlay(state?: State): unknown {
    const close = (): void => (this.panel = undefined);
    if (this.dealer.failed || this.computer.failed || this.partFailed)
      return notLoadedDialog(this.#retry, !this.#hadFocus);
    if (this.panel === 'help' || this.panel === 'log') return barDialog(this.panel, this.#voice, this.history, close);
    if (!state) return undefined;
    if (this.panel === 'advice') return this.#coach.renderAdvice(close, this.readonly ? undefined : this.#follow);
    if (this.panel === 'leave') return this.renderLeaving?.(state);
    if (this.panel === 'own') return this.renderOwnPanel?.(state);
    if (!state.over || this.narrator.lingering || this.readonly || !this.showsResult) return undefined;
    const again = { label: m.playAgain(), run: () => void this.newGame({ rematch: true }), primary: true };
    const actions = [...(this.once ? [] : [again]), ...(this.actions ?? [])];
    const face = state.seats.length === 2 ? [0, 1].map(this.face) : '';
    return keyed(state, result(moodOf(state), { ...this.verdict(), face }, actions, this.#hadFocus));
  }
}
