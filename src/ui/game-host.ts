import type { PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { MAX_SEED_LENGTH, type GameRecord } from '../core/record.js';
import type { GameState, Rules } from '../core/rules.js';
import { EventQueue } from './events.js';
import { OptionedElement } from './optioned-element.js';
import { FLAG, STEP, text, type OptionReaders } from './options.js';
import { Pacer } from './pacer.js';
import { Playthrough, type Change, type Position } from './playthrough.js';
import { freshSeed } from './seed.js';

const SEED = { seed: text(MAX_SEED_LENGTH) };
const MANNER: OptionReaders = { coach: FLAG, readonly: FLAG, once: FLAG, step: STEP };

/** A dealt game, or undefined while the element waits for something from the player. */
export type Deal = GameRecord | undefined;

/** The half of a game element that a page talks to: options, record, moves and events. It draws nothing. */
export abstract class GameHost<State extends GameState> extends OptionedElement {
  /** Fixes the dice or the word. Empty gives a fresh game each time. */
  @property() seed = '';
  /** Shows the coach, and marks the game as coached. */
  @property() coach = false;
  /** Makes the element a viewer that steps through its `record`. */
  @property() readonly = false;
  /** Leaves out Play again. */
  @property() once = false;
  /** Called with the record after every change. The change is shown once a returned promise has settled. */
  @property({ attribute: false }) save?: (record: GameRecord) => unknown;

  /** The move that the computer is about to make. */
  @state() protected intent?: string;
  /** Why the game cannot go on, when something that it needs did not load. */
  @state() protected stalled?: unknown;

  protected readonly game: Playthrough<State>;
  #pacer = new Pacer();
  #hurrying = false;
  #events = new EventQueue(this);
  #recordWasSet = false;
  /** A bad record given before the first update, when the page may not be listening yet. */
  #earlyFault?: unknown;
  /** Holds back dealing while options arrive or are settled: Lit and error listeners read `record` meanwhile. */
  #applying = false;
  #dealing?: Promise<void>;
  #deals = 0;
  /** Stands for the computer's current thinking, which counts only while this is still that object. */
  #thought?: object;

  constructor(
    protected readonly gameRules: Rules<State>,
    /** Changing one of these starts a new game. */
    private readonly dealOptions: OptionReaders,
  ) {
    super();
    this.game = new Playthrough(gameRules, {
      save: (record) => this.save?.(structuredClone(record)),
      show: (change, position) => this.#show(change, position),
      fail: (error) => this.report('save', error),
    });
  }

  protected abstract deal(seed: string, rematchOf?: GameRecord): Deal | Promise<Deal>;
  protected abstract computerMove(state: State): Promise<string>;
  protected abstract changed(change: Change): void;

  /** The pauses, in beats, before the computer shows a move as `intent` and before it then plays it. */
  protected pausesFor(_move: string): [number, number] {
    return [1.2, 0];
  }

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
      this.game.open('load', typeof value === 'string' ? JSON.parse(value) : value);
    } catch (error) {
      if (this.hasUpdated) this.report('record', error);
      else this.#earlyFault = error;
      return;
    }
    this.#recordWasSet = true;
    this.stalled = undefined;
    this.#deals++;
    this.requestUpdate();
  }

  /** The moves that `play` would take. Empty while the computer plays and after the end. */
  get legalMoves(): string[] {
    this.#applyOptions();
    const { state } = this.game;
    return !state || this.readonly || this.computerToMove(state) ? [] : this.gameRules.legalMoves(state);
  }

  /** Makes one of `legalMoves` and returns true. Any other move changes nothing and fires `parlour-error`. */
  play(move: string): boolean {
    const legal = this.legalMoves.find((candidate) => candidate === move || candidate === String(move).toUpperCase());
    if (legal === undefined) this.report('move', `"${String(move)}" is not a legal move now.`);
    return legal !== undefined && this.game.play(legal);
  }

  /** Starts afresh with the current options. `{ rematch: true }` does what Play again does. */
  newGame({ rematch = false }: { rematch?: boolean } = {}): Promise<void> {
    const changed = this.#settleDeal();
    const previous = rematch && !changed ? this.game.latest?.record : undefined;
    // Under a fixed seed each rematch is a new game, and still the same one for everybody.
    const next = previous && this.seed && `${previous.seed}+`.slice(-MAX_SEED_LENGTH);
    const deal = ++this.#deals;
    const start = (record: Deal): void => {
      if (deal !== this.#deals) return;
      if (record) return this.game.open('start', record);
      this.game.clear();
      this.requestUpdate();
    };
    this.stalled = undefined;
    const dealt = this.deal(next || this.seed || freshSeed(), previous);
    const fail = (error: unknown): void => void (deal === this.#deals && this.#stall(error));
    if (dealt instanceof Promise) return (this.#dealing = dealt.then(start).catch(fail));
    start(dealt);
    return Promise.resolve();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Lit holds back properties set before the upgrade until its first update, which is later than `whenDefined`
    // resolves. An update that draws nothing hands them over now.
    this.#applying = true;
    if (!this.hasUpdated) this.performUpdate();
    this.#applying = false;
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopComputer();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#dealing;
    return super.getUpdateComplete();
  }

  protected override shouldUpdate(): boolean {
    return !this.#applying;
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    this.#applyOptions();
    this.#recordWasSet = false;
    if (this.readonly) return this.#stopComputer();
    if (this.coach) this.game.markCoached();
    this.#startComputer();
  }

  protected computerToMove(state: State): boolean {
    return !state.over && state.seats[state.turn]!.kind === 'computer';
  }

  /** Plays the rest of the computer's turn without pauses. */
  protected hurry(): void {
    this.#hurrying = true;
    this.#pacer.skip();
  }

  protected retry(): void {
    this.stalled = undefined;
    if (!this.game.state || this.game.state.over) void this.newGame({ rematch: true });
  }

  /** A record set along with options wins over them, whichever came first. */
  #applyOptions(): void {
    if (this.#applying) return;
    this.#applying = true;
    if (this.#earlyFault) this.report('record', this.#earlyFault);
    this.#earlyFault = undefined;
    this.settleOptions(MANNER);
    const changed = this.#settleDeal();
    this.#applying = false;
    if (!this.#recordWasSet && !this.readonly && (changed || this.#deals === 0)) void this.newGame();
  }

  #settleDeal(): boolean {
    return this.settleOptions({ ...SEED, ...this.dealOptions });
  }

  #show(change: Change, { record, states }: Position<State>): void {
    const state = states.at(-1)!;
    if (change !== 'mark') this.#stopComputer();
    if (change !== 'move' || !this.computerToMove(state)) this.#hurrying = false;
    this.changed(change);
    this.requestUpdate();
    if (change === 'start') this.#events.add('parlour-start', { record });
    if (change === 'move') {
      this.#events.add('parlour-move', { move: record.moves.at(-1)!, seat: states.at(-2)!.turn, record });
      if (state.over) this.#events.add('parlour-end', { outcomes: [...state.outcomes], record });
    }
    this.#events.fire();
  }

  #startComputer(): void {
    const { state, settled } = this.game;
    if (this.#thought || this.stalled || !this.isConnected || !state || !settled || !this.computerToMove(state)) return;
    const thought = (this.#thought = {});
    const pause = (beats: number, next: () => void): void =>
      this.#pacer.after(this.#hurrying ? 0 : beats, this.pace, next);
    this.computerMove(state).then(
      (move) => {
        if (this.#thought !== thought) return;
        const [beforeShowing, beforePlaying] = this.pausesFor(move);
        pause(beforeShowing, () => {
          this.intent = move;
          pause(beforePlaying, () => this.game.play(move));
        });
      },
      (error) => this.#thought === thought && this.#stall(error),
    );
  }

  #stopComputer(): void {
    this.#thought = this.intent = undefined;
    this.#pacer.cancel();
  }

  #stall(error: unknown): void {
    this.#stopComputer();
    this.stalled = error;
    this.report('download', error);
  }
}
