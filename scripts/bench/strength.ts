/** Plays each regular against `perfect`. It fails if a card does not say what was measured. */
import { LEVELS, type Level, type Seat } from '../../src/core/record.js';
import { newRecord } from '../../src/core/rules.js';
import { STRENGTHS } from '../../src/games/regulars/cast.js';
import { throwSixRules } from '../../src/games/throw-six/logic/rules.js';
import { DUEL_LEVELS, twentyThreeRules } from '../../src/games/twenty-three/logic/rules.js';
import { meanOf, percent, playDice } from './matches.js';

const GAMES = 40_000;
const TARGET = 5000;
const WORTHS = { won: 1, drawn: 0.5, lost: 0, ended: 0 };

const CONTESTS = [
  {
    name: 'classic',
    rules: throwSixRules,
    options: { rules: 'classic', target: TARGET },
    levels: LEVELS,
    card: STRENGTHS.throwSix,
  },
  {
    name: 'tavern',
    rules: throwSixRules,
    options: { rules: 'tavern', target: TARGET },
    levels: ['easy', 'steady'] as const,
  },
  { name: 'duel', rules: twentyThreeRules, options: {}, levels: DUEL_LEVELS, card: STRENGTHS.duel },
];

async function playMatch({ name, rules, options, card }: (typeof CONTESTS)[number], level: Level): Promise<void> {
  const seats = ['perfect' as const, level].map((each): Seat => ({ kind: 'computer', level: each }));
  const worths: number[] = [];
  for (let game = 0; game < GAMES; game++) {
    const record = newRecord(rules, `${name} ${game}`, { ...options, first: game % 2, coached: false }, seats);
    worths.push(WORTHS[(await playDice(record)).at(-1)!.outcomes[1]!]);
  }
  const { mean, margin } = meanOf(worths);
  const isWrong = card && card[level] !== Math.round(100 * mean);
  if (isWrong) process.exitCode = 1;
  console.log(
    `${name.padEnd(8)} ${level.padEnd(9)} ${percent(mean)} ± ${percent(margin)}`,
    isWrong ? `WRONG: its card says ${card[level]}` : '',
  );
}

export async function run(): Promise<void> {
  console.log(`${GAMES} games a pairing, starts alternating, Throw Six to ${TARGET}. This takes some minutes.`);
  console.log('Win rate against perfect, a draw counting half, with its 95% interval:');
  for (const contest of CONTESTS)
    for (const level of contest.levels) if (level !== 'perfect') await playMatch(contest, level);
}
