import { diceAfterKeep, type RuleSet } from './rules.js';
import { DICE, FACES } from './scoring.js';
import { kindsOfThrow } from './throws.js';

/** What each end of a turn is worth. Points are counted in steps. */
export interface Stakes {
  bust: number;
  /** Must never fall as `inHand` grows. */
  standing(inHand: number): number;
  /** With this much in hand the player stands. Throwing on with more is valued as throwing on with this much. */
  enough: number;
}

/** A solved turn: what each choice is worth when every later one is the best. */
export interface Turn {
  standing(inHand: number): number;
  throwing(inHand: number, dice: number): number;
}

/** The kinds of one throw as flat lists, because the solver's time is all spent reading them. */
interface PackedThrow {
  all: number;
  busts: number;
  ways: Int32Array;
  /** Where each kind's choices end in `jumps`. */
  ends: Int32Array;
  /** How far each choice moves in a turn's list of worths. */
  jumps: Int32Array;
  /** The richest keep. */
  mostSteps: number;
}

const placeOf = (inHand: number, diceLeft: number): number => inHand * DICE + diceLeft;

function pack(dice: number): PackedThrow {
  const kinds = kindsOfThrow(dice);
  const scoring = kinds.filter((kind) => kind.choices.length > 0);
  const choices = scoring.flatMap((kind) => kind.choices);
  let end = 0;
  return {
    all: FACES.length ** dice,
    busts: kinds.find((kind) => kind.choices.length === 0)!.ways,
    ways: Int32Array.from(scoring, (kind) => kind.ways),
    ends: Int32Array.from(scoring, (kind) => (end += kind.choices.length)),
    jumps: Int32Array.from(choices, ({ steps, diceLeft }) => placeOf(steps, diceLeft)),
    mostSteps: Math.max(...choices.map(({ steps }) => steps)),
  };
}

const packed: PackedThrow[] = [];

export const packedThrow = (dice: number): PackedThrow => (packed[dice] ??= pack(dice));

function average(
  { all, busts, ways, ends, jumps }: PackedThrow,
  worths: Float64Array,
  from: number,
  bust: number,
): number {
  let total = busts * bust;
  let choice = 0;
  for (let kind = 0; kind < ways.length; kind++) {
    let best = 0;
    for (const end = ends[kind]!; choice < end; choice++) {
      const worth = worths[from + jumps[choice]!]!;
      if (worth > best) best = worth;
    }
    total += ways[kind]! * best;
  }
  return total / all;
}

/** Every keep adds points, so one pass from the most in hand down to the least solves the turn exactly. */
export function solveTurn(rules: RuleSet, { bust, standing, enough }: Stakes): Turn {
  const { mostSteps } = packedThrow(DICE);
  // The worth of having just set dice aside, by points in hand and dice left.
  const worths = new Float64Array(placeOf(enough + mostSteps + 1, 0));
  const throwing = (inHand: number, dice: number): number =>
    average(packedThrow(dice), worths, placeOf(Math.min(inHand, enough), 0), bust);

  for (let inHand = enough + mostSteps; inHand > 0; inHand--) {
    const stand = standing(inHand);
    for (let left = 0; left < DICE; left++) {
      const dice = inHand < enough ? diceAfterKeep(rules, left, 0) : 0;
      worths[placeOf(inHand, left)] = dice > 0 ? Math.max(stand, throwing(inHand, dice)) : stand;
    }
  }
  return { standing, throwing };
}
