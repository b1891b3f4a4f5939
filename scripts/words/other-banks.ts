/** Checks and grades the bank of a language other than English. */
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { keysOfBank } from '../../src/games/hangman/languages/keys-of-bank.js';
import { charactersOf, faultInWord, isLetter, keysIn, spell } from '../../src/games/hangman/logic/alphabet.js';
import { FAMILIARITIES, OTHER_HEADER } from '../../src/games/hangman/logic/other-bank.js';
import { DIFFICULTIES } from '../../src/games/hangman/logic/rules.js';
import { withoutWord } from '../../src/games/hangman/text/clue.js';
import { CATEGORIES } from '../../src/games/hangman/words/categories.js';
import { MAX_CLUE_LENGTH } from './clue-faults.js';
import { gradeWords } from './other-grades.js';
import { cellsIn } from './rows.js';

const NAUGHTY = createRequire(import.meta.url)('naughty-words') as Record<string, string[] | undefined>;

const [MIN_LETTERS, MAX_LETTERS] = [3, 14];
const MIN_WORDS = 400;
const MIN_CATEGORIES = 10;
const MIN_YOUNG = 50;
/** The smallest pool that a player can choose is one category at one difficulty. */
const MIN_IN_POOL = 5;

/** The text of words.tsv and daily.txt. */
export interface OtherFiles {
  bank: string;
  daily: string;
}

interface Row {
  line: number;
  word: string;
  category: string;
  familiarity: string;
  difficulty: string;
  clue: string;
}

function readRows(text: string): { rows: Row[]; faults: string[] } {
  const [header, ...lines] = cellsIn(text);
  const rows: Row[] = [];
  const faults = header!.join('\t') === OTHER_HEADER ? [] : ['row 1: the header is missing'];
  lines.forEach((cells, at) => {
    const [word = '', category = '', familiarity = '', difficulty = '', clue = ''] = cells;
    if (cells.every((cell) => !cell)) return;
    if (cells.length === 5) rows.push({ line: at + 2, word, category, familiarity, difficulty, clue });
    else faults.push(`row ${at + 2}: "${word}" has ${cells.length} cells, but needs 5 with tabs between them`);
  });
  return { rows, faults };
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];

function faultInRow(row: Row, rows: readonly Row[], naughty: readonly string[], groups?: string[]): string | undefined {
  const { word, category, familiarity, clue } = row;
  const [letters, spelling] = [charactersOf(word), spell(word, groups)];
  const [sameWord, sameClue] = [rows.find((each) => each.word === word)!, rows.find((each) => each.clue === clue)!];
  if (word + clue !== (word + clue).normalize('NFC')) return 'is not in Unicode’s form NFC';
  if (
    letters.length < MIN_LETTERS ||
    letters.length > MAX_LETTERS ||
    !letters.every(isLetter) ||
    word !== word.toLowerCase()
  )
    return `is not ${MIN_LETTERS} to ${MAX_LETTERS} lower-case letters`;
  if (faultInWord(word) || spelling.tiles.some(({ keys }) => keys.length === 0)) return 'has a letter with no key';
  if (naughty.includes(word)) return 'is screened';
  if (sameWord !== row) return `is already in row ${sameWord.line}`;
  if (!CATEGORIES.includes(category)) return `has the category "${category}", which is not in categories.ts`;
  if (!FAMILIARITIES.includes(familiarity)) return `needs a familiarity: ${FAMILIARITIES.join(', ')}`;
  if (!clue || [...clue].length > MAX_CLUE_LENGTH) return `needs a clue of 1 to ${MAX_CLUE_LENGTH} characters`;
  if (sameClue !== row) return `has the same clue as row ${sameClue.line}`;
  const [answer, clueWords] = [keysIn(word, spelling), wordsIn(clue)];
  const holdsAnswer = (keys: string): boolean =>
    letters.length > MIN_LETTERS ? keys.includes(answer) : keys === answer;
  if (withoutWord(clue, word) !== clue || clueWords.some((each) => holdsAnswer(keysIn(each, spelling))))
    return 'has a clue that gives it away';
  const screened = naughty.find((entry) => ` ${clueWords.join(' ')} `.includes(` ${entry} `));
  return screened && `has a clue with the screened word "${screened}"`;
}

function faultsInCounts(rows: readonly Row[]): string[] {
  const atLeast = (least: number, { length }: readonly unknown[], what: string): string[] =>
    length < least ? [`has ${length} ${what}, but needs ${least}`] : [];
  const categories = [...new Set(rows.map(({ category }) => category))];
  const pool = (category: string, level: string): Row[] =>
    rows.filter((row) => row.category === category && row.difficulty === level);
  return [
    ...atLeast(MIN_WORDS, rows, 'words'),
    ...atLeast(MIN_CATEGORIES, categories, 'categories'),
    ...atLeast(
      MIN_YOUNG,
      rows.filter(({ familiarity }) => familiarity === 'young'),
      'young words',
    ),
    ...categories.flatMap((category) =>
      DIFFICULTIES.flatMap((level) => atLeast(MIN_IN_POOL, pool(category, level), `${level} words in ${category}`)),
    ),
  ];
}

/** All but the rare words, in an order that tells nothing. */
function firstDaily(rows: readonly Row[]): string {
  const hashOf = (word: string): string => createHash('sha256').update(word).digest('hex');
  const words = rows.filter(({ familiarity }) => familiarity !== 'rare').map(({ word }) => word);
  return `${words.sort((a, b) => (hashOf(a) < hashOf(b) ? -1 : 1)).join('\n')}\n`;
}

/** As `rebuild` does for English. The daily words are written only where there are none. */
export function rebuildOther(
  tag: string,
  current: OtherFiles,
): { files: OtherFiles; faults: string[]; stale: string[] } {
  const inBank = (cause: string): string => `${tag}/words.tsv ${cause}.`;
  const { rows, faults } = readRows(current.bank);
  const words = rows.map(({ word }) => word);
  const keys = rows.length > 0 ? keysOfBank(tag, words) : {};
  const groups = keys.alphabet?.split(' ');
  const naughty = (NAUGHTY[keys.language ?? tag] ?? []).map((entry) => wordsIn(entry.normalize('NFC')).join(' '));
  for (const row of rows) {
    const cause = faultInRow(row, rows, naughty, groups);
    if (cause) faults.push(`row ${row.line}: "${row.word}" ${cause}`);
  }
  if (faults.length > 0) return { files: current, faults: faults.map(inBank), stale: [] };

  const grades = gradeWords(
    words.map((word) => spell(word, groups).tiles.map((tile) => tile.keys[0]!)),
    rows.map(({ familiarity }) => FAMILIARITIES.indexOf(familiarity)),
  );
  const graded = rows.map((row, at) => ({ ...row, difficulty: grades[at]! }));
  const lines = graded.map((row) => [row.word, row.category, row.familiarity, row.difficulty, row.clue].join('\t'));
  const files = { bank: `${[OTHER_HEADER, ...lines].join('\n')}\n`, daily: current.daily || firstDaily(rows) };
  const gone = (files.daily.match(/\S+/g) ?? []).filter((word) => !words.includes(word));
  return {
    files,
    faults: [
      ...faultsInCounts(graded).map(inBank),
      ...gone.map((word) => `${tag}/daily.txt has "${word}", which is not in the bank. Put another word on its line.`),
    ],
    stale: [
      ...(files.bank === current.bank ? [] : [inBank('is out of date')]),
      ...(current.daily ? [] : [`${tag}/daily.txt is missing.`]),
    ],
  };
}
