import { isWord } from './scowl.js';
import { isScreenedInClue } from './screen.js';
import { ENDINGS, stemsOf } from './stems.js';
import { hasTwoSpellings } from './word-faults.js';

export const MAX_CLUE_LENGTH = 70;
const SHARED_START = 5;
/** These turn up inside other words without giving anything away. */
const FILLERS = new Set(['and', 'are', 'for', 'her', 'his', 'its', 'not', 'one', 'the', 'who', 'you']);

const formsOf = (word: string): string[] => [word, ...stemsOf(word, [...ENDINGS, 'y'])].filter(isWord);

/** Whether a word of a clue holds the answer, is a part of it (sun, sunflower) or has its stem (baking, bakery). */
function leaks(clueWord: string, answer: string): boolean {
  if (clueWord.includes(answer)) return true;
  if (clueWord.length < 3 || FILLERS.has(clueWord)) return false;
  if (clueWord.length >= SHARED_START && answer.startsWith(clueWord.slice(0, SHARED_START))) return true;
  const isPart = (part: string, whole: string): boolean =>
    part.length > 3 ? whole.includes(part) : whole.startsWith(part) || whole.endsWith(part);
  return (
    formsOf(clueWord).some((form) => isPart(form, answer)) ||
    formsOf(answer).some((form) => form.length > 3 && isPart(form, clueWord))
  );
}

/** What is wrong with a clue, as words that follow "a clue that". Undefined when nothing is. */
export function faultInClue(clue: string, answer: string): string | undefined {
  if (!/^[A-Z][ -~]*[!-~]$/.test(clue)) return 'must be plain text that starts with a capital';
  if (clue.length > MAX_CLUE_LENGTH) return `is longer than ${MAX_CLUE_LENGTH} characters`;
  for (const written of clue.match(/[a-z]+/gi)!) {
    const word = written.toLowerCase();
    if (leaks(word, answer)) return `gives it away with "${written}"`;
    if (isScreenedInClue(word)) return `has the screened word "${written}"`;
    if (hasTwoSpellings(word)) return `has "${written}", which is spelled differently in Britain and America`;
    // A capital may mark a name, which SCOWL's lists leave out.
    if (written === word && word.length > 2 && !isWord(word)) return `has "${written}", which is not in SCOWL`;
  }
  return undefined;
}
