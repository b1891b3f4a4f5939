/** Solves a game for two. The method is in docs/solver.md. */
import { sum } from '../../../../core/numbers.js';
import { STEP } from '../house-rules.js';
import { hasLoaded, idOfSet } from '../loaded.js';
import { offersIn, throwsWork, type Throws } from './throws.js';
import { farBeyond, Levels } from './turn.js';
import { handfulsByPoints, NEGLIGIBLE, TurnsAgainst } from './turns-against.js';
import { cellOf, fromOtherSide, type Match, type WinTable } from './win-table.js';
import type { Work } from './work.js';

/** A Newton step that moves the log-odds by less than this is the last, since its own error is far smaller. */
const SETTLED = 4e-3;
const MAX_ROUNDS = 50;
/** The offers of two sets with about three kinds of die between them. */
const SLOW_COST = 7000;

const logOdds = (chance: number): number => Math.log(chance / (1 - chance));
const inRange = (chance: number): number => Math.min(1 - 1e-15, Math.max(1e-300, chance));

/** By steps, up to `goal`: the best chance of banking that many in one turn, for as far as there is any. */
function* chasesFor(throws: Throws, least: number, goal: number): Work<Float64Array> {
  // The goal stays at one level and the start moves away from it, so only the levels near the start ever change.
  const levels = new Levels(throws, goal + least + 1, 1);
  const chances = [1];
  for (let start = goal - 1; start >= 0 && chances.at(-1)! > NEGLIGIBLE; start--) {
    for (let inHand = least + 1; inHand > 0; inHand--)
      levels.solve(start + inHand, Number(start + inHand >= goal), inHand >= least, 0);
    chances.push(levels.throwing(start, throws.all, 0));
    yield 0;
  }
  return Float64Array.from(chances);
}

/** The win table from one side, and that side's turns by the other's need. */
interface Side {
  winTable: WinTable;
  against(theirNeed: number): TurnsAgainst;
}

function* sideOf(throws: Throws, winTable: WinTable, haste: number): Work<Side> {
  const { opening, minimum } = throws.rules;
  const levels = winTable.size + Math.max(winTable.chases.opened.length, opening / STEP, minimum / STEP);
  const reach = yield* chasesFor(throws, minimum / STEP, levels);
  const outlook = { handfuls: handfulsByPoints(throws, levels), reach, haste };
  const turns: TurnsAgainst[] = [];
  return { winTable, against: (need) => (turns[need] ??= new TurnsAgainst(throws, winTable, need, outlook)) };
}

/** From the three cells before it, in log-odds, in which the win table is nearly flat. */
function guess(winTable: WinTable, mine: number, theirs: number): number {
  const at = (a: number, b: number): number => logOdds(winTable.chances[cellOf(winTable, a, b)]!);
  if (mine === 1 || theirs === 1)
    return mine + theirs === 2 ? 0.9 : winTable.chances[cellOf(winTable, mine - 1 || 1, theirs - 1 || 1)]!;
  return inRange(1 / (1 + Math.exp(at(mine - 1, theirs - 1) - at(mine - 1, theirs) - at(mine, theirs - 1))));
}

/** The two sides' cells for one pair of needs depend on each other, through a bust, and otherwise on smaller needs. */
function solvePair(one: Side, other: Side, larger: number, smaller: number, settled: number): void {
  let [behind, ahead] = [guess(one.winTable, larger, smaller), guess(other.winTable, smaller, larger)];
  for (let round = 0, moved = Infinity; moved > settled && round < MAX_ROUNDS; round++) {
    const mine = one.against(smaller).solve(larger, 1 - ahead);
    const theirs = one === other && larger === smaller ? mine : other.against(larger).solve(smaller, 1 - behind);
    // Where the two lines cross.
    const next = inRange((mine.base + mine.risk * (1 - theirs.base - theirs.risk)) / (1 - mine.risk * theirs.risk));
    const mirror = inRange(theirs.base + theirs.risk * (1 - next));
    moved = Math.max(
      Math.abs(next - behind) / (next * (1 - next) + NEGLIGIBLE),
      Math.abs(mirror - ahead) / (mirror * (1 - mirror) + NEGLIGIBLE),
    );
    [behind, ahead] = [next, mirror];
  }
  one.winTable.chances[cellOf(one.winTable, larger, smaller)] = behind;
  other.winTable.chances[cellOf(other.winTable, smaller, larger)] = ahead;
}

/** A `haste` of 0 takes no shortcut that costs accuracy, to measure those that do. */
export function* solveWinTable({ rules, target, sets }: Match, haste = 1): Work<WinTable> {
  const [size, isEven] = [target / STEP, idOfSet(sets[0]) === idOfSet(sets[1])];
  const [throws, theirThrows] = [yield* throwsWork(rules, sets[0]), yield* throwsWork(rules, sets[1])];
  const goal = rules.lastRound ? farBeyond(throws) : 0;
  const chases = {
    unopened: yield* chasesFor(throws, Math.max(rules.minimum, rules.opening) / STEP, goal),
    opened: yield* chasesFor(throws, rules.minimum / STEP, goal),
  };
  const chances = new Float64Array(size ** 2);
  const winTable = { size, chances, theirChances: isEven ? chances : chances.slice(), chases };
  // The side that is slower to solve takes more of the shortcuts, and loaded dice that are quick take few.
  const [cost, theirCost] = [throws, theirThrows].map(({ trees }) => sum(trees.map(offersIn))) as [number, number];
  const share = haste / Math.max(cost + theirCost, sets.some(hasLoaded) ? SLOW_COST : 0);
  const mine = yield* sideOf(throws, winTable, share * cost);
  const theirs = isEven ? mine : yield* sideOf(theirThrows, fromOtherSide(winTable), share * theirCost);
  const settled = haste * SETTLED + 1e-6;
  for (let larger = 1, done = 0; larger <= size; larger++) {
    for (let smaller = 1; smaller <= larger; smaller++) {
      solvePair(mine, theirs, larger, smaller, settled);
      if (!isEven && smaller < larger) solvePair(theirs, mine, larger, smaller, settled);
      yield (2 * ++done) / (size * (size + 1));
    }
  }
  return winTable;
}
