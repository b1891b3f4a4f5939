/** The legal plays from a throw, and how a record writes them. */
import { ascending } from '../../../core/numbers.js';
import type { HouseRules } from './house-rules.js';
import { diceAt, kindOf, PLACES, type DiceSet, type Die } from './loaded.js';
import { DICE, keepsOf, type Keep } from './scoring.js';
import { choicesAfterKeep } from './standings.js';

export type Then = 'throw' | 'stand';

/** Loaded dice as they lie on the table: for each, its place in the set. */
export interface Hand {
  set: DiceSet;
  places: readonly number[];
}

export interface Play {
  move: string;
  keep: Pick<Keep, 'faces' | 'points'>;
  then: Then;
  /** How many dice it throws. */
  dice: number;
  /** With loaded dice: the place of each face that is kept, and the places and weights of those that it throws. */
  loaded?: { kept: readonly number[]; thrown: readonly number[]; dice: readonly Die[] };
}

export const OPENING_MOVE = 'throw';
/** In a move, the place of a loaded die follows its face. */
const PLACE_LETTERS = 'abcdef';

export function keepMove(faces: readonly number[], then: Then): string {
  return `${ascending(faces).join('')} ${then}`;
}

/** The faces that a move sets aside. */
export function facesKept(move: string): number[] {
  return [...move.replace(/\D/g, '')].map(Number);
}

interface Lying {
  face: number;
  place: number;
  kind: string;
}

/** Each different way to take these faces from sorted dice. Of equal dice, the first are taken. */
function waysToTake([face, ...faces]: readonly number[], dice: readonly Lying[]): Lying[][] {
  if (face === undefined) return [[]];
  return dice.flatMap((die, at) => {
    const isRepeat = dice[at - 1]?.face === face && dice[at - 1]!.kind === die.kind;
    return die.face !== face || isRepeat ? [] : waysToTake(faces, dice.slice(at + 1)).map((rest) => [die, ...rest]);
  });
}

/** A play with ordinary dice is one for each choice of loaded dice that show its faces. */
function withHand(play: Play, faces: readonly number[], { set, places }: Hand): Play[] {
  const dice = faces
    .map((face, at): Lying => ({ face, place: places[at]!, kind: kindOf(set[places[at]!]!) }))
    .sort((a, b) => a.face - b.face || (a.kind === b.kind ? a.place - b.place : a.kind < b.kind ? -1 : 1));
  const ways = waysToTake(play.keep.faces, dice).map((taken): Play => {
    const kept = taken.sort((a, b) => a.face - b.face || a.place - b.place).map(({ place }) => place);
    const thrown = play.dice === DICE ? PLACES : places.filter((place) => play.dice > 0 && !kept.includes(place));
    const written = taken.map(({ face, place }) => `${face}${PLACE_LETTERS[place]}`).join('');
    const move = written ? `${written} ${play.then}` : play.move;
    return { ...play, move, loaded: { kept, thrown, dice: diceAt(set, thrown) } };
  });
  return ways.sort((a, b) => (a.move < b.move ? -1 : 1));
}

/** Every legal play from a throw, or with no dice from the start of a turn. It takes `least` to stand. */
export function playsFrom(
  rules: HouseRules,
  dice: readonly number[],
  inHand: number,
  least: number,
  hand?: Hand,
): Play[] {
  if (hand) return playsFrom(rules, dice, inHand, least).flatMap((play) => withHand(play, dice, hand));
  if (dice.length === 0) return [{ move: OPENING_MOVE, keep: { faces: [], points: 0 }, then: 'throw', dice: DICE }];
  return keepsOf(rules, dice).flatMap((keep) => {
    const after = choicesAfterKeep(rules, dice.length - keep.faces.length, inHand + keep.points >= least);
    const play = (then: Then, count: number): Play => ({ move: keepMove(keep.faces, then), keep, then, dice: count });
    return [...(after.mayStand ? [play('stand', 0)] : []), ...(after.dice > 0 ? [play('throw', after.dice)] : [])];
  });
}

/** The dice that a play throws, or how many where they are ordinary. */
export const thrownBy = ({ loaded, dice }: Play): readonly Die[] | number => loaded?.dice ?? dice;
