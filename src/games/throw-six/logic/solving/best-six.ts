/** Chooses the set that brings the most points a turn. The search is explained in docs/solver.md. */
import { checkList, checkObject, checkWhole } from '../../../../core/check.js';
import { groupBy } from '../../../../core/group-by.js';
import { addAt } from '../../../../core/numbers.js';
import { checkRules, STEP, type GivenRules, type HouseRules } from '../house-rules.js';
import { chanceOf, checkDie, checkTakesLoaded, kindOf, ORDINARY, ORDINARY_SET, type Die } from '../loaded.js';
import { TARGETS } from '../rules.js';
import { DICE, FACES, WILD } from '../scoring.js';
import { stakesUpTo } from './long-run.js';
import { listThrows } from './throws.js';
import { solveTurn } from './turn.js';
import type { Work } from './work.js';

export const MOST_SETS_TRIED = 200;
const MOST_OWNED = 1000;
/** How many of the first guesses are improved, one die at a time. */
const CLIMBS = 3;

export interface Bag {
  rules: GivenRules;
  /** Nothing counts past it. */
  target: number;
  /** Ordinary dice are always to hand. */
  owned: readonly Die[];
}

export interface BestSix {
  dice: Die[];
  /** With the best play for points, by someone who has opened. */
  pointsPerTurn: number;
  /** The chance that such a turn ends in a bust. */
  bust: number;
  /** The points a turn that it brings over ordinary dice. */
  gain: number;
  /** Every possible set was tried. */
  isExact: boolean;
}

/** A set, as how many it has of each kind. */
type Counts = number[];

/** Every set of `size` dice, from this kind on. */
function* allSets(most: Counts, size: number, from = 0): Generator<Counts, void, void> {
  if (size === 0) return yield most.map(() => 0);
  for (let kind = from; kind < most.length; kind++)
    for (let count = 1; count <= Math.min(size, most[kind]!); count++)
      for (const rest of allSets(most, size - count, kind + 1)) yield rest.with(kind, count);
}

class Search {
  /** For each kind, a die and how many there are. Ordinary ones come first. */
  #dice: Die[];
  #most: Counts;
  #tried = new Map<string, { counts: Counts; points: number; bust: number }>();

  constructor(
    private readonly rules: HouseRules,
    private readonly target: number,
    owned: readonly Die[],
  ) {
    const kinds = [...groupBy([...ORDINARY_SET, ...owned], kindOf).values()];
    this.#dice = kinds.map(([die]) => die!);
    this.#most = kinds.map(({ length }) => Math.min(DICE, length));
  }

  #setOf(counts: Counts): Die[] {
    return counts.flatMap((count, kind) => Array<Die>(count).fill(this.#dice[kind]!));
  }

  /** These sets, best first. Of equals, the earlier. */
  *#ranked(sets: Counts[]): Work<Counts[]> {
    for (const counts of sets) {
      if (this.#tried.has(counts.join())) continue;
      const throws = yield* listThrows(this.rules, this.#setOf(counts));
      const { throwing, risk } = solveTurn(throws, stakesUpTo(this.target, this.rules.minimum));
      this.#tried.set(counts.join(), { counts, points: throwing(0, throws.all), bust: risk });
    }
    return sets.toSorted((a, b) => this.#tried.get(b.join())!.points - this.#tried.get(a.join())!.points);
  }

  /** Takes the dice that do best by a rough measure. */
  #filled(measure: (die: Die) => number): Counts {
    const counts = this.#most.map(() => 0);
    let left = DICE;
    for (const kind of [...counts.keys()].sort((a, b) => measure(this.#dice[b]!) - measure(this.#dice[a]!)))
      left -= counts[kind] = Math.min(left, this.#most[kind]!);
    return counts;
  }

  /** Dice that favour one face do well together, though no one of them would improve another set. */
  #guesses(): Counts[] {
    const favouring = (...faces: number[]): Counts =>
      this.#filled((die) => [WILD, ...faces].reduce((chance, face) => chance + chanceOf(die, face), 0));
    const guesses = [favouring(1, 5), favouring(1, 1, 5), favouring(WILD, 1), ...FACES.map((face) => favouring(face))];
    return [...new Map(guesses.map((counts) => [counts.join(), counts])).values()];
  }

  /** Changes one die at a time, for as long as that helps. */
  *#climb(counts: Counts): Work<Counts> {
    const spare = [...counts.keys()].filter((kind) => counts[kind]! < this.#most[kind]!);
    const swaps = counts.flatMap((count, out) =>
      count > 0 ? spare.map((kind) => addAt(addAt(counts, out, -1), kind, 1)) : [],
    );
    const [best] = yield* this.#ranked([counts, ...swaps]);
    return best === counts ? counts : yield* this.#climb(best!);
  }

  *run(mostTried: number): Work<BestSix> {
    let sets: Counts[] = [];
    for (const counts of allSets(this.#most, DICE)) if (sets.push(counts) > mostTried) break;
    const isExact = sets.length <= mostTried;
    if (!isExact) {
      const guesses = (yield* this.#ranked(this.#guesses())).slice(0, CLIMBS);
      sets = [];
      for (const guess of guesses) sets.push(yield* this.#climb(guess));
    }
    const ordinary = this.#filled((die) => Number(die === ORDINARY));
    const [best] = yield* this.#ranked([ordinary, ...sets]);
    const { points, bust } = this.#tried.get(best!.join())!;
    const dice = this.#setOf(best!).map((die) => [...die]);
    return {
      dice: dice.reverse(),
      pointsPerTurn: points,
      bust,
      gain: points - this.#tried.get(ordinary.join())!.points,
      isExact,
    };
  }
}

/** Throws an error that names the field for a bad die, or for rules that cannot take loaded dice. */
export function chooseBestSix(bag: Bag, mostTried = MOST_SETS_TRIED): Work<BestSix> {
  const given = checkObject('bag', bag);
  const rules = checkRules('rules', given.rules);
  checkTakesLoaded('rules', rules);
  const target = checkWhole('target', given.target, STEP, TARGETS.max, STEP);
  const owned = checkList('owned', given.owned, 0, MOST_OWNED).map((die, at) => checkDie(`owned[${at}]`, die));
  return new Search(rules, target, owned).run(mostTried);
}
