import { groupBy } from '../../../core/group-by.js';
import type { GivenList, HandIn, Mark, Round } from '../lessons/saved.js';
import { isCorrectionOf, placesIn } from '../lessons/versions.js';
import type { Entry } from '../lists/entry.js';

/** One list, with all its corrections, and its results. */
export interface Week {
  /** As it was last given out. */
  list: GivenList;
  /** Its words, and then any that only an earlier version had. */
  entries: Entry[];
  /** For each version by its id, the place of each of its words in `entries`. */
  places: Map<string, number[]>;
  /** The earliest first. */
  handIns: HandIn[];
}

const isVersion = (later: GivenList, earlier: GivenList): boolean =>
  (later.name === earlier.name || (!!later.listId && later.listId === earlier.listId)) &&
  isCorrectionOf(later.entries, earlier.entries);

/** When its first result was made, or else when it was given out. */
export const dateOf = ({ list, handIns }: Week): number => handIns[0]?.endedAt ?? list.editedAt;

/** The earliest first. */
export function weeksOf(lists: readonly GivenList[], handIns: readonly HandIn[]): Week[] {
  const [weeks, byList] = [[] as Week[], groupBy(handIns, ({ lesson }) => lesson)];
  for (const list of lists.toSorted((a, b) => b.editedAt - a.editedAt)) {
    const own = byList.get(list.id) ?? [];
    let week = weeks.find((each) => isVersion(each.list, list));
    if (!week) weeks.push((week = { list, entries: [...list.entries], places: new Map(), handIns: [] }));
    const { entries } = week;
    const places = own.length > 0 ? placesIn(entries, list.entries) : [];
    week.places.set(
      list.id,
      places.map((place, at) => (place < 0 ? entries.push(list.entries[at]!) - 1 : place)),
    );
    week.handIns = [...week.handIns, ...own].sort((a, b) => a.endedAt - b.endedAt);
  }
  return weeks.sort((a, b) => dateOf(a) - dateOf(b));
}

/** A result's marks in the order of the week's words. One that its version lacked has none. */
export function marksIn({ places }: Week, handIn: HandIn, round: Round): (Mark | null | undefined)[] {
  const marks: (Mark | null | undefined)[] = [];
  places.get(handIn.lesson)!.forEach((place, at) => (marks[place] = handIn[round]?.[at]));
  return marks;
}
