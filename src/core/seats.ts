import type { Seat, Sitter } from './record.js';

/** The numbers of the seats that people sit in. */
export function peopleIn(seats: readonly Sitter[]): number[] {
  return seats.flatMap(({ kind }, seat) => (kind === 'person' ? [seat] : []));
}

export const initialsOf = (seat?: Sitter): string | undefined => (seat?.kind === 'person' ? seat.initials : undefined);

/** Who starts a game: seat 0, or in a rematch the seat after the last starter. */
export function nextStarter(seats: readonly Seat[], previous?: { first?: number }): number {
  return previous ? ((previous.first ?? 0) + 1) % seats.length : 0;
}
