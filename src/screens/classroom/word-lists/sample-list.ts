import { proposeLanguage } from '../../../games/hangman/languages/language.js';
import { wordsOf } from '../../../games/hangman/lessons/run.js';
import type { NamedList } from '../../../games/hangman/lists/link.js';
import { readText } from '../../../games/hangman/lists/read-text.js';
import * as m from '../../../text/areas/word-lists.js';
import { language } from '../../../text/language.js';

/** In the language of the interface, which it names where so few words do not show it. */
export async function sampleList(): Promise<NamedList> {
  const [name, { tag }] = [m.sampleListName(), language()];
  const reading = { separator: '|', header: false };
  const { entries } = await readText(m.sampleListWordsAndClues(), { ...reading, columns: ['word', 'clue'] });
  const [own, guessed] = [tag, undefined].map((named) => proposeLanguage(wordsOf(entries), named));
  return { name, entries, ...(own !== guessed && { lesson: { language: own } }) };
}
