/** Times the solver and Best six with loaded dice, against ordinary dice, and measures their errors on random ones. */
import { ok } from 'node:assert/strict';
import { drawsFor } from '../../src/core/draws.js';
import { shuffled } from '../../src/core/dice.js';
import { ascending } from '../../src/core/numbers.js';
import { CATALOGUE } from '../../src/games/throw-six/bag/bag.js';
import { PRESETS } from '../../src/games/throw-six/logic/house-rules.js';
import {
  faultIn,
  isLoaded,
  kindOf,
  ORDINARY_SET,
  setWithId,
  type Die,
} from '../../src/games/throw-six/logic/loaded.js';
import { TARGETS } from '../../src/games/throw-six/logic/rules.js';
import { chooseBestSix } from '../../src/games/throw-six/logic/solving/best-six.js';
import { finish } from '../../src/games/throw-six/logic/solving/work.js';
import { solveNow } from '../lib/solve-now.js';
import { errorOf, measure } from './solver.js';

const { tavern } = PRESETS;
const TARGET = 4000;
const [RANDOM_GAMES, BAGS] = [100, 10];

/** With the goal for each, in ordinary solves. */
const SETS: [name: string, id: string, goal: number][] = [
  ['three kinds', '10.1.1.1.1.1-10.1.1.1.1.1-4.1.4.1.4.1-4.1.4.1.4.1-1.1.1.1.1.1-1.1.1.1.1.1', 2],
  ['six kinds with a wild', '1.1.1.1.1.1-10.1.1.1.1.1-4.1.4.1.4.1-6.0.1.1.6.4-0.1.1.1.1.1.1-6.1.3.3.0.0', 10],
  [
    'the same, with every face possible',
    '1.2.3.4.5.6.2-5.1.1.1.2.3-4.3.1.1.2.3-2.1.1.1.6.2-7.2.2.2.2.4-1.4.1.4.1.4',
    10,
  ],
];

const PUBLISHED = CATALOGUE.flatMap(({ dice }) => dice.map(({ weights }) => weights)).filter(isLoaded);
const KINDS = [...new Map(PUBLISHED.map((die) => [kindOf(die), die])).values()];

const ordinarySolve = (): number => measure(() => solveNow(tavern, TARGETS.max)).seconds;

/** A machine's speed drifts, so each solve has an ordinary one beside it. */
function timeTables(): void {
  for (const [name, id, goal] of SETS) {
    const sets = [setWithId(id), ORDINARY_SET] as const;
    const runs = [1, 2, 3].map(() => ({
      ordinary: ordinarySolve(),
      ...measure(() => solveNow(tavern, TARGET, 1, sets)),
    }));
    const { ordinary, seconds, result } = runs.toSorted((a, b) => a.seconds / a.ordinary - b.seconds / b.ordinary)[1]!;
    console.log(
      `${name}: ${seconds.toFixed(1)} s, or ${(seconds / ordinary).toFixed(1)} ordinary solves for a goal of ${goal},`,
      `${runs[0]!.megabytes.toFixed(0)} MB of arrays, error ${errorOf(result, solveNow(tavern, TARGET, 0, sets)).toExponential(1)}`,
    );
  }
}

/** Each side has up to three kinds. Lopsided dice are the hardest on the shortcuts, so many weights are 0. */
function tryRandomGames(): void {
  const draw = drawsFor('loaded');
  const pick = <T>(items: readonly T[]): T => items[draw(items.length)]!;
  const anyDie = (): Die => {
    const most = pick([3, 10, 99]);
    const die = Array.from({ length: draw(5) > 0 ? 6 : 7 }, () => draw(draw(4) > 0 ? most + 1 : 2));
    return faultIn(die) ? anyDie() : die;
  };
  const anySet = (kinds = Array.from({ length: 1 + draw(3) }, anyDie)): Die[] => ORDINARY_SET.map(() => pick(kinds));
  const errors = Array.from({ length: RANDOM_GAMES }, () => {
    const rules = {
      ...PRESETS[pick(['classic', 'tavern', 'ten-thousand'] as const)],
      minimum: pick([0, 0, 300, 1000]),
    };
    const [target, sets] = [pick([1500, 2000, TARGET]), [anySet(), anySet()] as const];
    return errorOf(solveNow(rules, target, 1, sets), solveNow(rules, target, 0, sets));
  });
  console.log(`${RANDOM_GAMES} random games: the widest error is ${Math.max(...errors).toExponential(1)}`);
}

function tryBags(ordinary: number): void {
  const bagOf = (seed: number, kinds: number, size: number): Die[] => {
    const chosen = shuffled(KINDS, `bag ${seed}`).slice(0, kinds);
    return Array.from({ length: size }, (_, at) => chosen[at % kinds]!);
  };
  const choose = (owned: Die[], mostTried?: number): number =>
    finish(chooseBestSix({ rules: tavern, target: TARGET, owned }, mostTried)).pointsPerTurn;
  const seeds = [...Array(BAGS).keys()];
  const times = ascending(seeds.map((seed) => measure(() => choose(bagOf(seed, 12, 30))).seconds / ordinary));
  console.log(
    `Best six from 30 dice of 12 kinds: ${times[0]!.toFixed(1)} to ${times.at(-1)!.toFixed(1)} ordinary solves`,
  );
  const shares = seeds.map((seed) => choose(bagOf(seed, 8, 20)) / choose(bagOf(seed, 8, 20), Infinity));
  console.log(
    `From 20 of 8 kinds, the search has at least ${(100 * Math.min(...shares)).toFixed(2)}% of the best set's points`,
  );
  ok(Math.min(...shares) > 0.99);
}

export async function run(): Promise<void> {
  console.log(`Against ordinary dice to ${TARGET}. An ordinary solve is to ${TARGETS.max}. This takes ten minutes.`);
  timeTables();
  tryBags(ordinarySolve());
  tryRandomGames();
}
