/** Tells a list that has been corrected from one with another week's words. */
import type { Entry } from '../lists/entry.js';
import { isNear } from './likeness.js';
import type { Run } from './saved.js';

/** A correction replaces one word, or up to this share of them. It can also respell any that are fewer than half. */
const MOST_CHANGED = 0.2;
/** With more, changed words are not paired. */
const MOST_PAIRED = 50;

/** For each of the earlier words, its place among the later ones, corrected or not, or -1 if it has gone. */
export function placesIn(later: readonly Entry[], earlier: readonly Entry[]): number[] {
  const byWord = new Map(later.map(({ word }, place) => [word, place]));
  const places = earlier.map(({ word }) => byWord.get(word) ?? -1);
  const free = new Set(later.keys());
  for (const place of places) free.delete(place);
  if (free.size > MOST_PAIRED) return places;
  return places.map((place, at) => {
    const corrected = place < 0 ? [...free].find((each) => isNear(later[each]!.word, earlier[at]!.word)) : undefined;
    return free.delete(corrected!) ? corrected! : place;
  });
}

export function isCorrectionOf(later: readonly Entry[], earlier: readonly Entry[]): boolean {
  const [words, longest] = [new Set(later.map(({ word }) => word)), Math.max(later.length, earlier.length)];
  const shared = earlier.filter(({ word }) => words.has(word)).length;
  if (longest === 1) return isNear(later[0]!.word, earlier[0]!.word);
  const kept = 2 * shared > longest ? placesIn(later, earlier).filter((place) => place >= 0).length : shared;
  return longest - kept <= Math.max(1, longest * MOST_CHANGED);
}

export const respells = (later: readonly Entry[], earlier: readonly Entry[]): boolean =>
  isCorrectionOf(later, earlier) &&
  placesIn(later, earlier).some((place, at) => place >= 0 && later[place]!.word !== earlier[at]!.word);

type Version = Pick<Run, 'name' | 'listId' | 'entries'>;

/** Another list with nearly the same words, such as one of the missed words, is not a version. */
export const isVersionOf = (later: Version, earlier: Version): boolean =>
  (later.name === earlier.name || (!!later.listId && later.listId === earlier.listId)) &&
  isCorrectionOf(later.entries, earlier.entries);

/** These words of an earlier list, each as the later one has it, if that is a correction. */
export function asCorrected(some: Entry[], earlier: readonly Entry[], later: readonly Entry[]): Entry[] {
  if (!isCorrectionOf(later, earlier)) return some;
  const corrected = new Map(placesIn(later, earlier).map((place, at) => [earlier[at]!.word, later[place]]));
  return some.map((entry) => corrected.get(entry.word) ?? entry);
}
