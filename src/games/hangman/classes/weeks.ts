import { groupBy } from '../../../core/group-by.js';
import { dealerFor } from '../lessons/run.js';
import type { GivenList, HandIn, Mark, Pupil, Round } from '../lessons/saved.js';
import { isSpeltRight } from '../lessons/spelling.js';
import { isVersionOf, placesIn } from '../lessons/versions.js';
import type { Entry } from '../lists/entry.js';
import { hangmanRules } from '../logic/rules.js';

/** Milliseconds. One correction can follow another for this long. A list that changes a little each week is not one. */
const SCHOOL_WEEK = 5 * 86_400_000;

/** One list, with all its corrections, and its results. */
export interface Week {
  /** As it was last given out. */
  list: GivenList;
  /** Its words, and then any that only an earlier version had. */
  entries: Entry[];
  /** For each version by its id, the place of each of its words in `entries`. */
  places: Map<string, number[]>;
  /** The earliest first, with spellings marked against the corrected words. */
  handIns: HandIn[];
}

/** The teacher's slip costs a pupil nothing: a word that she has corrected since is right in either spelling. */
function remarked(handIns: HandIn[], { entries, lesson = {} }: GivenList, corrected: Entry[]): HandIn[] {
  if (entries.every(({ word }, at) => word === corrected[at]!.word)) return handIns;
  const deal = dealerFor(corrected, lesson);
  const remark = (mark: Mark | null, at: number): Mark | null => {
    const word = corrected[at]?.word;
    if (!mark?.written || !word || word === entries[at]?.word) return mark;
    const keys = { ...hangmanRules.start(deal(at), [{ kind: 'person' }]), accents: lesson.accents };
    if (isSpeltRight(mark.written, word, keys)) return { ...mark, found: true };
    return mark.found ? { ...mark, isOutdated: true } : mark;
  };
  return handIns.map((handIn) => (handIn.spellings ? { ...handIn, spellings: handIn.spellings.map(remark) } : handIn));
}

/** When its first result was made, or else when it was given out. */
export const dateOf = ({ list, handIns }: Week): number => handIns[0]?.endedAt ?? list.editedAt;

/** Nobody owes a list from a week that was over when they joined. */
export const isOwedBy = ({ hasLeft, joinedAt = 0 }: Pupil, week: Week): boolean =>
  !hasLeft && joinedAt < dateOf(week) + SCHOOL_WEEK;

/** The earliest first. */
export function weeksOf(lists: readonly GivenList[], handIns: readonly HandIn[]): Week[] {
  const [versions, byList] = [new Map<Week, GivenList[]>(), groupBy(handIns, ({ lesson }) => lesson)];
  for (const list of lists.toSorted((a, b) => b.editedAt - a.editedAt)) {
    const isOf = ([{ list: last }, known]: [Week, GivenList[]]): boolean =>
      (last.editedAt - list.editedAt < SCHOOL_WEEK ? known : [last]).some((later) => isVersionOf(later, list));
    const [week, known] = [...versions].find(isOf) ?? [
      { list, entries: [...list.entries], places: new Map(), handIns: [] },
      [],
    ];
    versions.set(week, [...known, list]);
    const [own, { entries }] = [byList.get(list.id), week];
    const places = (own ? placesIn(entries, list.entries) : []).map((place, at) =>
      place < 0 ? entries.push(list.entries[at]!) - 1 : place,
    );
    week.places.set(list.id, places);
    if (!own) continue;
    const corrected = places.map((place) => entries[place]!);
    week.handIns = [...week.handIns, ...remarked(own, list, corrected)].sort((a, b) => a.endedAt - b.endedAt);
  }
  return [...versions.keys()].sort((a, b) => dateOf(a) - dateOf(b));
}

/** A result's marks in the order of the week's words. One that its version lacked has none. */
export function marksIn({ places }: Week, handIn: HandIn, round: Round): (Mark | null | undefined)[] {
  const marks: (Mark | null | undefined)[] = [];
  places.get(handIn.lesson)!.forEach((place, at) => (marks[place] = handIn[round]?.[at]));
  return marks;
}
