import { html, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { MAX_SEED_LENGTH, type GameRecord } from '../../core/record.js';
import type { GameState, Replayed, Rules } from '../../core/rules.js';
import { afterTap, keepKeys, tapGuard } from '../input-guards.js';
import { keyed } from '../keyed.js';
import { freshSeed } from '../seed.js';
import { Feedback } from '../sound/feedback.js';
import { isStill } from '../styles/theme.js';
import type { Action } from '../widgets/parts.js';
import { Tooltip } from '../widgets/tooltip.js';
import type { Coach, Coaching } from './play/coach.js';
import { ComputerTurn, isComputersTurn, type ComputerPlayer } from './play/computer-turn.js';
import { Dealer, type Deal } from './play/dealer.js';
import { barDialog, notLoadedDialog } from './frame/dialogs.js';
import { gameBar } from './frame/game-bar.js';
import { finishAnimations, gameKeyOf, shortcutOf } from './frame/input.js';
import { LatePart } from './late-part.js';
import { layout } from './frame/layout.js';
import { Narrator } from './play/narrator.js';
import { FLAG, STEP, text, type OptionReaders } from './options.js';
import { Playthrough, type Change } from './play/playthrough.js';
import { moodOf, result, type Verdict } from './frame/result.js';
import { elementStyles } from './frame/styles.js';
import { ThemedElement } from './themed-element.js';
import type { Voice } from './play/voice.js';

/** These change how a game is played or shown, and leave the game itself alone. */
const PLAY_OPTIONS: OptionReaders = { coach: FLAG, readonly: FLAG, once: FLAG, step: STEP };

/** What a game's element is made from. */
export interface GameParts<State extends GameState> {
  rules: Rules<State>;
  voice: Voice<State>;
  computer: ComputerPlayer<State>;
  /** Changing one of these starts a new game. */
  dealOptions: OptionReaders;
}

/**
 * What all game elements share: the interface that a page uses, and the frame around a game's own drawing.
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
 * @fires parlour-start - A new game began. Detail: `{ record }`.
 * @fires parlour-move - A person or the computer moved. Detail: `{ move, seat, record }`.
 * @fires parlour-end - The game ended. Detail: `{ outcomes, record }`, with one outcome per seat.
 * @fires parlour-step - The player stepped through a replay. Detail: `{ step }`.
 * @fires parlour-error - A bad option, record or move, or a failed download. Detail: `{ field, message }`.
 */
export abstract class GameElement<State extends GameState> extends ThemedElement {
  static override styles: CSSResultGroup = elementStyles;

  /** Fixes the dice or the word. Empty gives a fresh game each time. */
  @property() seed = '';
  /** Shows the coach, and marks the game as coached. */
  @property() coach = false;
  /** Makes the element a viewer that steps through its `record`. */
  @property() readonly = false;
  /** In a `readonly` element, how many moves are shown. Unset shows them all. */
  @property() step?: number;
  /** Leaves out Play again. */
  @property() once = false;
  /** Called with the record after every change. The change is shown once a returned promise has settled. */
  @property({ attribute: false }) save?: (record: GameRecord) => unknown;
  /** More buttons for the result screen: a list of `{ label, run }`. @internal */
  @property({ attribute: false }) actions?: Action[];
  /** Without it, the player cannot turn the coach on. @internal */
  hasCoach = true;
  /** Hears when the player turns the coach on or off. @internal */
  onCoachToggle?: (on: boolean) => void;
  /** Makes the position an exercise: each move is told to this, and not made. @internal */
  onAttempt?: (move: string) => void;

  @state() protected panel?: 'help' | 'log' | 'advice' | 'leave' | 'own';

  protected readonly game: Playthrough<State>;
  protected readonly dealer: Dealer<State>;
  protected readonly computer: ComputerTurn<State>;
  protected readonly narrator: Narrator<State>;
  protected readonly feedback = new Feedback(this);
  #voice: Voice<State>;
  #dealOptions: OptionReaders;
  #coach?: Coach<State>;
  #tooltip = new Tooltip(this);
  #notLoaded = (error: unknown): void => {
    this.requestUpdate();
    this.report('download', error);
  };
  #coachNotLoaded = (error: unknown): void => {
    this.narrator.tell('The coach could not be loaded. Check the connection.');
    this.#notLoaded(error);
  };
  #coachPart = new LatePart(this, () => import('./play/coach.js'));
  #stepperPart = new LatePart(this, () => import('./frame/stepper.js'));
  #hadFocus = false;
  /** True while Lit hands over the properties that were set before the upgrade. Nothing is dealt or drawn meanwhile. */
  #upgrading = false;

  constructor({ rules, voice, computer, dealOptions }: GameParts<State>) {
    super();
    this.#voice = voice;
    this.#dealOptions = { seed: text(MAX_SEED_LENGTH), ...dealOptions };
    this.game = new Playthrough(rules, {
      save: (record) => this.save?.(structuredClone(record)),
      wait: (move) => this.hasUpdated && this.begin?.(move),
      show: (change, position) => this.#show(change, position),
      fail: (error) => this.report('save', error),
    });
    this.dealer = new Dealer(this, this.game, this.#notLoaded);
    this.computer = new ComputerTurn(this, this.game, computer, this.#notLoaded);
    this.narrator = new Narrator(this, this.feedback, voice, () => this.verdict());
  }

  protected abstract deal(seed: string, rematchOf?: GameRecord): Deal | Promise<Deal>;
  protected abstract renderScores(state: State): unknown;
  protected abstract renderTable(state: State): unknown;
  protected abstract renderActions(state: State): unknown;
  /** Gets the key in lower case, as typed and as a shortcut, and says whether it was used. */
  protected abstract onKey(key: string, state: State, shortcut: string): boolean;
  /** Hears of each change to the game on show. */
  protected changed?(change: Change): void;
  /** Shows that a move has been taken, while its outcome waits to be saved. It must need no layout. */
  protected begin?(move: string): void;
  /** The question before a game is left early. */
  protected renderLeaving?(state: State): unknown;
  /** A dialog of the game's own. */
  protected renderOwnPanel?(state: State): unknown;
  /** What stands in for the game until one is dealt. */
  protected renderWaiting?(): unknown;
  /** The moves that the player's selection leaves open, for the coach's figures to follow. */
  protected openMoves?(state: State): string[];

  /** The game so far, as JSON. Setting it resumes that game; a bad record changes nothing. */
  get record(): GameRecord | undefined {
    this.#applyOptions();
    return structuredClone(this.game.latest?.record);
  }

  // Lit's own accessor would read the old record first, and so deal a game.
  @property({ noAccessor: true })
  set record(value: object | string | null | undefined) {
    if (value === null || value === undefined) return;
    try {
      this.dealer.resume(typeof value === 'string' ? JSON.parse(value) : value);
    } catch (error) {
      this.events.addError('record', error);
      // Before the first update the page may not be listening yet.
      if (this.hasUpdated) this.events.fire();
    }
    this.requestUpdate();
  }

  /** The moves that `play` would take. Empty while the computer plays and after the end. */
  get legalMoves(): string[] {
    this.#applyOptions();
    const { state } = this.game;
    return !state || this.readonly || isComputersTurn(state) ? [] : this.game.legalMoves();
  }

  /** Makes one of `legalMoves` and returns true. Any other move changes nothing and fires `parlour-error`. */
  play(move: string): boolean {
    const legal = this.legalMoves.find((candidate) => candidate === move || candidate === String(move).toUpperCase());
    if (legal === undefined) this.report('move', `"${String(move)}" is not a legal move now.`);
    else this.onAttempt?.(legal);
    return legal !== undefined && !this.onAttempt && this.game.play(legal);
  }

  /** Starts afresh with the current options. `{ rematch: true }` does what Play again does. */
  newGame({ rematch = false }: { rematch?: boolean } = {}): Promise<void> {
    const previous = !this.options.check(this.#dealOptions) && rematch ? this.game.latest?.record : undefined;
    // Under a fixed seed each rematch is a new game, and still the same one for everybody.
    const next = previous && this.seed && `${previous.seed}+`.slice(-MAX_SEED_LENGTH);
    return this.dealer.start(this.deal(next || this.seed || freshSeed(), previous));
  }

  /** Puts the focus in the game, so that its keys work. */
  override focus(options?: FocusOptions): void {
    const find = (selector: string): HTMLElement | null => this.renderRoot?.querySelector(selector);
    (find('dialog[open] h2') ?? find('[data-home]') ?? find('.frame'))?.focus(options);
  }

  /** The states up to the one on show. */
  protected get history(): readonly State[] {
    const states = this.game.shown?.states ?? [];
    return this.readonly && typeof this.step === 'number' && this.step >= 0 ? states.slice(0, this.step + 1) : states;
  }

  /** The coach's chance for some moves, to print on their buttons. */
  protected get chances(): Coaching['chances'] {
    return this.coach && !this.history.at(-1)?.over ? this.#coach?.latest?.coaching.chances : undefined;
  }

  protected get still(): boolean {
    return isStill(this.motion);
  }

  protected get showsResult(): boolean {
    return true;
  }

  protected verdict(): Verdict {
    return this.#voice.verdict(this.history.at(-1)!, this.history, this.game.shown!.record, this.once);
  }

  protected report(field: string, error: unknown): void {
    this.events.addError(field, error).fire();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Lit would hold those properties back until its first update, which is later than `whenDefined` resolves.
    this.#upgrading = true;
    if (!this.hasUpdated) this.performUpdate();
    this.#upgrading = false;
    this.requestUpdate();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await Promise.all([this.dealer.arriving, this.#stepperPart.loading]);
    return super.getUpdateComplete();
  }

  /** A dialog does not wait, since a phone opens its keyboard only during the tap. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    return this.panel ? super.scheduleUpdate() : afterTap(() => super.scheduleUpdate());
  }

  protected override shouldUpdate(): boolean {
    return !this.#upgrading;
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    this.#applyOptions();
    if (this.coach && !this.readonly) this.game.markCoached();
    const shown = (): State | undefined => this.history.at(-1);
    if (this.readonly) this.#stepperPart.wantFor(shown(), this.#notLoaded);
    if (this.coach) this.#coachPart.wantFor(shown(), this.#coachNotLoaded);
    const { module } = this.#coachPart;
    this.#coach ??= module && new module.Coach(this, shown, this.#voice.coach, this.#coachNotLoaded);
    this.#hadFocus = this.matches(':focus-within');
  }

  protected override updated(): void {
    // The control in focus may have gone with the last move, and keys work only while the focus is inside.
    if (this.#hadFocus && !this.matches(':focus-within')) this.focus({ preventScroll: true });
  }

  #applyOptions(): void {
    if (this.#upgrading) return;
    this.options.check(PLAY_OPTIONS);
    if (this.dealer.isDue(this.options.check(this.#dealOptions)) && !this.readonly) void this.newGame();
    this.events.fire();
  }

  #show(change: Change, position: Replayed<State>): void {
    const { record, states } = position;
    const state = states.at(-1)!;
    this.requestUpdate();
    if (change === 'mark') return;
    this.computer.stop(change === 'move' && isComputersTurn(state));
    if (change !== 'move' && this.#coach) this.#coach.latest = undefined;
    if (change !== 'move' || state.over || this.panel === 'advice') this.panel = undefined;
    this.narrator.follow(change, position);
    this.changed?.(change);
    if (change === 'start') this.events.add('parlour-start', { record });
    if (change === 'move') {
      this.events.add('parlour-move', { move: record.moves.at(-1)!, seat: states.at(-2)!.turn, record });
      if (state.over) this.events.add('parlour-end', { outcomes: [...state.outcomes], record });
    }
    if (change !== 'load') this.events.fire();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const [key, state] = [gameKeyOf(event), this.history.at(-1)];
    const isPlaying = key && state && !state.over && !this.readonly && !this.panel;
    if (isPlaying && (this.onKey(key, state, shortcutOf(event)) || this.#onShortcut(shortcutOf(event))))
      event.preventDefault();
    keepKeys(event);
  }

  #onShortcut(key: string): boolean {
    if (this.onAttempt) return false;
    if (key === 'h') this.panel = 'help';
    if (key === 'c' && this.hasCoach) this.#toggleCoach();
    return key === 'h' || key === 'c';
  }

  #toggleCoach = (): void => {
    this.coach = !this.coach;
    this.onCoachToggle?.(this.coach);
  };

  /** A second tap, while the first is being saved, would be advice on a position that has gone. */
  #follow = (move: string): unknown => this.game.settled && this.play(move);

  #stepTo = (step: number): void => {
    this.step = step;
    this.narrator.speakOf(this.history.at(-1)!);
    this.events.add('parlour-step', { step }).fire();
  };

  #retry = (): void => {
    this.computer.stop();
    this.requestUpdate();
    if (this.dealer.failed) void this.newGame({ rematch: true });
  };

  protected override render(): TemplateResult {
    const state = this.history.at(-1);
    const bar = gameBar({
      name: this.#voice.name,
      coach: this.coach,
      toggleCoach: this.#toggleCoach,
      open: (panel) => (this.panel = panel),
    });
    return html`<div
      class="frame ${this.hasCoach ? '' : 'no-coach'}"
      part="frame"
      lang="en"
      tabindex="-1"
      data-theme=${this.theme}
      data-motion=${this.motion}
      @keydown=${this.#onKeyDown}
      @click=${tapGuard}
      @pointerup=${finishAnimations}
    >
      <div class="scroller">
        <div class="game">
          ${this.readonly || this.onAttempt ? '' : bar} ${state ? this.#renderGame(state) : this.renderWaiting?.()}
        </div>
      </div>
      ${this.#renderOverlay(state)} ${this.#tooltip.render()} ${this.narrator.announcer.region}
    </div>`;
  }

  #renderGame(state: State): unknown {
    const { history, readonly } = this;
    const { seed, moves } = this.game.shown!.record;
    return layout({
      seed,
      scores: this.renderScores(state),
      table: this.renderTable(state),
      coach: this.#coach?.renderStrip(this.openMoves?.(state), () => (this.panel = 'advice')),
      remark: this.narrator.remark,
      actions: readonly
        ? this.#stepperPart.module?.stepper(history.length - 1, moves.length, this.#stepTo)
        : this.renderActions(state),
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
    if (this.dealer.failed || this.computer.failed) return notLoadedDialog(this.#retry, !this.#hadFocus);
    if (this.panel === 'help' || this.panel === 'log') return barDialog(this.panel, this.#voice, this.history, close);
    if (!state) return undefined;
    if (this.panel === 'advice') return this.#coach?.renderAdvice(close, this.readonly ? undefined : this.#follow);
    if (this.panel === 'leave') return this.renderLeaving?.(state);
    if (this.panel === 'own') return this.renderOwnPanel?.(state);
    if (!state.over || this.narrator.lingering || this.readonly || !this.showsResult) return undefined;
    const again = { label: 'Play again', run: () => void this.newGame({ rematch: true }), primary: true };
    const actions = [...(this.once ? [] : [again]), ...(this.actions ?? [])];
    return keyed(state, result(moodOf(state), this.verdict(), actions, this.#hadFocus));
  }
}
