import type { GameRecord } from '../../../core/record.js';
import { replayed, withMove, type GameState, type Replayed, type Rules } from '../../../core/rules.js';

export type Change = 'start' | 'move' | 'load' | 'mark';

export interface PlaythroughHooks<State extends GameState> {
  /** May return a promise, and then nothing is shown until it settles. */
  save(record: GameRecord): unknown;
  /** Hears of a move that is taken, and cannot be shown yet. */
  wait(move: string): void;
  show(change: Change, position: Replayed<State>): void;
  fail(error: unknown): void;
}

/**
 * One game in progress. Moves are taken at once, so that quick taps all count, but each is shown only
 * when it has been saved.
 */
export class Playthrough<State extends GameState> {
  /** With every move taken. */
  latest?: Replayed<State>;
  /** With every move saved. */
  shown?: Replayed<State>;

  #rules: Rules<State>;
  #hooks: PlaythroughHooks<State>;
  #saving?: Promise<void>;
  /** Counts games, so that a save that returns late cannot show a game that has been replaced. */
  #generation = 0;

  constructor(rules: Rules<State>, hooks: PlaythroughHooks<State>) {
    this.#rules = rules;
    this.#hooks = hooks;
  }

  get state(): State | undefined {
    return this.latest?.states.at(-1);
  }

  get settled(): boolean {
    return this.latest === this.shown;
  }

  /** Takes up a record. Throws, and changes nothing, when it is illegal. */
  open(change: 'start' | 'load', value: unknown): void {
    const position = replayed(this.#rules, value);
    // A page may hand back the record that an event gave it, and that must not disturb the game.
    if (change === 'load' && JSON.stringify(position.record) === JSON.stringify(this.latest?.record)) return;
    this.#generation++;
    this.#saving = undefined;
    if (change === 'start') this.#commit(change, position);
    else this.#show(change, (this.latest = position));
  }

  clear(): void {
    this.#generation++;
    this.latest = this.shown = undefined;
  }

  legalMoves(): string[] {
    return this.state ? this.#rules.legalMoves(this.state) : [];
  }

  /** Says whether the move was legal. */
  play(move: string): boolean {
    if (!this.latest) return false;
    const { record, states } = this.latest;
    const next = this.#rules.play(this.state!, move, record.seed);
    if (next) this.#commit('move', { record: withMove(this.#rules, record, move), states: [...states, next] });
    if (next && !this.settled) this.#hooks.wait(move);
    return next !== undefined;
  }

  markCoached(): void {
    if (!this.latest || this.state!.over || this.latest.record.options.coached) return;
    const { record, states } = this.latest;
    this.#commit('mark', { record: { ...record, options: { ...record.options, coached: true } }, states });
  }

  #commit(change: Change, position: Replayed<State>): void {
    this.latest = position;
    const generation = this.#generation;
    const saved = this.#save(position.record);
    if (!saved && !this.#saving) return this.#show(change, position);
    const saving = Promise.all([this.#saving, saved]).then(() => {
      if (this.#saving === saving) this.#saving = undefined;
      if (generation === this.#generation) this.#show(change, position);
    });
    this.#saving = saving;
  }

  /** A failed save is reported, and play goes on. */
  #save(record: GameRecord): Promise<unknown> | undefined {
    try {
      const result = this.#hooks.save(record);
      return result ? Promise.resolve(result).catch((error) => this.#hooks.fail(error)) : undefined;
    } catch (error) {
      this.#hooks.fail(error);
      return undefined;
    }
  }

  #show(change: Change, position: Replayed<State>): void {
    this.shown = position;
    this.#hooks.show(change, position);
  }
}
