/** Times Throw Six advice, and the review of a long game. */
import { drawsFor } from '../../src/core/draws.js';
import { ascending } from '../../src/core/numbers.js';
import type { GameRecord, Seat } from '../../src/core/record.js';
import { newRecord } from '../../src/core/rules.js';
import { adviseThrowSix } from '../../src/games/throw-six/engine.js';
import { computerMove } from '../../src/games/throw-six/logic/advising/computer.js';
import { reviewThrowSix } from '../../src/games/throw-six/logic/advising/review.js';
import { TARGETS, throwSixRules } from '../../src/games/throw-six/logic/rules.js';
import { PRESETS, recorded, STEP, type Preset } from '../../src/games/throw-six/logic/house-rules.js';
import { winTablesFor } from '../../src/games/throw-six/solver/win-tables.js';

const WARM_UPS = 200;
const POSITIONS = 2000;
const REVIEWS = 100;

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

function summary(times: number[]): string {
  const sorted = ascending(times);
  const at = (share: number): string => `${sorted[Math.floor(share * sorted.length)]!.toFixed(2)} ms`;
  return `median ${at(0.5)}, 99th percentile ${at(0.99)}`;
}

/** The slowest case: the whole target is still needed, and the opponent's score differs so that no turn is reused. */
async function timeAdvice(rules: Preset, target: number, count: number): Promise<number[]> {
  const draw = drawsFor('advice', target);
  const times: number[] = [];
  for (let at = 0; at < count; at++) {
    const dice = Array.from({ length: 6 }, () => draw(6) + 1);
    const position = { rules, target, score: 0, opponentScore: (at * STEP) % target, inHand: 0, dice };
    times.push(await timeOf(() => adviseThrowSix(position)));
  }
  return times;
}

async function longGame(rules: Preset, seed: string): Promise<GameRecord> {
  const seat: Seat = { kind: 'computer', level: 'easy' };
  const options = { rules: recorded(PRESETS[rules]), target: TARGETS.max, coached: false };
  const record = newRecord(throwSixRules, seed, options, [seat, seat]);
  let state = throwSixRules.start(options, record.seats);
  while (!state.over) {
    const move = await computerMove(state, winTablesFor());
    record.moves.push(move);
    state = throwSixRules.play(state, move, seed)!;
  }
  return record;
}

export async function run(): Promise<void> {
  for (const rules of ['classic', 'tavern', 'farkle'] as const) {
    const [first] = await timeAdvice(rules, TARGETS.max, WARM_UPS);
    console.log(`${rules}: first advice, with getting the table, ${first!.toFixed(0)} ms`);
    for (const target of [TARGETS.min, 5000, TARGETS.max]) {
      console.log(`  advice to ${target}: ${summary(await timeAdvice(rules, target, POSITIONS))}`);
    }
    const times: number[] = [];
    for (let game = 0; game < REVIEWS; game++) {
      const record = await longGame(rules, `review ${game}`);
      times.push(await timeOf(() => reviewThrowSix(record, 0, winTablesFor())));
    }
    console.log(`  review of a game to ${TARGETS.max}: ${summary(times)}`);
  }
}
