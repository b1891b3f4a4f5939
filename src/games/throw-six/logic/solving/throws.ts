import { sum } from '../../../../core/numbers.js';
import { STEP, type HouseRules } from '../house-rules.js';
import { perRules } from '../per-rules.js';
import { FACES, keepsOf } from '../scoring.js';

/**
 * What a throw of some number of dice can bring, as a tree in flat lists, because the solver's time is all spent
 * reading them. A node is a keep. The throws that end at it offer that keep and those on the way to it, so throws that
 * offer the same keeps share the work of choosing among them. Node 0 is the root, and parents come first.
 */
export interface ThrowTree {
  bustChance: number;
  /** The chance of a throw from which all the dice must be kept. */
  forcedChance: number;
  parents: Int32Array;
  steps: Int32Array;
  diceLeft: Int32Array;
  /** The chance of the throws that end at each node. */
  chances: Float64Array;
}

interface Handful {
  faces: number[];
  ways: number;
}

/** Every different handful of `count` dice with no face below `lowest`, and the number of orders it can fall in. */
function handfuls(count: number, lowest: number): Handful[] {
  if (count === 0) return [{ faces: [], ways: 1 }];
  return FACES.filter((face) => face >= lowest).flatMap((face) =>
    handfuls(count - 1, face).map((rest) => {
      const faces = [face, ...rest.faces];
      return { faces, ways: (rest.ways * count) / faces.filter((other) => other === face).length };
    }),
  );
}

function treeOf(rules: HouseRules, count: number, richestOnly: boolean): ThrowTree {
  const nodes = [{ parent: 0, steps: 0, diceLeft: count, ways: 0, children: new Map<number, number>() }];
  for (const { faces, ways } of handfuls(count, 1)) {
    const all = keepsOf(rules, faces);
    const keeps = all.filter(
      (keep) => !richestOnly || keep === all.find((other) => other.faces.length === keep.faces.length),
    );
    let at = 0;
    for (const { faces: kept, points } of keeps.sort((a, b) => a.faces.length - b.faces.length)) {
      const [{ children }, key] = [nodes[at]!, points + kept.length];
      const node = { parent: at, steps: points / STEP, diceLeft: count - kept.length, ways: 0, children: new Map() };
      if (!children.has(key)) children.set(key, nodes.push(node) - 1);
      at = children.get(key)!;
    }
    nodes[at]!.ways += ways;
  }
  const chances = Float64Array.from(nodes, ({ ways }) => ways / FACES.length ** count);
  return {
    bustChance: chances[0]!,
    forcedChance: sum(nodes.map(({ parent, diceLeft }, at) => (parent === 0 && diceLeft === 0 ? chances[at]! : 0))),
    parents: Int32Array.from(nodes, ({ parent }) => parent),
    steps: Int32Array.from(nodes, ({ steps }) => steps),
    diceLeft: Int32Array.from(nodes, ({ diceLeft }) => diceLeft),
    chances,
  };
}

/**
 * Whether the richest keep of each size is always the best of them. It is not where more points can be worse: before a
 * last round, or where reaching the least that may be banked takes away the throw after all six have scored.
 */
function isRicherBetter({ lastRound, allSix, opening, minimum }: HouseRules): boolean {
  return !lastRound && !(allSix === 'bank' && opening + minimum > 0);
}

const trees = perRules((): ThrowTree[] => []);

/** Worked out from the game's own scoring, when first wanted. */
export function throwTree(rules: HouseRules, dice: number): ThrowTree {
  return (trees(rules)[dice] ??= treeOf(rules, dice, isRicherBetter(rules)));
}
