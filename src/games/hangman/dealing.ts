import type { GameRecord } from '../../core/record.js';
import type { KeyOptions } from './languages/language.js';
import type { Entry } from './lists/entry.js';
import type { Lesson } from './lists/lesson.js';
import { chooseWord, type WordChoice } from './logic/bank.js';
import { nextInList } from './logic/list-run.js';
import type { HangmanOptions, WordLevel } from './logic/rules.js';
import { loadBank } from './words/load.js';

export type HangmanRecord = GameRecord<HangmanOptions>;

type Report = (field: string, fault: unknown) => void;

/** A page's list, and the language that its header names. What cannot be used is reported, and left out. */
export async function listOf(
  source: string | Entry[],
  report: Report,
): Promise<{ entries: Entry[]; language?: string }> {
  if (typeof source !== 'string') return { entries: source };
  if (!source) return { entries: [] };
  const { readText } = await import('./lists/read-text.js');
  try {
    const { list } = await readText(source);
    for (const { line, reason } of list.skipped) report('words', `words, line ${line}: ${reason}`);
    return list;
  } catch (error) {
    report('words', error);
    return { entries: [] };
  }
}

/** The keys for one word of a list. Plain English, which most lists are, needs no download. */
export async function keysOf(word: string, entries: Entry[], lesson: Lesson, report: Report): Promise<KeyOptions> {
  const words = entries.map((entry) => entry.word);
  const [tag = ''] = (lesson.language ?? '').trim().toLowerCase().split(/[-_]/);
  if ((tag || 'en') === 'en' && words.every((each) => /^[ -~]+$/.test(each))) return {};
  const { keysOfList, LANGUAGES } = await import('./languages/language.js');
  const language = tag === 'nb' ? 'no' : tag;
  if (language && !LANGUAGES.includes(language)) report('language', `language must be one of ${LANGUAGES.join(', ')}.`);
  return keysOfList(words, { ...lesson, language })(word);
}

export const nextOfList = (entries: Entry[], seed: string, previous?: HangmanRecord): HangmanOptions =>
  entries.length > 1 ? nextInList(entries, seed, previous) : entries[0]!;

/** Young children get their own few words, of any category, with the clue on show. */
export async function wordFromBank(choice: Omit<WordChoice, 'difficulty'>, level: WordLevel): Promise<HangmanOptions> {
  const bank = await loadBank();
  if (level !== 'young') return chooseWord(bank, { ...choice, difficulty: level });
  const { YOUNG_WORDS } = await import('./logic/young.js');
  const pool = bank.filter(({ word }) => YOUNG_WORDS.includes(word));
  return { ...chooseWord(pool, { ...choice, category: undefined }), difficulty: level, clueShown: true };
}
