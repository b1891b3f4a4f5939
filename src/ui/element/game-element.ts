import type { PropertyDeclarations, PropertyValues } from 'lit';
import { MAX_SEED_LENGTH, type GameRecord, type Seat, type Sitter } from '../../core/record.js';
import type { GameState, Replayed, Rules } from '../../core/rules.js';
import { freshSeed } from '../seed.js';
import type { Action } from '../widgets/parts.js';
import { inLanguage } from '../../text/language.js';
import { FLAG, STEP, text, type OptionReaders } from './options.js';
import { ComputerTurn, isWatching, type ComputerPlayer } from './play/computer-turn.js';
import { Dealer, type Deal } from './play/dealer.js';
import { Playthrough, type Change } from './play/playthrough.js';
import { ThemedElement } from './themed-element.js';

/** These change how a game is played or shown, and leave the game itself alone. */
const PLAY_OPTIONS: OptionReaders = { coach: FLAG, readonly: FLAG, once: FLAG, step: STEP };

/** Draws the regulars. Their art is the app's, since a script tag has no room for it. */
export interface Cast<State> {
  face(history: readonly State[], seat: number): unknown;
  remark(history: readonly State[], seed: string): unknown;
}

/** What a game's element is made from. */
export interface GameParts<State extends GameState> {
  rules: Rules<State>;
  computer: ComputerPlayer<State>;
  /** Changing one of these starts a new game. */
  dealOptions: OptionReaders;
}

/**
 * The interface that a page uses to play a game. It draws nothing: `GameFrame` does.
 *
 * @fires parlour-start - A new game began. Detail: `{ record }`.
 * @fires parlour-move - A person or the computer moved. Detail: `{ move, seat, record }`.
 * @fires parlour-end - The game ended. Detail: `{ outcomes, record }`, with one outcome per seat.
 * @fires parlour-step - The player stepped through a replay. Detail: `{ step }`.
 * @fires parlour-error - A bad option, record or move, or a failed download. Detail: `{ field, message }`.
 */
export abstract class GameElement<State extends GameState> extends ThemedElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    seed: {},
    coach: {},
    readonly: {},
    step: {},
    once: {},
    save: { attribute: false },
    /** @private */
    actions: { attribute: false },
    record: { noAccessor: true },
  };

  /** Fixes the dice or the word. Empty gives a fresh game each time. */
  seed = '';
  /** Shows the coach, and marks the game as coached. */
  coach = false;
  /** Makes the element a viewer that steps through its `record`. */
  readonly = false;
  /** In a `readonly` element, how many moves are shown. Unset shows them all. */
  step?: number;
  /** Leaves out Play again. */
  once = false;
  /** Called with the record after every change. The change is shown once a returned promise has settled. */
  save?: (record: GameRecord) => unknown;
  /** More buttons for the result screen: a list of `{ label, run }`. @internal */
  actions?: Action[];
  /** Without it, the player cannot turn the coach on. @internal */
  hasCoach = true;
  /** Hears when the player turns the coach on or off. @internal */
  onCoachToggle?: (on: boolean) => void;
  /** Makes the position an exercise: each move is told to this, and not made. @internal */
  onAttempt?: (move: string) => void;
  /** Set before `record`, it says what the people are called on the table, and which of them are here. @internal */
  seated?: (seats: readonly Seat[]) => readonly Sitter[];
  /** The game's moves as far as they are known. A far seat plays its own from these, and then waits. @internal */
  script?: readonly string[];
  /** Gives the computer's seats their faces. @internal */
  cast?: Cast<State>;

  protected readonly game: Playthrough<State>;
  protected readonly dealer: Dealer<State>;
  protected readonly computer: ComputerTurn<State>;
  #dealOptions: OptionReaders;
  /** True while Lit hands over the properties that were set before the upgrade. Nothing is dealt or drawn meanwhile. */
  #upgrading = false;

  constructor({ rules, computer, dealOptions }: GameParts<State>) {
    super();
    this.#dealOptions = { seed: text(MAX_SEED_LENGTH), ...dealOptions };
    const start: Rules<State>['start'] = (options, seats) => ({
      ...rules.start(options, seats),
      seats: this.seated?.(seats) ?? seats,
    });
    this.game = new Playthrough(
      { ...rules, start },
      {
        save: (record) => this.save?.(structuredClone(record)),
        wait: (move) => this.hasUpdated && this.begin?.(move),
        show: (change, position) => this.#show(change, position),
        fail: (error) => this.report('save', error),
      },
    );
    const notLoaded = (error: unknown): void => {
      this.requestUpdate();
      this.report('download', error);
    };
    this.dealer = new Dealer(this, this.game, notLoaded);
    this.computer = new ComputerTurn(this, this.game, computer, notLoaded);
  }

  protected abstract deal(seed: string, rematchOf?: GameRecord): Deal | Promise<Deal>;
  /** Hears of each change to the game on show, before the page does. */
  protected abstract present(change: Change, position: Replayed<State>): void;
  /** Shows that a move has been taken, while its outcome waits to be saved. It must need no layout. */
  protected begin?(move: string): void;

  /** The game so far, as JSON. Setting it resumes that game; a bad record changes nothing. */
  get record(): GameRecord | undefined {
    this.#applyOptions();
    return structuredClone(this.game.latest?.record);
  }

  // Lit's own accessor would read the old record first, and so deal a game.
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
    return !state || this.readonly || isWatching(state) ? [] : this.game.legalMoves();
  }

  /** Makes one of `legalMoves` and returns true. Any other move changes nothing and fires `parlour-error`. */
  play(move: string): boolean {
    const legal = this.legalMoves.find((candidate) => candidate === move || candidate === String(move).toUpperCase());
    if (legal === undefined) this.report('move', `"${String(move)}" is not a legal move now.`);
    else if (this.onAttempt) this.onAttempt(legal);
    else return this.game.play(legal);
    return false;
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

  /** A viewer or an exercise shows only the position, with no tools and no way to end the game. */
  protected get isBare(): boolean {
    return this.readonly || !!this.onAttempt;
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
    await this.dealer.arriving;
    return super.getUpdateComplete();
  }

  protected override shouldUpdate(): boolean {
    return !this.#upgrading;
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    this.#applyOptions();
    if (this.coach && !this.readonly) this.game.markCoached();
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
    this.computer.stop(change === 'move' && isWatching(state));
    inLanguage(this.spoken, () => this.present(change, position));
    if (change === 'start') this.events.add('parlour-start', { record });
    if (change === 'move') {
      this.events.add('parlour-move', { move: record.moves.at(-1)!, seat: states.at(-2)!.turn, record });
      if (state.over) this.events.add('parlour-end', { outcomes: [...state.outcomes], record });
    }
    if (change !== 'load') this.events.fire();
  }
}
