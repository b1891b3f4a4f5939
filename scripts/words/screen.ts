import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { cuss } from 'cuss';
import { isWord } from './scowl.js';
import { ENDINGS, stemsOf } from './stems.js';

const naughty = createRequire(import.meta.url)('naughty-words/en.json') as string[];
const own = readFileSync(new URL('screened.txt', import.meta.url), 'utf8')
  .replace(/#.*/g, '')
  .match(/\S+/g)!;

const beginnings = own.filter((entry) => entry.endsWith('*')).map((entry) => entry.slice(0, -1));
const BEGINS_BADLY = new RegExp(`^(${beginnings.join('|')})`);
const UNFIT = new Set([...own, ...naughty, ...Object.keys(cuss).filter((word) => cuss[word]! > 0)]);
const LISTED = new Set([...UNFIT, ...Object.keys(cuss)]);

/** These only look like forms of a listed word. */
const INNOCENT = new Set(
  'butter casting diver forest peer peers potter prickly pudding scatter shatter sober stagger'.split(' '),
);

function isIn(list: ReadonlySet<string>, word: string): boolean {
  if (INNOCENT.has(word)) return false;
  // The lists hold misspellings too, and those take no endings: "shav" must not cost us "shaving".
  const forms = [word, ...stemsOf(word, ENDINGS).filter(isWord)];
  return BEGINS_BADLY.test(word) || forms.some((form) => list.has(form));
}

/** Whether a lower-case word must never be the hidden word. It stands alone, so any doubt counts against it. */
export function isScreened(word: string): boolean {
  return isIn(LISTED, word);
}

/** In a sentence, the words that cuss rates as unlikely to offend (black, fire, fruit) are plain enough. */
export function isScreenedInClue(word: string): boolean {
  return isIn(UNFIT, word);
}
