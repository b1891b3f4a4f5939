/** What each handful of a set can bring, and how often. */
import { groupBy } from '../../../../core/group-by.js';
import type { HouseRules } from '../house-rules.js';
import { chanceOf, hasWild, idOfSet, kindOf, type DiceSet, type Die } from '../loaded.js';
import { perRules } from '../per-rules.js';
import { Recent } from '../recent.js';
import { byThrow, offersFor, stridesOf, type Offers, type Shape } from './offers.js';
import { finish, shared, type Work } from './work.js';

/**
 * The offers that one handful can meet, in flat lists, because the solver's time is all spent reading them. The single
 * keeps come first, and then each choice between two earlier offers.
 */
export interface ThrowTree {
  bustChance: number;
  /** By keep. */
  steps: Int32Array;
  /** By keep: the handful that it leaves. */
  left: Int32Array;
  /** By choice. */
  firsts: Int32Array;
  seconds: Int32Array;
  /** The offers that a throw makes, and how often. The rest are only parts of those. */
  made: Int32Array;
  chances: Float64Array;
}

/** A set of dice under some rules. Equal dice count as one kind, so with ordinary dice a handful is their number. */
export interface Throws {
  rules: HouseRules;
  /** The handful of all six. */
  all: number;
  /** By handful. */
  trees: ThrowTree[];
  handfulOf(dice: readonly Die[]): number;
}

export const offersIn = ({ steps, firsts }: ThrowTree): number => steps.length + firsts.length;

const SETS_IN_MEMORY = 6;

function treeOf({ throws, offerOf, firsts, seconds }: Offers, handful: number, chanceOfThrow: Float64Array): ThrowTree {
  const chances = new Float64Array(firsts.length);
  for (const at of throws[handful]!) chances[offerOf[at]!]! += chanceOfThrow[at]!;
  // Only what can be reached, since a face may have no weight.
  const [keeps, choices, places] = [[] as number[], [] as number[], new Int32Array(firsts.length)];
  for (let offer = firsts.length - 1; offer > 0; offer--) {
    if (chances[offer] === 0 && places[offer] === 0) continue;
    const isKeep = firsts[offer]! < 0;
    (isKeep ? keeps : choices).push(offer);
    if (!isKeep) places[firsts[offer]!] = places[seconds[offer]!] = 1;
  }
  const offers = [...keeps, ...choices.reverse()];
  offers.forEach((offer, place) => (places[offer] = place));
  const made = offers.filter((offer) => chances[offer]! > 0);
  return {
    bustChance: chances[0]!,
    steps: new Int32Array(keeps.map((keep) => -firsts[keep]!)),
    left: new Int32Array(keeps.map((keep) => handful - seconds[keep]!)),
    firsts: new Int32Array(choices.map((choice) => places[firsts[choice]!]!)),
    seconds: new Int32Array(choices.map((choice) => places[seconds[choice]!]!)),
    made: new Int32Array(made.map((offer) => places[offer]!)),
    chances: new Float64Array(made.map((offer) => chances[offer]!)),
  };
}

/** For a set that is wanted only once. */
export function* listThrows(rules: HouseRules, set: DiceSet): Work<Throws> {
  // In one order, so that sets of one shape share their offers.
  const kinds = [...groupBy(set, kindOf).values()]
    .map((dice): Shape & { die: Die } => ({ die: dice[0]!, count: dice.length, hasWild: hasWild(dice[0]!) }))
    .sort((a, b) => b.count - a.count || Number(b.hasWild) - Number(a.hasWild));
  const offers = yield* offersFor(rules, kinds);
  const chanceOfThrow = byThrow(
    kinds.map(({ die }, kind) =>
      offers.falls[kind]!.map(({ faces, ways }) => faces.reduce((chance, face) => chance * chanceOf(die, face), ways)),
    ),
    (a, b) => a * b,
  );
  const trees: ThrowTree[] = [];
  for (const handful of offers.throws.keys()) {
    trees.push(treeOf(offers, handful, chanceOfThrow));
    yield 0;
  }
  const strides = new Map(stridesOf(kinds).map((stride, kind) => [kindOf(kinds[kind]!.die), stride]));
  const handfulOf = (dice: readonly Die[]): number =>
    dice.reduce((handful, die) => handful + strides.get(kindOf(die))!, 0);
  return { rules, all: trees.length - 1, trees, handfulOf };
}

const listed = perRules(() => new Recent<() => Work<Throws>>(SETS_IN_MEMORY));

/** The first use of a set lists every throw, which takes a while. This can do it a little at a time. */
export function throwsWork(rules: HouseRules, set: DiceSet): Work<Throws> {
  const [recent, id] = [listed(rules), idOfSet(set)];
  return recent.keep(id, recent.get(id) ?? shared(listThrows(rules, set)))();
}

export const throwsOf = (rules: HouseRules, set: DiceSet): Throws => finish(throwsWork(rules, set));
