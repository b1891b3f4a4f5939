import type { BankEntry } from './bank.js';
import { DIFFICULTIES, type Difficulty } from './rules.js';

export const OTHER_HEADER = 'word\tcategory\tfamiliarity\tdifficulty\tclue';
export const FAMILIARITIES: readonly string[] = ['young', 'common', 'rare'];

/** Reads the words.tsv of a language other than English. Throws on a row that `npm run words` has not graded. */
export function readOtherBank(text: string): (BankEntry & { familiarity: string })[] {
  const [, ...lines] = text.trim().split(/\r?\n/);
  return lines.map((line, at) => {
    const [word = '', category = '', familiarity = '', given, clue] = line.split('\t');
    const difficulty = given as Difficulty;
    if (!clue || !DIFFICULTIES.includes(difficulty))
      throw new RangeError(`Row ${at + 2} of the word bank needs a difficulty and a clue.`);
    return { word, category, familiarity, difficulty, clue };
  });
}
