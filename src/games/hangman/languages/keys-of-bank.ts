import { keysOfList, type KeyOptions } from './language.js';

/** The keys for every word of a language's bank. They always name the language, so that no word passes for English. */
export function keysOfBank(tag: string, words: readonly string[]): KeyOptions {
  const language = tag.split('-')[0]!;
  return { ...keysOfList(words, { language })(words[0]!), language };
}
