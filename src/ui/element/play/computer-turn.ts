import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameState } from '../../../core/rules.js';
import type { Pace } from '../../styles/theme.js';
import { Pacer } from './pacer.js';
import type { Playthrough } from './playthrough.js';

/** How a game's computer plays. */
export interface ComputerPlayer<State> {
  choose(state: State): string | Promise<string>;
  /** In beats: the pause before it shows the move as its intent, and the one before it then plays it. */
  pauses(move: string, state: State): [number, number];
}

type Host = ReactiveElement & { pace: Pace; readonly: boolean; script?: readonly string[] };

/** Whether the move is the computer's, or that of someone far away. */
export function isWatching({ over, seats, turn }: GameState): boolean {
  return !over && seats[turn]!.kind !== 'person';
}

/** Plays for the computer whenever the game on show is waiting for it, and shows a far seat's moves in the same way. */
export class ComputerTurn<State extends GameState> implements ReactiveController {
  /** The move that it is about to make. */
  intent?: string;
  /** Something that it needs did not load. It waits for `stop`. */
  failed = false;

  #pacer = new Pacer();
  #hurrying = false;
  /** Stands for its current thinking, which counts only while this is still that object. */
  #thought?: object;

  constructor(
    private readonly host: Host,
    private readonly game: Playthrough<State>,
    private readonly player: ComputerPlayer<State>,
    private readonly onFailure: (error: unknown) => void,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const { state, settled } = this.game;
    if (this.host.readonly) return this.stop();
    if (this.#thought || !this.host.isConnected || !state || !settled || !isWatching(state)) return;
    const known = this.host.script?.[this.game.latest!.record.moves.length];
    if (known || !this.host.script) void this.#think(state, known);
  }

  hostDisconnected(): void {
    this.stop();
  }

  /** Plays the rest of this turn without pauses. */
  hurry(): void {
    if (!this.game.state || !isWatching(this.game.state)) return;
    this.#hurrying = true;
    this.#pacer.skip();
  }

  /** Drops the move in hand. The next update starts afresh, still in a hurry if the turn `goesOn`. */
  stop(goesOn = false): void {
    this.#thought = this.intent = undefined;
    this.#hurrying &&= goesOn;
    this.failed = false;
    this.#pacer.cancel();
  }

  async #think(state: State, known?: string): Promise<void> {
    const thought = (this.#thought = {});
    try {
      const move = await (known ?? this.player.choose(state));
      if (this.#thought === thought) this.#make(move, state);
    } catch (error) {
      if (this.#thought !== thought) return;
      this.failed = true;
      this.onFailure(error);
    }
  }

  #make(move: string, state: State): void {
    const [beforeShowing, beforePlaying] = this.player.pauses(move, state);
    const pause = (beats: number, next: () => void): void =>
      this.#pacer.after(this.#hurrying ? 0 : beats, this.host.pace, next);
    pause(beforeShowing, () => {
      this.intent = move;
      this.host.requestUpdate();
      pause(beforePlaying, () => this.game.play(move));
    });
  }
}
