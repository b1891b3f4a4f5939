import { sum } from '../../../../core/numbers.js';
import { choicesAfterKeep } from '../standings.js';
import type { Throws } from './throws.js';
import { weighThrow, type Lines } from './weigh-throw.js';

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
  throwing(inHand: number, handful: number): number;
}

/** So much in hand that, with ordinary dice, what happens beyond it changes no figure. */
export function farBeyond({ trees, all }: Throws): number {
  return 500 + 4 * Math.max(...trees[all]!.steps);
}

/**
 * The worth of having just set dice aside, by a level of points and the handful left: a place. Every keep adds points, so
 * solving the levels from the top down solves a turn exactly. A worth is kept as a line, `base + risk × bust`, where `risk`
 * is the chance of ending in a bust: for as long as the best choices stay the same, it holds whatever a bust is worth.
 */
export class Levels {
  #lines: Lines;

  /** At the top level, where points no longer matter, a player who may stand does so, for `topWorth`. */
  constructor(
    private readonly throws: Throws,
    top: number,
    topWorth: number,
  ) {
    const { rules, trees, all } = throws;
    const bases = new Float64Array((top + 1) * all).fill(topWorth, top * all);
    const risks = new Float64Array(bases.length);
    this.#lines = { top, bases, risks, weighed: { worth: 0.5, risk: 0.5 } };
    if (rules.allSix !== 'throw') return;
    // Six dice are thrown until they are a bust, or not all of them have to be kept.
    const { bustChance, left, made, chances } = trees[all]!;
    const risk = bustChance / (1 - sum(Array.from(made, (offer, at) => (left[offer] === 0 ? chances[at]! : 0))));
    risks[top * all] = risk;
    bases[top * all] = (1 - risk) * topWorth;
  }

  /** That of the last `throwing`. */
  get risk(): number {
    return this.#lines.weighed.risk;
  }

  throwing(level: number, handful: number, bust: number): number {
    weighThrow(this.throws, this.#lines, level, handful, bust);
    return this.#lines.weighed.worth;
  }

  /**
   * Says whether to stand. The levels above must have been solved. `hasEnough` says that this one reaches the least
   * that may be banked.
   */
  solvePlace(level: number, left: number, stand: number, hasEnough: boolean, bust: number): boolean {
    const { rules, all } = this.throws;
    const { mayStand, dice } = choicesAfterKeep(rules, left, hasEnough);
    const worth = dice > 0 ? this.throwing(level, left || all, bust) : -Infinity;
    const stands = mayStand && stand >= worth;
    this.#lines.risks[level * all + left] = stands ? 0 : this.risk;
    this.#lines.bases[level * all + left] = stands ? stand : worth - this.risk * bust;
    return stands;
  }

  solve(level: number, stand: number, hasEnough: boolean, bust: number): void {
    for (let left = 0; left < this.throws.all; left++) this.solvePlace(level, left, stand, hasEnough, bust);
  }
}

/** `risk` is the chance of a bust from the turn's first throw on. */
export function solveTurn(throws: Throws, stakes: Stakes): Turn & { risk: number } {
  const { bust, standing, least } = stakes;
  const top = Math.max(stakes.top, least);
  const levels = new Levels(throws, top, standing(top));
  for (let inHand = top - 1; inHand > 0; inHand--) levels.solve(inHand, standing(inHand), inHand >= least, bust);
  // A throw that cannot bust must not beat standing on a win by a rounding error.
  const throwing = (inHand: number, handful: number): number =>
    Math.min(levels.throwing(inHand, handful, bust), standing(top));
  throwing(0, throws.all);
  return { standing, throwing, risk: levels.risk };
}
