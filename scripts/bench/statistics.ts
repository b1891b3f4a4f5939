/** The seeded statistical checks that are too slow for `npm test`. It stops at the first that fails. */
import { expect } from 'chai';
import { sum } from '../../src/core/numbers.js';
import { checkFairness } from '../../test/core/dice-fairness.js';
import { winRate } from '../../test/games/throw-six/matches.js';
import { computerMove, reviewThrowSix } from '../../test/games/throw-six/players.js';
import { computer, playOut } from '../../test/games/throw-six/positions.js';

/** The share of games that `perfect` wins against each level. */
const SHARES = { classic: { easy: 0.63, steady: 0.5086 }, tavern: { easy: 0.647, steady: 0.5272 } };
/** The share against `steady` is from 100,000 games, and has this error of its own. */
const SHARE_ERROR = 0.0031;
const GAMES = 200;

async function checkShares(): Promise<void> {
  for (const [rules, { easy, steady }] of Object.entries(SHARES)) {
    const weak = await winRate(GAMES, rules, 'perfect', 'easy');
    const strong = await winRate(GAMES, rules, 'perfect', 'steady');
    const level = await winRate(GAMES, rules, 'steady', 'steady');
    expect(weak.mean, `${rules}, perfect v easy`).to.be.closeTo(easy, weak.margin);
    expect(strong.mean, `${rules}, perfect v steady`).to.be.closeTo(steady, strong.margin + SHARE_ERROR);
    expect(level.mean, `${rules}, steady v steady`).not.to.be.closeTo(steady, strong.margin + SHARE_ERROR);
    console.log(`Perfect wins the reference share of ${rules} games, which steady does not`);
  }
}

async function checkLuck(): Promise<void> {
  const lucks = [];
  for (let game = 0; game < 2 * GAMES; game++) {
    const seats = [computer('easy'), computer('perfect')];
    const { record } = await playOut(`luck ${game}`, { rules: 'classic', target: 3000 }, seats, computerMove);
    lucks.push((await reviewThrowSix(record, 0)).luck);
  }
  const standardError = Math.sqrt(sum(lucks.map((luck) => luck ** 2))) / lucks.length;
  expect(sum(lucks) / lucks.length, 'average luck').to.be.closeTo(0, 3 * standardError);
  console.log('Luck averages nothing, even for a weak player');
}

export async function run(): Promise<void> {
  const it = (claim: string, check: () => void): void => {
    check();
    console.log(`Dice ${claim}`);
  };
  checkFairness(it, { throws: 600_000, loaded: 200 });
  await checkShares();
  await checkLuck();
}
