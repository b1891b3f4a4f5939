import { capitalise, diceCount, number, percent } from '../../../ui/words/format.js';
import type { MoveWords } from '../../commentary.js';
import { nameKeep } from './dice-names.js';
import { rulesOf, type HouseRules } from '../logic/house-rules.js';
import { bustChance } from '../logic/solving/odds.js';
import { facesKept, OPENING_MOVE, playsOf, type Play, type ThrowSixState } from '../logic/rules.js';

const DICE_IN_WORDS = ['', 'one die', 'two dice', 'three dice', 'four dice', 'five dice', 'six dice'];

export function nameMove(rules: HouseRules, move: string): string {
  if (move === OPENING_MOVE) return 'throw six dice';
  const keep = nameKeep(rules, facesKept(move));
  return move.endsWith('stand') ? `keep ${keep}, then stand` : `keep ${keep}, then throw`;
}

function reason(rules: HouseRules, inHand: number, best: Play, other: Play): string {
  const points = ({ keep }: Play): string => number(inHand + keep.points);
  const risk = ({ dice }: Play): string => percent(bustChance(rules, dice));
  const throwing = (play: Play): string => `throwing ${diceCount(play.dice)} busts ${risk(play)} of the time`;
  const extra = other.keep.points - best.keep.points;
  if (best.then === 'stand' && other.then === 'throw')
    return extra < 0
      ? `Standing at ${points(best)} beats keeping only ${points(other)} and throwing ${diceCount(other.dice)}`
      : capitalise(`${throwing(other)}, too often to risk the ${points(best)} that standing keeps`);
  if (best.then === 'throw' && other.then === 'stand')
    return capitalise(`${throwing(best)}, and here that is a better bet than standing at ${points(other)}`);
  if (best.dice > other.dice) {
    const risks = capitalise(`${throwing(best)}, while throwing ${other.dice} busts ${risk(other)}`);
    return extra > 0 ? `${risks}, which matters more than another ${number(extra)} points` : risks;
  }
  if (extra < 0)
    return `Keeping ${nameKeep(rules, best.keep.faces)} makes ${points(best)} this turn, not ${points(other)}`;
  return `With the scores as they are, ${points(best)} this turn leaves a better position than ${points(other)}`;
}

function habit(best: Play, played: Play, { dice }: ThrowSixState): string {
  if (played.then === 'stand' && best.then === 'throw')
    return `You stand too early with ${DICE_IN_WORDS[dice.length - played.keep.faces.length || 6]}`;
  if (played.then === 'throw' && best.then === 'stand')
    return `You throw on with ${DICE_IN_WORDS[played.dice]} when you should stand`;
  return best.keep.points > played.keep.points
    ? 'You leave points on the table'
    : 'You keep too many dice, which leaves too few to throw';
}

/** Words for the moves of a game that passed through these states. */
export function moveWords(states: readonly ThrowSixState[]): MoveWords {
  const rules = rulesOf(states[0]!.rules);
  const playAt = (step: number, move: string): Play => playsOf(states[step]!).find((play) => play.move === move)!;
  return {
    name: (move) => nameMove(rules, move),
    reason: (step, best, other) => reason(rules, states[step]!.inHand, playAt(step, best), playAt(step, other)),
    habit: (step, best, played) => habit(playAt(step, best), playAt(step, played), states[step]!),
  };
}
