import type { HouseRules } from '../house-rules.js';
import { DICE } from '../scoring.js';
import { choicesAfterKeep } from '../standings.js';
import { throwTree, type ThrowTree } from './throws.js';

/** What each end of a turn is worth. Points are counted in steps. */
export interface Stakes {
  bust: number;
  standing(inHand: number): number;
  /** The least that may be banked. */
  least: number;
  /** More in hand than this is valued as this much. */
  top: number;
}

/** A solved turn: what each choice is worth when every later one is the best. */
export interface Turn {
  standing(inHand: number): number;
  throwing(inHand: number, dice: number): number;
}

/** So much in hand that what happens beyond it changes no figure. */
export function farBeyond(rules: HouseRules): number {
  return 500 + 4 * Math.max(...throwTree(rules, DICE).steps);
}

/** For each node of a tree, the best worth on the way to it and the place of that worth. No tree has more nodes. */
const bestWorths = new Float64Array(1024).fill(-Infinity);
const bestPlaces = new Int32Array(1024);

/**
 * The worth of having just set dice aside, by a level of points and the dice left. Every keep adds points, so solving
 * the levels from the top down solves a turn exactly. A worth is kept as a line, `base + risk × bust`, where `risk` is
 * the chance of ending in a bust: for as long as the best choices stay the same, it holds whatever a bust is worth.
 */
export class Levels {
  /** The risk of the last `throwing`. */
  risk = 0;

  #bases: Float64Array;
  #risks: Float64Array;
  #trees: ThrowTree[];

  /** At the top level, where points no longer matter, a player who may stand does so, for `topWorth`. */
  constructor(
    private readonly rules: HouseRules,
    private readonly top: number,
    topWorth: number,
  ) {
    this.#trees = Array.from({ length: DICE }, (_, at) => throwTree(rules, at + 1));
    this.#bases = new Float64Array((top + 1) * DICE).fill(topWorth, top * DICE);
    this.#risks = new Float64Array(this.#bases.length);
    if (rules.allSix !== 'throw') return;
    // Six dice are thrown until they are a bust, or not all of them have to be kept.
    const { bustChance, forcedChance } = this.#trees[DICE - 1]!;
    const risk = bustChance / (1 - forcedChance);
    this.#risks[top * DICE] = risk;
    this.#bases[top * DICE] = (1 - risk) * topWorth;
  }

  throwing(level: number, dice: number, bust: number): number {
    const { bustChance, parents, steps, diceLeft, chances } = this.#trees[dice - 1]!;
    const bases = this.#bases;
    const risks = this.#risks;
    const { top } = this;
    let total = bustChance * bust;
    let risk = bustChance;
    for (let node = 1; node < parents.length; node++) {
      const reached = level + steps[node]!;
      const parent = parents[node]!;
      let place = (reached < top ? reached : top) * DICE + diceLeft[node]!;
      let worth = bases[place]! + risks[place]! * bust;
      if (worth < bestWorths[parent]!) {
        worth = bestWorths[parent]!;
        place = bestPlaces[parent]!;
      }
      bestWorths[node] = worth;
      bestPlaces[node] = place;
      total += chances[node]! * worth;
      risk += chances[node]! * risks[place]!;
    }
    this.risk = risk;
    return total;
  }

  /**
   * Says whether to stand. The levels above must have been solved. `hasEnough` says that this one reaches the least
   * that may be banked.
   */
  solvePlace(level: number, left: number, stand: number, hasEnough: boolean, bust: number): boolean {
    const { mayStand, dice } = choicesAfterKeep(this.rules, left, hasEnough);
    const worth = dice > 0 ? this.throwing(level, dice, bust) : -Infinity;
    const stands = mayStand && stand >= worth;
    this.#risks[level * DICE + left] = stands ? 0 : this.risk;
    this.#bases[level * DICE + left] = stands ? stand : worth - this.risk * bust;
    return stands;
  }

  solve(level: number, stand: number, hasEnough: boolean, bust: number): void {
    for (let left = 0; left < DICE; left++) this.solvePlace(level, left, stand, hasEnough, bust);
  }
}

/** `risk` is the chance of a bust from the turn's first throw on. */
export function solveTurn(rules: HouseRules, stakes: Stakes): Turn & { risk: number } {
  const { bust, standing, least } = stakes;
  const top = Math.max(stakes.top, least);
  const levels = new Levels(rules, top, standing(top));
  for (let inHand = top - 1; inHand > 0; inHand--) levels.solve(inHand, standing(inHand), inHand >= least, bust);
  // A throw that cannot bust must not beat standing on a win by a rounding error.
  const throwing = (inHand: number, dice: number): number =>
    Math.min(levels.throwing(inHand, dice, bust), standing(top));
  throwing(0, DICE);
  return { standing, throwing, risk: levels.risk };
}
