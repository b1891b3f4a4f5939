import { sum } from '../../../src/core/numbers.js';
import { computerMove, reviewThrowSix } from './players.js';
import { computer, playOut } from './positions.js';

/**
 * The share of games that the first level wins, and three standard errors. Taking each game's luck out of its result
 * leaves the same average, with a small part of the spread.
 */
export async function winRate(games, rules, ...levels) {
  const worths = [];
  for (let game = 0; game < games; game++) {
    const options = { rules, target: 5000, first: game % 2 };
    const { record } = await playOut(`match ${game}`, options, levels.map(computer), computerMove);
    const { result, luck, start } = await reviewThrowSix(record, 0);
    worths.push(result - luck - start + 0.5);
  }
  const mean = sum(worths) / games;
  return { mean, margin: (3 * Math.sqrt(sum(worths.map((worth) => (worth - mean) ** 2)))) / games };
}
