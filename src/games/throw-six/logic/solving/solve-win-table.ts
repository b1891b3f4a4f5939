/** Solves a game for two. The method, and why it is quick, are in docs/solver.md. */
import { STEP, type HouseRules } from '../house-rules.js';
import { DICE } from '../scoring.js';
import { farBeyond, Levels } from './turn.js';
import { cellOf, chanceAfterTurn, leastAt, type WinTable } from './win-table.js';

/** A chance too small to change any figure. */
const NEGLIGIBLE = 1e-9;
/** A Newton step that moves the log-odds by less than this is the last, since its own error is far smaller. */
const SETTLED = 4e-3;
const MAX_ROUNDS = 50;
/** For how many cells a place that is sure to be reached keeps its choices. It is longer for rarer ones. */
const WAIT = { usual: 0.2, afterAllSix: 0.95 };
/** Best play changes faster near the end, so waits are shorter where the two needs add up to less than this. */
const MIDDLE_GAME = 180;

const logOdds = (chance: number): number => Math.log(chance / (1 - chance));
const inRange = (chance: number): number => Math.min(1 - 1e-15, Math.max(1e-300, chance));

/** By steps: the best chance of banking that many in one turn, for as far as there is any. */
function chasesFor(rules: HouseRules, least: number): Float64Array {
  // The goal stays at one level and the start moves away from it, so only the levels near the start ever change.
  const goal = farBeyond(rules);
  const levels = new Levels(rules, goal + least + 1, 1);
  const chances = [1];
  for (let start = goal - 1; start >= 0 && chances.at(-1)! > NEGLIGIBLE; start--) {
    for (let inHand = least + 1; inHand > 0; inHand--)
      levels.solve(start + inHand, Number(start + inHand >= goal), inHand >= least, 0);
    chances.push(levels.throwing(start, DICE, 0));
  }
  return Float64Array.from(chances);
}

/**
 * My turns against one score of the opponent's. A level is my score if I banked now, so the turns from all my scores
 * share their levels, and differ only in what a bust is worth.
 */
class TurnsAgainst {
  #levels: Levels;
  /** By place: my need when it was last solved. */
  #solvedAt: Int16Array;
  /** By place: the worth of a bust at which standing was best. It is then best at any lower one too. */
  #stoodAt: Float32Array;

  constructor(
    private readonly rules: HouseRules,
    private readonly winTable: WinTable,
    private readonly theirNeed: number,
    /** By place, counted from my score: for how many of my needs it keeps its choices. */
    private readonly waits: Float64Array,
  ) {
    // A lead matters for as long as I may get that far and they may yet pass it.
    const { opened } = winTable.chases;
    let lead = 0;
    while ((opened[lead] ?? 0) * (opened[theirNeed + lead] ?? 0) > NEGLIGIBLE) lead++;
    const top = winTable.size + Math.max(lead, leastAt(rules, winTable, winTable.size));
    this.#levels = new Levels(rules, top, chanceAfterTurn(winTable, winTable.size - top, theirNeed));
    this.#solvedAt = new Int16Array(top * DICE).fill(-(2 ** 15));
    this.#stoodAt = new Float32Array(top * DICE).fill(-1);
  }

