import type { Level, Seat } from '../../core/record.js';
import { peopleIn } from '../../core/seats.js';
import { named } from './names.js';

export const LEVEL_NAMES: Record<Level, string> = { easy: 'easy', steady: 'steady', perfect: 'perfect' };

interface Names {
  player(number: number): string;
  onlyComputer: string;
  computer(number: number): string;
}

/** A seat whose person is not the reader. Checking a record drops the mark, so it is never stored or sent. */
type Sitter = Seat & { absent?: boolean };

/** The same seats, with everyone spoken of by name but for the one in `reader`. */
export function spokenOf(seats: readonly Seat[], reader?: number): Sitter[] {
  return seats.map((sitter, seat) => ({ ...sitter, absent: seat !== reader }));
}

/** The same seats, with their people called by these names. Like the mark, they are never stored or sent. */
export function calledBy(seats: readonly Seat[], names?: readonly string[]): readonly Seat[] {
  const people = peopleIn(seats);
  return seats.map((sitter, seat) =>
    names?.[people.indexOf(seat)] ? { ...sitter, initials: names[people.indexOf(seat)] } : sitter,
  );
}

export const isAbsent = (seats: readonly Sitter[], seat: number): boolean => !!seats[seat]?.absent;

/** The only person who is present in a game is spoken to as "you". */
export function isYou(seats: readonly Sitter[], seat: number): boolean {
  const present = peopleIn(seats).filter((each) => !isAbsent(seats, each));
  return present.length === 1 && present[0] === seat;
}

function nameFrom(names: Names): (seats: readonly Seat[], seat: number) => string {
  const computersIn = (seats: readonly Seat[]): number => seats.length - peopleIn(seats).length;
  return (seats, seat) => {
    const sitter = seats[seat]!;
    if (sitter.kind === 'person' && sitter.initials) return named(sitter.initials);
    if (sitter.kind === 'person') return isYou(seats, seat) ? 'You' : names.player(seat + 1);
    return computersIn(seats) === 1 ? names.onlyComputer : names.computer(computersIn(seats.slice(0, seat + 1)));
  };
}

const FULL: Names = { player: (at) => `Player ${at}`, onlyComputer: 'Computer', computer: (at) => `Computer ${at}` };

/** A seat's name on a score plate. */
export const seatName = nameFrom(FULL);

/** A seat's name where there is room for a few letters only. */
export const shortName = nameFrom({ player: (at) => `P${at}`, onlyComputer: 'CPU', computer: (at) => `CPU ${at}` });

const subjectName = nameFrom({ ...FULL, onlyComputer: 'The computer' });

/** One of two whole sentences: the one said to the only person, or the one that names the seat. */
export function aboutSeat(seats: readonly Seat[], seat: number, you: string, of: (name: string) => string): string {
  return isYou(seats, seat) ? you : of(subjectName(seats, seat));
}

export function whoseTurn(seats: readonly Seat[], seat: number): string {
  return aboutSeat(seats, seat, 'Your turn.', (name) => `${name}’s turn.`);
}
