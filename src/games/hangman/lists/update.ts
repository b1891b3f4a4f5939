/** What a list becomes when a link brings another version of it. */
import { placesIn } from '../lessons/versions.js';
import type { Entry } from './entry.js';
import type { NamedList } from './link.js';

export interface Update {
  entries: Entry[];
  /** The words, clues and categories that the list would lose. */
  lost: { words: string[]; clues: string[]; categories: string[] };
}

export function updateOf(before: readonly Entry[], { entries: sent, lesson }: NamedList): Update {
  const earlier = new Map(before.map((entry) => [entry.word, entry]));
  // A link for a lesson with no clues leaves them out, which does not mean that they are to go.
  const entries = sent.map((entry) => {
    const clue = entry.clue ?? (lesson?.clue === 'none' ? earlier.get(entry.word)?.clue : undefined);
    return clue ? { word: entry.word, clue, ...(entry.category && { category: entry.category }) } : entry;
  });
  const places = placesIn(entries, before);
  const lostOf = (field: keyof Entry): string[] => [
    ...new Set(
      before.flatMap((entry, at) => (entries[places[at]!]?.[field] === entry[field] ? [] : (entry[field] ?? []))),
    ),
  ];
  return { entries, lost: { words: lostOf('word'), clues: lostOf('clue'), categories: lostOf('category') } };
}