  /** My chance at the start of a turn, as a line in what a bust is worth that touches it at `bust`. */
  solve(myNeed: number, bust: number): { base: number; risk: number } {
    const { winTable, theirNeed, waits } = this;
    const [levels, solvedAt, stoodAt] = [this.#levels, this.#solvedAt, this.#stoodAt];
    const [start, least] = [winTable.size - myNeed, leastAt(this.rules, winTable, myNeed)];
    const patience = Math.min(1, (myNeed + theirNeed) / MIDDLE_GAME);
    for (let place = solvedAt.length - 1; place >= (start + 1) * DICE; place--) {
      const isShort = place < (start + least + 1) * DICE;
      if (!isShort && bust <= stoodAt[place]!) continue;
      const age = myNeed - solvedAt[place]!;
      if (!isShort && age > 0 && age < patience * waits[place - start * DICE]!) continue;
      const level = (place / DICE) | 0;
      const stand = chanceAfterTurn(winTable, winTable.size - level, theirNeed);
      const stands = levels.solvePlace(level, place % DICE, stand, level - start >= least, bust);
      solvedAt[place] = myNeed;
      stoodAt[place] = stands ? bust : -1;
    }
    const chance = levels.throwing(start, DICE, bust);
    return { base: chance - levels.risk * bust, risk: levels.risk };
  }
}

/** From the three cells before it, in log-odds, in which the win table is nearly flat. */
function guess(winTable: WinTable, mine: number, theirs: number): number {
  const at = (a: number, b: number): number => logOdds(winTable.chances[cellOf(winTable, a, b)]!);
  if (mine === 1 || theirs === 1)
    return mine + theirs === 2 ? 0.9 : winTable.chances[cellOf(winTable, mine - 1 || 1, theirs - 1 || 1)]!;
  return inRange(1 / (1 + Math.exp(at(mine - 1, theirs - 1) - at(mine - 1, theirs) - at(mine, theirs - 1))));
}

/** Two mirrored cells depend on each other, through a bust, and otherwise only on smaller needs. */
function solvePair(winTable: WinTable, turns: TurnsAgainst[], larger: number, smaller: number, settled: number): void {
  let [behind, ahead] = [guess(winTable, larger, smaller), guess(winTable, smaller, larger)];
  for (let round = 0, moved = Infinity; moved > settled && round < MAX_ROUNDS; round++) {
    const mine = turns[smaller]!.solve(larger, 1 - ahead);
    const theirs = larger === smaller ? mine : turns[larger]!.solve(smaller, 1 - behind);
    // Where the two lines cross.
    const next = inRange((mine.base + mine.risk * (1 - theirs.base - theirs.risk)) / (1 - mine.risk * theirs.risk));
    const mirror = inRange(theirs.base + theirs.risk * (1 - next));
    moved = Math.max(
      Math.abs(next - behind) / (next * (1 - next) + NEGLIGIBLE),
      Math.abs(mirror - ahead) / (mirror * (1 - mirror) + NEGLIGIBLE),
    );
    [behind, ahead] = [next, mirror];
  }
  winTable.chances[cellOf(winTable, larger, smaller)] = behind;
  winTable.chances[cellOf(winTable, smaller, larger)] = ahead;
}

/**
 * Yields the share that is done after each small piece of work, so that whoever runs it can pause or stop. A `haste`
 * of 0 takes no shortcut that costs accuracy, to measure those that do.
 */
export function* solveWinTable(rules: HouseRules, target: number, haste = 1): Generator<number, WinTable> {
  const size = target / STEP;
  const [none, reach] = [new Float64Array(), chasesFor(rules, rules.minimum / STEP)];
  yield 0;
  const unopened = rules.lastRound ? chasesFor(rules, Math.max(rules.minimum, rules.opening) / STEP) : none;
  const winTable = {
    size,
    chances: new Float64Array(size ** 2),
    chases: { unopened, opened: rules.lastRound ? reach : none },
  };
  const waits = new Float64Array((size + farBeyond(rules)) * DICE).map((_, place) => {
    const [inHand, left] = [Math.floor(place / DICE), place % DICE];
    const isAfterAllSix = left === 0 || (left === DICE - 1 && inHand > 2);
    return Math.min(
      2 ** 14,
      (haste * (isAfterAllSix ? WAIT.afterAllSix : WAIT.usual)) / Math.sqrt(reach[inHand] ?? NEGLIGIBLE),
    );
  });
  const turns: TurnsAgainst[] = [];
  for (let larger = 1, done = 0; larger <= size; larger++) {
    turns[larger] = new TurnsAgainst(rules, winTable, larger, waits);
    for (let smaller = 1; smaller <= larger; smaller++) {
      solvePair(winTable, turns, larger, smaller, haste * SETTLED + 1e-6);
      yield (2 * ++done) / (size * (size + 1));
    }
  }
  return winTable;
}
