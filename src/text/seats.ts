import type { Level, Seat, Sitter } from '../core/record.js';
import type { GameState } from '../core/rules.js';
import { peopleIn } from '../core/seats.js';
import * as m from './areas/table.js';
import { number } from './format.js';
import { worded } from './messages.js';
import { named } from './names.js';

export const REGULAR_NAMES: Record<Level, string> = worded({
  timid: m.namePip,
  dreamy: m.nameDot,
  reckless: m.nameDash,
  chaser: m.nameRufus,
  stubborn: m.nameBrock,
  easy: m.nameBess,
  steady: m.nameMoss,
  perfect: m.nameSage,
});

/** A seat whose person may not be the reader. Checking a record drops the mark, so it is never stored or sent. */
type Marked<Kind> = Kind & { absent?: boolean };

/** The same seats, with everyone spoken of by name but for the one in `reader`. */
export function spokenOf(seats: readonly Seat[], reader?: number): Marked<Seat>[] {
  return seats.map((sitter, seat) => ({ ...sitter, absent: seat !== reader }));
}

/** The same seats, with their people called by these names. Like the mark, they are never stored or sent. */
export function calledBy(seats: readonly Sitter[], names?: readonly string[]): readonly Sitter[] {
  const people = peopleIn(seats);
  return seats.map((sitter, seat) => {
    const initials = names?.[people.indexOf(seat)];
    return initials ? { ...sitter, initials } : sitter;
  });
}

export const isAbsent = (seats: readonly Marked<Sitter>[], seat: number): boolean =>
  !!seats[seat]?.absent || seats[seat]?.kind === 'far';

/** The only person who is present in a game is spoken to as "you". */
export function isYou(seats: readonly Sitter[], seat: number): boolean {
  const present = peopleIn(seats).filter((each) => !isAbsent(seats, each));
  return present.length === 1 && present[0] === seat;
}

function nameWith(unnamed: (number: number) => string): (seats: readonly Sitter[], seat: number) => string {
  return (seats, seat) => {
    const sitter = seats[seat]!;
    if (sitter.kind !== 'computer')
      return sitter.initials ? named(sitter.initials) : isYou(seats, seat) ? m.youOnPlate() : unnamed(seat + 1);
    const twins = seats.slice(0, seat).filter((other) => other.kind === 'computer' && other.level === sitter.level);
    return twins.length > 0
      ? `${REGULAR_NAMES[sitter.level]} ${number(twins.length + 1)}`
      : REGULAR_NAMES[sitter.level];
  };
}

/** A seat's name on a score plate. */
export const seatName = nameWith((seat) => m.unnamedPlayer({ seat }));

/** A seat's name where there is room for a few letters only. */
export const shortName = nameWith((seat) => m.unnamedPlayerShort({ seat }));

/** For a message with `{you, select, true {…} other {… {name} …}}`, which is said to the only person, or of a seat. */
export const about = (seats: readonly Sitter[], seat: number): { you: boolean; name: string } => ({
  you: isYou(seats, seat),
  name: seatName(seats, seat),
});

export function whoseTurn(seats: readonly Sitter[], seat: number): string {
  return m.whoseTurn(about(seats, seat));
}

/** Empty unless somebody has resigned. */
export function resignationIn({ seats, resigned }: GameState): string {
  return resigned === undefined ? '' : m.resigned(about(seats, resigned));
}
