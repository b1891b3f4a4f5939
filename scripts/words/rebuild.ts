import { CATEGORIES } from '../../src/games/hangman/words/categories.js';
import { packWords } from '../../src/games/hangman/words/front-coding.js';
import { buildDictionary, buildNeverDealt } from './dictionary.js';
import { countMisses, difficultyOf } from './difficulty.js';
import { faultAt, faultsInRows, readRows, writeRows } from './rows.js';
import { COMMON } from './scowl.js';
import { faultsInCounts, faultsInSize } from './sizes.js';

/** The text of bank.tsv, dictionary.txt and never-dealt.txt. */
export interface WordFiles {
  bank: string;
  dictionary: string;
  neverDealt: string;
}

export interface Rebuilt {
  /** The files as they should be. They are unchanged when a row is at fault. */
  files: WordFiles;
  /** What a person has to mend. */
  faults: string[];
  /** What writing `files` would mend. */
  stale: string[];
}

export function rebuild(current: WordFiles): Rebuilt {
  const { rows, faults } = readRows(current.bank);
  faults.push(...faultsInRows(rows, CATEGORIES));
  if (faults.length > 0) return { files: current, faults, stale: [] };

  const dictionary = buildDictionary();
  const words = rows.map(({ word }) => word);
  const misses = countMisses(words, dictionary);
  const rated = rows.map((row) => ({ ...row, difficulty: difficultyOf(misses.get(row.word)!, COMMON.get(row.word)!) }));
  const files = { bank: writeRows(rated), dictionary: packWords(dictionary), neverDealt: packWords(buildNeverDealt()) };

  const stale = rated
    .filter((row, at) => row.difficulty !== rows[at]!.difficulty)
    .map((row) => faultAt(row, `should be ${row.difficulty}`));
  if (stale.length === 0 && files.bank !== current.bank) stale.push('bank.tsv has stray spaces, quotes or line ends.');
  if (files.dictionary !== current.dictionary) stale.push('dictionary.txt is out of date.');
  if (files.neverDealt !== current.neverDealt) stale.push('never-dealt.txt is out of date.');
  faults.push(
    ...faultsInCounts(rated, CATEGORIES),
    ...faultsInSize('bank.tsv', files.bank),
    ...faultsInSize('dictionary.txt', files.dictionary),
  );
  return { files, faults, stale };
}
