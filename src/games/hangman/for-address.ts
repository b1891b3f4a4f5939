import { packList } from './lists/link.js';
import { readWordList } from './lists/read.js';

/** Packs `words` into a `list`, so that they cannot be read from the address. */
export async function forAddress({ words, ...others }: Record<string, string>): Promise<Record<string, string>> {
  const { entries } = await readWordList(words ?? '');
  return entries.length > 0 ? { ...others, list: await packList({ name: 'Words', entries }) } : others;
}
