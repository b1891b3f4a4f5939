import type { GameRecord } from '../../core/record.js';
import type { Game } from '../../games/game.js';
import type { Note } from '../../games/grades.js';
import { Wait } from '../../ui/wait.js';
import { applySettings, createGameElement, type AnyGameElement } from '../play/game-setup.js';
import type { Screen } from '../shell/screen.js';

/** A decision in a game: the one that was taken after `step` moves, by `seat`. */
export interface Position {
  game: Game;
  record: GameRecord;
  step: number;
  seat: number;
}

/** Puts a position on a table, where each move is graded and none is made. */
export class Exercise {
  /** The note on the latest move that was tried. */
  answer?: Note;

  #element?: AnyGameElement;
  #wait: Wait;

  constructor(
    private readonly screen: Screen,
    private readonly onAnswer?: (note: Note) => void,
  ) {
    this.#wait = new Wait(screen);
  }

  get table(): AnyGameElement | undefined {
    if (this.#element) applySettings(this.#element, this.screen.shell.settings);
    return this.#element;
  }

  async open(position: Position): Promise<void> {
    const { game, record, step } = position;
    const before = { ...record, moves: record.moves.slice(0, step) };
    const element = await createGameElement(game, this.screen.shell.store);
    const onAttempt = (move: string): void => void this.#grade(position, { ...before, moves: [...before.moves, move] });
    this.close();
    this.#element = Object.assign(element, { onAttempt, record: before });
  }

  close(): void {
    this.#wait.restart();
    this.#element = this.answer = undefined;
    this.screen.requestUpdate();
  }

  async #grade({ game, step, seat }: Position, tried: GameRecord): Promise<void> {
    const { screen } = this;
    const { waiting } = this.#wait;
    const review = await game
      .review(tried, seat, screen.shell.store, waiting)
      .catch((error) => void (waiting.signal.aborted || screen.fail(error)));
    const note = review?.notes.find((each) => each.step === step);
    if (!note || waiting.signal.aborted) return;
    this.answer = note;
    this.onAnswer?.(note);
    screen.requestUpdate();
    await screen.updateComplete;
    screen.renderRoot.querySelector('.now')?.scrollIntoView({ block: 'nearest' });
  }
}
