/** Made-up pupils who play a list, for tests, pictures and benchmarks. */
import { drawsFor } from '../../src/core/draws.js';
import { playOut } from '../../src/core/play-out.js';
import { packHandIn } from '../../src/games/hangman/lessons/hand-in.js';
import { lengthOf, roundAt } from '../../src/games/hangman/lessons/order.js';
import { newRun, withSpelling, withWord } from '../../src/games/hangman/lessons/run.js';
import { ended, recordsOf, withRecord } from '../../src/games/hangman/lessons/steps.js';
import type { Entry } from '../../src/games/hangman/lists/entry.js';
import type { Lesson } from '../../src/games/hangman/lists/lesson.js';
import { hangmanRules, type HangmanState } from '../../src/games/hangman/logic/rules.js';

interface Attempt {
  lesson?: Lesson;
  /** Tells two children with one name apart. */
  player?: string;
  endedAt?: number;
  /** What they write for a word. By default, they drop a letter from about one in five. */
  spell?: (word: string) => string;
}

/** The path of the hand-in of a pupil who knows a letter about half of the time. */
export async function handInOf(pupil: string, entries: Entry[], attempt: Attempt = {}): Promise<string> {
  const { lesson = {}, player = pupil, endedAt = 0 } = attempt;
  const seed = endedAt ? `${player}/${endedAt}` : player;
  const draw = drawsFor(seed);
  const guess = (state: HangmanState): string => {
    const letters = hangmanRules.legalMoves(state).filter((move) => move.length === 1);
    const choice = draw(2) ? letters.filter((letter) => state.word.toUpperCase().includes(letter)) : letters;
    return choice[draw(choice.length)]!;
  };
  const { spell = (word) => (draw(5) ? word : [...word].toSpliced(1 + draw(word.length - 1), 1).join('')) } = attempt;
  let run = newRun(seed, 0, { name: '', entries, lesson });
  for (let at = 0; at < lengthOf(run); run = withWord(run, ++at)) {
    const record = recordsOf(run)[at]!;
    run =
      roundAt(run) === 'marks'
        ? withRecord(run, playOut(hangmanRules, record, guess))
        : withSpelling(run, at, spell(record.options.word));
  }
  return `results#${await packHandIn(ended(run, endedAt), pupil, player)}`;
}
