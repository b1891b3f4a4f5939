import { readBank, type BankEntry } from '../logic/bank.js';
import { unpackWords } from './front-coding.js';
import { remembered } from './remembered.js';

/** Unpacking stops this often to let a slow phone paint and take a key. */
const LINES_AT_ONCE = 2;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export const loadBank: () => Promise<BankEntry[]> = remembered(async () =>
  readBank((await import('./bank.tsv?raw')).default),
);

const dictionaries = new Map<number, () => Promise<readonly string[]>>();

async function readDictionary(length: number): Promise<readonly string[]> {
  const [bank, packed] = await Promise.all([loadBank(), import('./dictionary.txt?raw')]);
  const words = new Set(bank.map(({ word }) => word).filter((word) => word.length === length));
  const lines = packed.default.split('\n');
  for (let at = 0; at < lines.length; at += LINES_AT_ONCE) {
    await nextTask();
    const part = `${lines.slice(at, at + LINES_AT_ONCE).join('\n')}\n`;
    for (const word of unpackWords(part, length)) words.add(word);
  }
  return [...words];
}

/** The lower-case words of one length: first those of the bank, then the rest of the dictionary. */
export function loadDictionary(length: number): Promise<readonly string[]> {
  const load = dictionaries.get(length) ?? remembered(() => readDictionary(length));
  dictionaries.set(length, load);
  return load();
}

/** What the coach and the review know. They show no word, so they also have plain ones that are never dealt. */
export async function loadKnownWords(length: number): Promise<readonly string[]> {
  const [dictionary, neverDealt] = await Promise.all([loadDictionary(length), import('./never-dealt.txt?raw')]);
  return dictionary.concat(unpackWords(neverDealt.default, length));
}
