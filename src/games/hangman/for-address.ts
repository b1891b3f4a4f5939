import { messageOf } from '../../core/check.js';
import type { Choices } from '../fields.js';
import { packList } from './lists/link.js';
import { readWordList } from './lists/read.js';

/** Packs `words` into a `list`, so that they cannot be read from the address. */
export async function forAddress({ words, ...others }: Record<string, string>): Promise<Record<string, string>> {
  const { entries } = await readWordList(words ?? '');
  return entries.length > 0 ? { ...others, list: await packList({ name: 'Words', entries }) } : others;
}

/** With no word of its own, an element plays the word bank. */
export async function faultInWords({ words = '' }: Choices): Promise<string | undefined> {
  if (!words.trim()) return 'Type at least one word under Your words.';
  return readWordList(words).then(
    ({ entries }) => (entries.length > 0 ? undefined : 'None of your words can be played. Type one word to a line.'),
    messageOf,
  );
}
