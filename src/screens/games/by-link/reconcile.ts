/** What two copies of one game by link come to. */
import { withoutOptions, type GameRecord } from '../../../core/record.js';
import { beforeResigning, resignMove } from '../../../core/resigning.js';
import { withMove, type Replayed, type Rules } from '../../../core/rules.js';
import { initialsOf } from '../../../core/seats.js';

/** The game as it stands, or why the copies cannot both be right. `partsAt` is how many moves they share. */
export type Reconciled = { record: GameRecord } | { partsAt: number } | { differs: 'deal' | 'people' };

const dealOf = (record: GameRecord): string =>
  JSON.stringify(Object.entries(withoutOptions(record, ['coached']).options).sort());

/** A resignation may cross in the post with a turn, and then comes after it. */
export function reconcile(rules: Rules, stored: Replayed, sent: Replayed): Reconciled {
  const [here, there] = [stored, sent].map(({ record }) => beforeResigning(record)) as [GameRecord, GameRecord];
  if (dealOf(here) !== dealOf(there)) return { differs: 'deal' };
  const seats = here.seats.map((sitter, seat) => (initialsOf(sitter) ? sitter : there.seats[seat]!));
  if (there.seats.some((sitter, seat) => initialsOf(sitter) && initialsOf(sitter) !== initialsOf(seats[seat])))
    return { differs: 'people' };

  const [shorter, longer] = there.moves.length > here.moves.length ? [here, there] : [there, here];
  const partsAt = shorter.moves.findIndex((move, at) => move !== longer.moves[at]);
  if (partsAt >= 0) return { partsAt };

  const ended = [stored, sent].flatMap(({ states }) => (states.at(-1)!.over ? states.at(-1)! : []));
  if (new Set(ended.map(({ outcomes }) => outcomes.join())).size > 1) return { partsAt: shorter.moves.length };
  // The stored options stay, so that no link turns the coach on.
  const record = { ...longer, options: here.options, seats };
  const isResigned = ended.length > 0 && ended.every(({ resigned }) => resigned !== undefined);
  return { record: isResigned ? withMove(rules, record, resignMove(ended[0]!.resigned!)) : record };
}
