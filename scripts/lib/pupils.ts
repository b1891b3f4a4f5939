/** Made-up pupils who play a list, for pictures and benchmarks. */
import { drawsFor } from '../../src/core/dice.js';
import { playOut } from '../../src/core/play-out.js';
import { packHandIn } from '../../src/games/hangman/lessons/hand-in.js';
import { newRun, withWord } from '../../src/games/hangman/lessons/run.js';
import { ended, recordsOf, withRecord } from '../../src/games/hangman/lessons/steps.js';
import type { Entry } from '../../src/games/hangman/lists/entry.js';
import { hangmanRules, type HangmanState } from '../../src/games/hangman/logic/rules.js';

/** The path of the hand-in of a pupil who knows a letter about half of the time. */
export async function handInOf(pupil: string, entries: Entry[]): Promise<string> {
  const draw = drawsFor(pupil);
  const guess = (state: HangmanState): string => {
    const letters = hangmanRules.legalMoves(state).filter((move) => move.length === 1);
    const choice = draw(2) ? letters.filter((letter) => state.word.toUpperCase().includes(letter)) : letters;
    return choice[draw(choice.length)]!;
  };
  let run = newRun(pupil, 0, { name: '', entries, lesson: {} });
  for (;;) {
    const records = recordsOf(run);
    run = withRecord(run, playOut(hangmanRules, records.at(-1)!, guess));
    if (records.length === entries.length) return `results#${await packHandIn(ended(run, 0), pupil)}`;
    run = withWord(run, records.length);
  }
}
