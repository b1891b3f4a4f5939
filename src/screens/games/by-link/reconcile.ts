/** What two copies of one game by link come to. */
import { withoutOptions, type GameRecord } from '../../../core/record.js';
import { beforeResigning } from '../../../core/resigning.js';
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

  const [mine, theirs] = [stored.states.at(-1)!, sent.states.at(-1)!];
  if (mine.over)
    return theirs.over && theirs.outcomes.join() !== mine.outcomes.join()
      ? { partsAt: shorter.moves.length }
      : { record: { ...stored.record, seats } };
  // The stored options stay, so that no link turns the coach on.
  const record = { ...longer, options: here.options, seats };
  return { record: theirs.resigned === undefined ? record : withMove(rules, record, sent.record.moves.at(-1)!) };
}
