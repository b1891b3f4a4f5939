import { checkOneOf, refuse } from '../core/check.js';
import { replayed, type Rules } from '../core/rules.js';
import { initialsOf, peopleIn } from '../core/seats.js';
import type { Rival } from './stored-game.js';

/** Someone else's game, checked by replay. `seat` is theirs, if they said. Throws when it cannot be compared with. */
export function checkRival(rules: Rules, value: unknown, seat: unknown): Rival {
  const { record } = replayed(rules, value);
  const people = peopleIn(record.seats);
  if (people.length === 0) refuse('seats', 'a list with a person in it', record.seats);
  return seat === undefined || seat === people[0] ? record : { ...record, seat: checkOneOf('seat', seat, people) };
}

export function seatOf(rival: Rival): number {
  return rival.seat ?? peopleIn(rival.seats)[0]!;
}

/** The sender's initials, if they gave any. */
export const senderOf = (rival: Rival): string | undefined => initialsOf(rival.seats[seatOf(rival)]);
