import fc from 'fast-check';
import { newRecord } from '../../src/core/rules.js';
import { GAME_IDS } from '../../src/games/ids.js';
import { logicFor } from '../../src/games/logic.js';

/** Each game's `deals` (options and seats) and `advisedMoves`, from the `samples.ts` in its folder here. */
export const SAMPLES = Object.fromEntries(
  await Promise.all(GAME_IDS.map(async (id) => [id, await import(`./${id}/samples.ts`)])),
);

const MOST_MOVES = 5000;

/** Finished games of random legal moves. */
export function randomGames(game: string, deals = SAMPLES[game].deals) {
  const { rules } = logicFor({ game });
  const choices = fc.infiniteStream(fc.noBias(fc.nat(9999)));
  return fc
    .tuple(fc.string({ minLength: 1, unit: 'grapheme' }), deals, choices)
    .map(([seed, [options, seats], picks]) => {
      const record = JSON.parse(JSON.stringify(newRecord(rules, seed, options, seats)));
      for (let state = rules.start(options, seats); !state.over && record.moves.length < MOST_MOVES;) {
        const legal = rules.legalMoves(state);
        record.moves.push(legal[picks.next().value % legal.length]);
        state = rules.play(state, record.moves.at(-1), seed);
      }
      return record;
    });
}

export const anyGame = fc.oneof(...GAME_IDS.map((id) => randomGames(id)));

/** A player's data, for a review: nothing is kept. */
export const NO_DATA = { cached: (_key, make) => make() };
