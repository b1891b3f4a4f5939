import type { Entry } from './entry.js';

const keyOf = ({ word }: Entry): string => word.toLowerCase();
const byWord = (entries: readonly Entry[]): Map<string, Entry> => new Map(entries.map((each) => [keyOf(each), each]));
const isSame = (a: Entry, b?: Entry): boolean => a.word === b?.word && a.clue === b.clue && a.category === b.category;

/** The words of `entries` that `others` lack, or have with another clue. */
export function wordsApart(entries: readonly Entry[], others: readonly Entry[]): string[] {
  const known = byWord(others);
  return entries.filter((entry) => !isSame(entry, known.get(keyOf(entry)))).map(({ word }) => word);
}

/** An edit that turned `from` into `mine`, made to the words as they are now. Where both changed one word, it wins. */
export function withEdit(now: readonly Entry[], from: readonly Entry[], mine: Entry[]): Entry[] {
  const [theirs, before, own] = [byWord(now), byWord(from), byWord(mine)];
  const isChanged = (entry: Entry): boolean => !isSame(entry, before.get(keyOf(entry)));
  const entries = [
    ...mine.flatMap((entry) => (isChanged(entry) ? entry : (theirs.get(keyOf(entry)) ?? []))),
    ...now.filter((entry) => isChanged(entry) && !own.has(keyOf(entry))),
  ];
  return entries.length > 0 ? entries : mine;
}
