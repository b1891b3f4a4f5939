import { readBank, type BankEntry } from '../logic/bank.js';
import { unpackWords } from './front-coding.js';
import { remembered } from './remembered.js';

export const loadBank: () => Promise<BankEntry[]> = remembered(async () =>
  readBank((await import('./bank.tsv?raw')).default),
);

const dictionaries = new Map<number, () => Promise<readonly string[]>>();

async function readDictionary(length: number): Promise<readonly string[]> {
  const [bank, packed] = await Promise.all([loadBank(), import('./dictionary.txt?raw')]);
  const familiar = bank.map(({ word }) => word).filter((word) => word.length === length);
  return [...new Set([...familiar, ...unpackWords(packed.default, length)])];
}

/** The lower-case words of one length: first those of the bank, then the rest of the dictionary. */
export function loadDictionary(length: number): Promise<readonly string[]> {
  const load = dictionaries.get(length) ?? remembered(() => readDictionary(length));
  dictionaries.set(length, load);
  return load();
}
