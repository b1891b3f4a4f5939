import { perLocale } from '../../../text/format.js';
import { nameKey } from '../../../text/names.js';
import { isMissed, scoreOf, type Score } from '../lessons/marks.js';
import type { HandIn, Mark, Pupil, Round } from '../lessons/saved.js';
import type { Entry } from '../lists/entry.js';
import { isOwedBy, marksIn, type Week } from './weeks.js';

export interface GridWord {
  entry: Entry;
  /** Its place in each row's marks. */
  place: number;
  /** How many pupils missed it, in the first of their results that got to this round. */
  missedBy: number;
  /** The misses that it cost them all. */
  misses: number;
}

/** Whose some results are. */
interface Person {
  name: string;
  pupil?: Pupil;
  /** Counted from 1, among those of one name who are not on a register. */
  namesake: number;
}

export interface GridRow extends Person, Score {
  handIn: HandIn;
  /** Counted from 1. */
  attempt: number;
  marks: (Mark | null | undefined)[];
}

export interface Grid {
  round: Round;
  /** The hardest first. */
  words: GridWord[];
  /** By name, and then by time. */
  rows: GridRow[];
  /** Those on the register who are still to hand in. */
  awaited: Pupil[];
}

export const byName = perLocale((locale) => new Intl.Collator(locale, { sensitivity: 'accent', numeric: true }));

/** Off the register, two players with one name are two children, unless the teacher gave that name. */
function personFinder(pupils: readonly Pupil[]): (handIn: HandIn) => Person {
  const listed = new Map(pupils.map((pupil) => [pupil.id, { name: pupil.name, pupil, namesake: 1 }]));
  const others = new Map<string, (Person & { player?: string })[]>();
  return ({ pupil = '', name, given, player: own }) => {
    if (listed.has(pupil)) return listed.get(pupil)!;
    const [key, player] = [nameKey(name), given ? undefined : own];
    const namesakes = others.get(key) ?? others.set(key, []).get(key)!;
    const known = namesakes.find((each) => !player || (each.player ??= player) === player);
    return known ?? namesakes[namesakes.push({ name, player, namesake: namesakes.length + 1 }) - 1]!;
  };
}

export function gridOf(week: Week, round: Round, pupils: readonly Pupil[] = []): Grid {
  const [personOf, attempts, firsts] = [personFinder(pupils), new Map<Person, number>(), new Map<Person, GridRow>()];
  const rows = week.handIns.flatMap((handIn): GridRow | [] => {
    const [person, own] = [personOf(handIn), handIn[round]];
    if (!own) return [];
    const attempt = Math.max(handIn.attempt ?? 1, (attempts.get(person) ?? 0) + 1);
    const row = { ...person, ...scoreOf(own), handIn, attempt, marks: marksIn(week, handIn, round) };
    attempts.set(person, attempt);
    if (row.tried > 0 && !firsts.has(person)) firsts.set(person, row);
    return row;
  });
  rows.sort(
    (a, b) => byName().compare(a.name, b.name) || Number(!a.pupil) - Number(!b.pupil) || a.namesake - b.namesake,
  );
  const words = week.entries.map((entry, place) => {
    const marks = [...firsts.values()].flatMap((row): Mark | [] => row.marks[place] ?? []);
    const misses = marks.reduce((sum, mark) => sum + mark.misses, 0);
    return { entry, place, missedBy: marks.filter(isMissed).length, misses };
  });
  const heard = new Set(rows.map(({ pupil }) => pupil));
  return {
    ...{ round, rows, words: words.sort((a, b) => b.missedBy - a.missedBy || b.misses - a.misses) },
    awaited: pupils
      .filter((pupil) => isOwedBy(pupil, week) && !heard.has(pupil))
      .sort((a, b) => byName().compare(a.name, b.name)),
  };
}
