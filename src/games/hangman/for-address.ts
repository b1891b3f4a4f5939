import * as m from '../../text/areas/hangman-menu.js';
import { faultInWords } from '../../text/faults.js';
import type { Choices } from '../fields.js';
import type { Setup } from '../game.js';
import { setup } from './fields.js';
import type { SavedList } from './lists/entry.js';
import { packList } from './lists/link.js';
import { readWordList } from './lists/read.js';
import { writeWordList } from './lists/write.js';

/** A saved list as attributes: its words and clues, and how they are played. */
export async function setupWithList(choices: Choices, { entries, lesson = {} }: SavedList): Promise<Setup> {
  const { language, accents, clue = 'asked', speak } = lesson;
  const others = Object.entries(choices).filter(([name]) => name !== 'list');
  return setup({
    ...Object.fromEntries(others),
    source: 'list',
    ...(language && { language }),
    ...(accents && { accents: 'true' }),
    ...(clue !== 'asked' && { clues: clue }),
    ...(speak && { speak: 'true' }),
    words: await writeWordList(entries),
  });
}

/** Packs `words` into a `list`, so that they cannot be read from the address. */
export async function forAddress({ words, ...others }: Record<string, string>): Promise<Record<string, string>> {
  const { entries } = await readWordList(words ?? '');
  return entries.length > 0 ? { ...others, list: await packList({ name: 'Words', entries }) } : others;
}

/** With no word of its own, an element plays the word bank. */
export async function faultInOwnWords({ words = '' }: Choices): Promise<string | undefined> {
  if (!words.trim()) return m.ownWordsMissing();
  return readWordList(words).then(
    ({ entries }) => (entries.length > 0 ? undefined : m.ownWordsUnplayable()),
    faultInWords,
  );
}
