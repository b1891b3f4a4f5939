import type { GameRecord } from '../../../core/record.js';
import type { Game } from '../../../games/game.js';
import type { Note } from '../../../games/grades.js';
import { drawn } from '../../../ui/drawn.js';
import { Wait } from '../../../ui/wait.js';
import { spokenOf } from '../../../text/seats.js';
import { applySettings, createGameElement, type AnyGameElement } from '../../shell/game-setup.js';
import type { Screen } from '../../shell/screen.js';

/** A decision in a game: the one that was taken after `step` moves, by `seat`. */
export interface Position {
  game: Game;
  record: GameRecord;
  step: number;
  seat: number;
  /** The game is a friend's. */
  theirs?: boolean;
}

/** Puts a position in a game's element, where each move is graded and none is made. */
export class Exercise {
  /** The note on the latest move that was tried. */
  @drawn answer?: Note;

  @drawn private opened?: AnyGameElement;
  #wait: Wait;

  constructor(
    private readonly host: Screen,
    private readonly onAnswer?: (note: Note) => void,
  ) {
    this.#wait = new Wait(host);
  }

  get element(): AnyGameElement | undefined {
    if (this.opened) applySettings(this.opened, this.host.shell.settings);
    return this.opened;
  }

  async open(position: Position): Promise<void> {
    const { game, record, step, seat, theirs = false } = position;
    const before = { ...record, moves: record.moves.slice(0, step) };
    const element = await createGameElement(game, this.host.shell.store);
    // Whoever sat there in the game, the move that is tried is the reader's.
    const seats = spokenOf(record.seats, seat);
    const onAttempt = (move: string): void =>
      void this.#grade(position, { ...before, seats, moves: [...before.moves, move] });
    this.close();
    this.opened = Object.assign(element, { onAttempt, seated: theirs ? spokenOf : undefined, record: before });
  }

  close(): void {
    this.#wait.restart();
    this.opened = this.answer = undefined;
  }

  async #grade({ game, step, seat }: Position, tried: GameRecord): Promise<void> {
    const { host } = this;
    const { waiting } = this.#wait;
    const review = await game
      .review(tried, seat, host.shell.store, waiting)
      .catch((error) => void (waiting.signal.aborted || host.fail(error)));
    const note = review?.notes.find((each) => each.step === step);
    if (!note || waiting.signal.aborted) return;
    this.answer = note;
    this.onAnswer?.(note);
    await host.updateComplete;
    host.renderRoot.querySelector('.now')?.scrollIntoView({ block: 'nearest' });
  }
}
