import { gzipSync } from 'node:zlib';
import { DIFFICULTIES } from '../../src/games/hangman/logic/rules.js';
import type { Row } from './rows.js';

const MIN_WORDS = 2000;
const MIN_CATEGORIES = 16;
const MIN_IN_CATEGORY = 60;
/** The smallest pool that a player can choose is one category at one difficulty. */
const MIN_IN_POOL = 10;

const MAX_KILOBYTES = { 'bank.tsv': 70, 'dictionary.txt': 95 };

export const gzippedKilobytes = (text: string): number => gzipSync(text).length / 1000;

export function faultsInCounts(rows: readonly Row[], categories: readonly string[]): string[] {
  const atLeast = (least: number, count: number, what: string): string[] =>
    count < least ? [`bank.tsv has ${count} ${what}, but needs ${least}.`] : [];
  return [
    ...atLeast(MIN_WORDS, rows.length, 'words'),
    ...atLeast(MIN_CATEGORIES, categories.length, 'categories'),
    ...categories.flatMap((category) => {
      const members = rows.filter((row) => row.category === category);
      const pools = DIFFICULTIES.flatMap((level) =>
        atLeast(MIN_IN_POOL, members.filter((row) => row.difficulty === level).length, `${level} words in ${category}`),
      );
      return [...atLeast(MIN_IN_CATEGORY, members.length, `words in ${category}`), ...pools];
    }),
  ];
}

export function faultsInSize(file: keyof typeof MAX_KILOBYTES, text: string): string[] {
  const size = gzippedKilobytes(text);
  return size > MAX_KILOBYTES[file] ? [`${file} is ${size} kB gzipped, but may be ${MAX_KILOBYTES[file]}.`] : [];
}
