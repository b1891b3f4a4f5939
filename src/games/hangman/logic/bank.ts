import { drawsFor } from '../../../core/draws.js';
import { DIFFICULTIES, type Difficulty } from './rules.js';

export const BANK_HEADER = 'word\tcategory\tdifficulty\tclue';
const ROW = new RegExp(`^([a-z]+)\t([a-z]+)\t(${DIFFICULTIES.join('|')})\t([^\t]+)$`);

export interface BankEntry {
  word: string;
  category: string;
  difficulty: Difficulty;
  clue: string;
  /** The keys of a bank that is not the English one, as a record has them. */
  language?: string;
  alphabet?: string;
}

export interface WordChoice {
  seed: string;
  category?: string;
  difficulty?: Difficulty;
  /** How often each word has been played, by its spelling in the bank. */
  played: Readonly<Record<string, number>>;
}

function readRow(line: string, row: number): BankEntry {
  const cells = ROW.exec(line);
  if (!cells) throw new RangeError(`Row ${row} of the word bank needs a word, a category, a difficulty and a clue.`);
  return { word: cells[1]!, category: cells[2]!, difficulty: cells[3] as Difficulty, clue: cells[4]! };
}

/** Reads the text of bank.tsv. Throws on a row that is not whole. */
export function readBank(text: string): BankEntry[] {
  const lines = text.split(/\r?\n/);
  if (lines.shift() !== BANK_HEADER) throw new RangeError('Row 1 of the word bank must be its header.');
  return lines.map((line, at) => (line ? readRow(line, at + 2) : undefined)).filter((entry) => entry !== undefined);
}

/** One of the least played words of the pool, so that none comes back until the pool is used up. */
export function chooseWord(bank: readonly BankEntry[], { seed, category, difficulty, played }: WordChoice): BankEntry {
  const pool = bank.filter(
    (entry) => (!category || entry.category === category) && (!difficulty || entry.difficulty === difficulty),
  );
  if (pool.length === 0) {
    throw new RangeError(`The word bank has no ${difficulty ?? 'such'} word in ${category ?? 'any category'}.`);
  }
  // Every object inherits a "constructor", which is also a word.
  const timesPlayed = ({ word }: BankEntry): number => (Object.hasOwn(played, word) ? played[word]! : 0);
  const fewest = Math.min(...pool.map(timesPlayed));
  const freshest = pool.filter((entry) => timesPlayed(entry) === fewest);
  return freshest[drawsFor(seed)(freshest.length)]!;
}
