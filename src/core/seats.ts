import type { Seat } from './record.js';

function countOf(kind: Seat['kind'], seats: readonly Seat[]): number {
  return seats.filter((seat) => seat.kind === kind).length;
}

/** The only person at the table is spoken to as "you". */
export function isYou(seats: readonly Seat[], seat: number): boolean {
  return seats[seat]?.kind === 'person' && countOf('person', seats) === 1;
}

/** A seat's name on a score plate. */
export function seatName(seats: readonly Seat[], seat: number): string {
  const sitter = seats[seat]!;
  if (sitter.kind === 'person') return sitter.initials ?? (isYou(seats, seat) ? 'You' : `Player ${seat + 1}`);
  return countOf('computer', seats) === 1 ? 'Computer' : `Computer ${countOf('computer', seats.slice(0, seat + 1))}`;
}

/** A seat's name where there is room for a few letters only. */
export function shortName(seats: readonly Seat[], seat: number): string {
  return seatName(seats, seat).replace('Computer', 'CPU').replace('Player ', 'P');
}

/** A seat's name at the start of a sentence. */
export function subject(seats: readonly Seat[], seat: number): string {
  if (isYou(seats, seat)) return 'You';
  const name = seatName(seats, seat);
  return name === 'Computer' ? 'The computer' : name;
}

export function whoseTurn(seats: readonly Seat[], seat: number): string {
  return isYou(seats, seat) ? 'Your turn.' : `${subject(seats, seat)}’s turn.`;
}

/** Who starts a game: seat 0, or in a rematch the seat after the last starter. */
export function nextStarter(seats: readonly Seat[], previous?: { first?: number }): number {
  return previous ? ((previous.first ?? 0) + 1) % seats.length : 0;
}
