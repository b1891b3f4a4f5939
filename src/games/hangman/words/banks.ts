/** Which bank deals. Each language with a words.tsv among its messages has one, and any other deals English. */
import BANKS from '../../../text/compiled/banks.js';
import download from '../../../text/compiled/download.js';
import type { BankEntry } from '../logic/bank.js';
import { readOtherBank } from '../logic/other-bank.js';
import { CATEGORIES } from './categories.js';
import { loadBank } from './load.js';
import { remembered } from './remembered.js';

export const ENGLISH = 'en';

export const BANK_TAGS = [ENGLISH, ...Object.keys(BANKS)];

export const categoriesOf = (tag: string): readonly string[] => BANKS[tag] ?? CATEGORIES;

/** The bank of the first of these languages that has one, or else the English. */
export function bankFor(...wanted: string[]): string {
  const found = wanted.map((given) => {
    const locale = `${given.trim().replace('_', '-')}-`.toLowerCase();
    return BANK_TAGS.findLast((tag) => locale.startsWith(`${tag.toLowerCase()}-`));
  });
  return found.find(Boolean) ?? ENGLISH;
}

export interface OtherBank {
  entries: BankEntry[];
  young: BankEntry[];
  /** Taken in turn. The list is frozen, so that editing the bank changes no date's word. */
  daily: string[];
}

async function readFiles(tag: string): Promise<OtherBank> {
  const [files, { keysOfBank }] = await Promise.all([download(tag, 'bank'), import('../languages/keys-of-bank.js')]);
  const rows = readOtherBank(files.default as string);
  const keys = keysOfBank(
    tag,
    rows.map(({ word }) => word),
  );
  const entries = rows.map(({ word, category, difficulty, clue }) => ({ word, category, difficulty, clue, ...keys }));
  return {
    entries,
    young: entries.filter((_, at) => rows[at]!.familiarity === 'young'),
    daily: files.daily!.trim().split(/\s+/),
  };
}

const loaders: Record<string, () => Promise<OtherBank>> = {};

export const loadOtherBank = (tag: string): Promise<OtherBank> => (loaders[tag] ??= remembered(() => readFiles(tag)))();

/** The words for someone who plays in this language. */
export async function loadBankFor(language: string): Promise<BankEntry[]> {
  const tag = bankFor(language);
  return tag === ENGLISH ? loadBank() : (await loadOtherBank(tag)).entries;
}

/** What an element deals from. Undefined for the English bank, which also stands in for a category that another lacks. */
export async function otherBankFor(wanted: string[], category?: string): Promise<OtherBank | undefined> {
  const tag = bankFor(...wanted);
  return tag !== ENGLISH && (!category || categoriesOf(tag).includes(category)) ? loadOtherBank(tag) : undefined;
}
