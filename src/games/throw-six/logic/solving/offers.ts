/** The keeps that each throw offers. They depend on which dice are alike, and not on their weights. */
import { STEP, type HouseRules } from '../house-rules.js';
import { perRules } from '../per-rules.js';
import { FACES, pointsFor, WILD } from '../scoring.js';
import { shared, type Work } from './work.js';

/** The dice of one kind in a set. */
export interface Shape {
  count: number;
  hasWild: boolean;
}

/** How some dice of one kind can fall. */
export interface Fall {
  faces: number[];
  /** The number of orders that it can fall in. */
  ways: number;
}

/**
 * An offer is all the keeps that a throw allows. Each is one keep, or the better of two earlier offers, so throws share
 * the work of choosing. Offer 0 is a bust. A handful is some of the set's dice: how many of each kind, as the digits of
 * a number with the first kind lowest. A throw is numbered in the same way, by the fall of each kind.
 */
export interface Offers {
  /** By kind. */
  falls: Fall[][];
  /** By handful: the numbers of its throws. */
  throws: number[][];
  /** By throw. */
  offerOf: Int32Array;
  /** By offer. One keep has a negative first: its steps. Its second is then the handful that it takes. */
  firsts: number[];
  seconds: number[];
}

/** No keep is worth this many steps. */
const MOST_STEPS = 1024;
const THROWS_AT_ONCE = 512;

/** Fewest dice first, from none. */
function fallsOf({ count, hasWild }: Shape): Fall[] {
  const falls: Fall[] = [{ faces: [], ways: 1 }];
  for (const { faces, ways } of falls)
    for (const face of faces.length < count ? [...(hasWild ? [WILD] : []), ...FACES] : []) {
      const [more, alike] = [[...faces, face], faces.filter((other) => other === face).length + 1];
      if (face >= (faces.at(-1) ?? WILD)) falls.push({ faces: more, ways: (ways * more.length) / alike });
    }
  return falls;
}

/** By throw: the values of each kind's fall, combined. */
export function byThrow(values: number[][], combine: (a: number, b: number) => number): Float64Array {
  return values.slice(1).reduce((before, own) => {
    const all = new Float64Array(before.length * own.length);
    own.forEach((value, fall) => {
      for (let at = 0; at < before.length; at++) all[fall * before.length + at] = combine(before[at]!, value);
    });
    return all;
  }, Float64Array.from(values[0]!));
}

/** What one die of each kind adds to the number of a handful. */
export function stridesOf(shapes: readonly Shape[]): number[] {
  return shapes.map((_, kind) => shapes.slice(0, kind).reduce((stride, { count }) => stride * (count + 1), 1));
}

/**
 * Whether the richest way to keep a handful is always the best. It is not where more points can be worse: before a
 * last round, or where reaching the least that may be banked takes away the throw after all six have scored.
 */
function isRicherBetter({ lastRound, allSix, opening, minimum }: HouseRules): boolean {
  return !lastRound && !(allSix === 'bank' && opening + minimum > 0);
}

/** Makes each different offer once. Its name has a character for each keep, by handful and then by steps. */
class OfferList {
  firsts = [0];
  seconds = [0];
  #names = [''];
  #named = new Map<string, number>();
  #pairs = new Map<number, number>();

  constructor(private readonly richestOnly: boolean) {}

  #offer(name: string, first: number, second: number): number {
    if (this.#named.has(name)) return this.#named.get(name)!;
    this.firsts.push(first);
    this.seconds.push(second);
    return this.#named.set(name, this.#names.push(name) - 1).get(name)!;
  }

  keep(handful: number, steps: number): number {
    return this.#offer(String.fromCharCode(handful * MOST_STEPS + steps), -steps, handful);
  }

  either(a: number, b: number): number {
    if (a === 0 || b === 0 || a === b) return a || b;
    const pair = a * 2 ** 20 + b;
    return this.#pairs.get(pair) ?? this.#pairs.set(pair, this.#offer(this.#merged(a, b), a, b)).get(pair)!;
  }

  #merged(a: number, b: number): string {
    const [one, other, size] = [this.#names[a]!, this.#names[b]!, this.richestOnly ? MOST_STEPS : 1];
    const keeps: number[] = [];
    for (let [here, there] = [0, 0]; here < one.length || there < other.length;) {
      const takesOne = there === other.length || (here < one.length && one[here]! < other[there]!);
      const keep = takesOne ? one.charCodeAt(here++) : other.charCodeAt(there++);
      if (Math.floor(keep / size) === Math.floor((keeps.at(-1) ?? -1) / size)) keeps.pop();
      keeps.push(keep);
    }
    return String.fromCharCode(...keeps);
  }
}

/** By fall: how far back lies each fall that has one die fewer. */
function stepsBack(falls: readonly Fall[]): number[][] {
  const places = new Map(falls.map(({ faces }, at) => [faces.join(), at]));
  return falls.map(({ faces }, at) =>
    [...new Set(faces)].map((face) => at - places.get(faces.toSpliced(faces.indexOf(face), 1).join())!),
  );
}

function* listOffers(rules: HouseRules, shapes: readonly Shape[]): Work<Offers> {
  const [falls, strides, list] = [shapes.map(fallsOf), stridesOf(shapes), new OfferList(isRicherBetter(rules))];
  const total = (valueOf: (fall: Fall, kind: number) => number): Float64Array =>
    byThrow(
      falls.map((own, kind) => own.map((fall) => valueOf(fall, kind))),
      (a, b) => a + b,
    );
  const handfuls = total(({ faces }, kind) => faces.length * strides[kind]!);
  // A digit in base 7 counts each face, whichever dice show it.
  const tallies = total(({ faces }) => faces.reduce((tally, face) => tally + 7 ** face, 0));
  const facesIn = (tally: number): number[] =>
    [WILD, ...FACES].flatMap((face) => Array<number>(Math.floor(tally / 7 ** face) % 7).fill(face));
  const [offerOf, throws, points] = [new Int32Array(handfuls.length), [] as number[][], new Map<number, number>()];

  // First each throw offers only to keep all of it.
  for (let at = 0; at < offerOf.length; at++) {
    const [tally, handful] = [tallies[at]!, handfuls[at]!];
    const isNew = !points.has(tally);
    if (isNew) points.set(tally, pointsFor(rules, facesIn(tally)) ?? 0);
    if (points.get(tally)) offerOf[at] = list.keep(handful, points.get(tally)! / STEP);
    (throws[handful] ??= []).push(at);
    if (isNew || at % THROWS_AT_ONCE === 0) yield 0;
  }
  // Then, kind by kind, whatever it offers with one of those dice left out.
  let stride = 1;
  for (const back of falls.map(stepsBack)) {
    for (let at = 0; at < offerOf.length; at++) {
      for (const step of back[Math.floor(at / stride) % back.length]!)
        offerOf[at] = list.either(offerOf[at]!, offerOf[at - step * stride]!);
      if (at % THROWS_AT_ONCE === 0) yield 0;
    }
    stride *= back.length;
  }
  return { falls, throws, offerOf, firsts: list.firsts, seconds: list.seconds };
}

const listed = perRules(() => new Map<string, () => Work<Offers>>());

/** Worked out from the game's own scoring, when first wanted. */
export function offersFor(rules: HouseRules, shapes: readonly Shape[]): Work<Offers> {
  const [known, key] = [listed(rules), shapes.map(({ count, hasWild }) => `${count}${hasWild ? 'w' : ''}`).join()];
  if (!known.has(key)) known.set(key, shared(listOffers(rules, shapes)));
  return known.get(key)!();
}
