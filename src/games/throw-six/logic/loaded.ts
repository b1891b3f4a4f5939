/** Weighted dice, and the set of six that each seat brings. */
import { checkList, checkObject, checkWhole, refuse } from '../../../core/check.js';
import { sum } from '../../../core/numbers.js';
import type { HouseRules } from './house-rules.js';
import { DICE, FACES, WILD } from './scoring.js';

/** Whole weights for the faces 1 to 6, and perhaps a seventh for the wild. */
export type Die = readonly number[];
/** Six dice. A die's place in its set is its identity through a turn. */
export type DiceSet = readonly Die[];
/** The sets of a game for two. */
export type Sets = readonly [DiceSet, DiceSet];

export const MAX_WEIGHT = 99;
const FEWEST_FACES = 3;
/** In the order of a die's weights. */
export const FACES_AND_WILD = [...FACES, WILD];
export const PLACES: readonly number[] = [...Array(DICE).keys()];

export const ORDINARY: Die = FACES.map(() => 1);
export const ORDINARY_SET: DiceSet = PLACES.map(() => ORDINARY);
export const ORDINARY_SETS: Sets = [ORDINARY_SET, ORDINARY_SET];

export const weightOf = (die: Die, face: number): number => die[FACES_AND_WILD.indexOf(face)] ?? 0;
export const chanceOf = (die: Die, face: number): number => weightOf(die, face) / sum(die);
export const facesOf = (die: Die): number[] => FACES_AND_WILD.filter((face) => weightOf(die, face) > 0);
export const hasWild = (die: Die): boolean => weightOf(die, WILD) > 0;
export const diceAt = (set: DiceSet, places: readonly number[]): Die[] => places.map((place) => set[place]!);

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));
const kinds = new WeakMap<Die, string>();

/** The same for dice that fall alike: their weights in lowest terms. */
export function kindOf(die: Die): string {
  if (kinds.has(die)) return kinds.get(die)!;
  const factor = die.reduce(commonFactor);
  const weights = (hasWild(die) ? die : die.slice(0, FACES.length)).map((weight) => weight / factor);
  return kinds.set(die, weights.join('.')).get(die)!;
}

export const dieOfKind = (kind: string): Die => kind.split('.').map(Number);
export const isLoaded = (die: Die): boolean => kindOf(die) !== kindOf(ORDINARY);
export const hasLoaded = (set: DiceSet): boolean => set !== ORDINARY_SET && set.some(isLoaded);
/** The same for sets that play alike, in whatever order. */
export const idOfSet = (set: DiceSet): string => set.map(kindOf).sort().join('-');
export const setWithId = (id: string): DiceSet => id.split('-').map(dieOfKind);

/** Why no game could be played with these weights. With a 1 or a 5 among three faces, every game ends. */
export function faultIn(die: Die): 'tooFewFaces' | 'neverScores' | undefined {
  const faces = facesOf(die);
  if (faces.length < FEWEST_FACES) return 'tooFewFaces';
  return faces.includes(1) || faces.includes(5) ? undefined : 'neverScores';
}

export function checkDie(name: string, value: unknown): Die {
  const weights = checkList(name, value, FACES.length, FACES_AND_WILD.length);
  const die = weights.map((weight, at) => checkWhole(`${name}[${at}]`, weight, 0, MAX_WEIGHT) || 0);
  const needs = { tooFewFaces: 'a die that can show three faces', neverScores: 'a die that can show a 1 or a 5' };
  const fault = faultIn(die);
  return fault ? refuse(name, needs[fault], die) : die;
}

export function checkSet(name: string, value: unknown): DiceSet {
  if (!Array.isArray(value) || value.length !== DICE) refuse(name, 'a list of six dice', value);
  return PLACES.map((place) => checkDie(`${name}[${place}]`, value[place]));
}

/** The sets as a page or a program gives them. One that is left out is ordinary. */
export interface GivenSets {
  mine?: DiceSet;
  theirs?: DiceSet;
}

export function checkSets(name: string, value: unknown): Sets {
  const given = checkObject(name, value);
  const setOf = (side: string): DiceSet => checkSet(`${name}.${side}`, given[side] ?? ORDINARY_SET);
  return [setOf('mine'), setOf('theirs')];
}

/** The rule that keeps banking the target from winning at once, or a turn from ending. Loaded dice need both. */
export function ruleAgainstLoaded(rules: HouseRules): 'lastRound' | 'bustPenalty' | 'allSix' | undefined {
  if (rules.lastRound) return 'lastRound';
  if (rules.bustPenalty > 0) return 'bustPenalty';
  return rules.allSix === 'throw' ? 'allSix' : undefined;
}

export function checkTakesLoaded(name: string, rules: HouseRules, seats = 2): void {
  if (seats !== 2) refuse('seats', 'two with loaded dice', seats);
  const field = ruleAgainstLoaded(rules);
  const allowed = { lastRound: 'false', bustPenalty: '0', allSix: 'bank or choose' };
  if (field) refuse(`${name}.${field}`, `${allowed[field]} with loaded dice`, rules[field]);
}
