/** A turn as a link: `["turn", record, seat, before?]`, where `seat` is the receiver's. */
import { checkList, checkOneOf, refuse } from '../../../core/check.js';
import type { GameRecord } from '../../../core/record.js';
import { resultsOf } from '../../../core/results.js';
import { replayed, type Replayed } from '../../../core/rules.js';
import { packLink } from '../../../formats/link.js';
import type { Game } from '../../../games/game.js';
import { readGameLink } from '../game-link.js';

/** A game as it came, and the seat that it was sent to. */
export interface Turn extends Replayed {
  seat: number;
}

const REMATCH = '+';
/** Leaves room for the count. */
const LONGEST_ROOT = 190;

function seedAt(seed: string, steps: number): string {
  const [root, count] = seed.split(REMATCH);
  const at = (Number(count) || 0) + steps;
  return at === 0 ? root! : root!.slice(0, LONGEST_ROOT) + REMATCH + at;
}

/** Both people work out the same one, so two who ask for a rematch at once get one game. */
export const seedAfter = (seed: string): string => seedAt(seed, 1);
export const seedBefore = (seed: string): string => seedAt(seed, -1);

function checkTurn(game: Game, value: unknown, seat: number): Turn {
  const played = replayed(game.rules, value);
  const { seats } = played.record;
  const size = game.swapsPeople ? 1 : 2;
  checkList('seats', seats, size, size);
  if (seats.some(({ kind }) => kind !== 'person') || resultsOf(game.scoring, played, seat).length === 0)
    refuse('seats', 'those of two people', seats);
  return { ...played, seat };
}

/** The games in a link, oldest first: perhaps the one before a rematch, and then its own. Rejects with a message for the player. */
export function readTurns(link: string): Promise<{ game: Game; turns: Turn[] }> {
  return readGameLink(link, 'turn', (game, record, given, before) => {
    const turn = checkTurn(game, record, checkOneOf('seat', given, [0, 1]));
    if (before === undefined) return { game, turns: [turn] };
    const earlier = checkTurn(game, before, game.swapsPeople ? 1 - turn.seat : turn.seat);
    checkOneOf('seed', turn.record.seed, [seedAfter(earlier.record.seed)]);
    return { game, turns: [earlier, turn] };
  });
}

export const packTurn = (record: GameRecord, seat: number, before?: GameRecord): Promise<string> =>
  packLink(['turn', record, seat, ...(before ? [before] : [])]);
