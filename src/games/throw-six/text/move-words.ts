import { capitalise, diceCount, number, percent } from '../../../text/format.js';
import type { MoveWords } from '../../commentary.js';
import { nameKept, nameLook } from './dice-names.js';
import { choiceIn } from '../logic/advising/choice.js';
import { rulesOf } from '../logic/house-rules.js';
import { bustChance } from '../logic/solving/odds.js';
import { OPENING_MOVE, thrownBy, type Play } from '../logic/plays.js';
import { playsOf, type ThrowSixState } from '../logic/rules.js';
import { looksFor } from '../view/looks.js';

const DICE_IN_WORDS = ['', 'one die', 'two dice', 'three dice', 'four dice', 'five dice', 'six dice'];

function kept(state: ThrowSixState, play: Play): string {
  const lookOf = looksFor(state.loaded);
  return nameKept(choiceIn(state), play, (die) => nameLook(lookOf(die)));
}

function name(state: ThrowSixState, play: Play): string {
  if (play.move === OPENING_MOVE) return 'throw six dice';
  return play.then === 'stand' ? `keep ${kept(state, play)}, then stand` : `keep ${kept(state, play)}, then throw`;
}

/** The best play throws as many dice and keeps no more points, so it is better for which dice it throws. */
const differsInDice = (best: Play, other: Play): boolean =>
  best.dice > 0 && best.dice === other.dice && best.keep.points <= other.keep.points && !!best.loaded && best.dice < 6;

function reason(state: ThrowSixState, best: Play, other: Play): string {
  const [rules, { inHand }] = [rulesOf(state.rules), state];
  const points = ({ keep }: Play): string => number(inHand + keep.points);
  const risk = (play: Play): string => percent(bustChance(rules, thrownBy(play)));
  const throwing = (play: Play): string => `throwing ${diceCount(play.dice)} busts ${risk(play)} of the time`;
  const extra = other.keep.points - best.keep.points;
  if (best.then === 'stand' && other.then === 'throw')
    return extra < 0
      ? `Standing at ${points(best)} beats keeping only ${points(other)} and throwing ${diceCount(other.dice)}`
      : capitalise(`${throwing(other)}, too often to risk the ${points(best)} that standing keeps`);
  if (best.then === 'throw' && other.then === 'stand')
    return capitalise(`${throwing(best)}, and here that is a better bet than standing at ${points(other)}`);
  if (differsInDice(best, other))
    return risk(best) !== risk(other) && bustChance(rules, thrownBy(best)) < bustChance(rules, thrownBy(other))
      ? `Keeping ${kept(state, best)} leaves dice that bust ${risk(best)} of the time, not ${risk(other)}`
      : `Keeping ${kept(state, best)} leaves dice that score more`;
  if (best.loaded && best.dice > other.dice && bustChance(rules, thrownBy(best)) > bustChance(rules, thrownBy(other)))
    return `Keeping ${kept(state, best)} leaves dice that score more`;
  if (best.dice > other.dice) {
    const risks = capitalise(`${throwing(best)}, while throwing ${other.dice} busts ${risk(other)}`);
    return extra > 0 ? `${risks}, which matters more than another ${number(extra)} points` : risks;
  }
  if (extra < 0) return `Keeping ${kept(state, best)} makes ${points(best)} this turn, not ${points(other)}`;
  return `With the scores as they are, ${points(best)} this turn leaves a better position than ${points(other)}`;
}

function habit(best: Play, played: Play, { dice }: ThrowSixState): string {
  if (played.then === 'stand' && best.then === 'throw')
    return `You stand too early with ${DICE_IN_WORDS[dice.length - played.keep.faces.length || 6]}`;
  if (played.then === 'throw' && best.then === 'stand')
    return `You throw on with ${DICE_IN_WORDS[played.dice]} when you should stand`;
  if (differsInDice(best, played)) return 'You keep the die that you should throw again';
  return best.keep.points > played.keep.points
    ? 'You leave points on the table'
    : 'You keep too many dice, which leaves too few to throw';
}

/** Words for the moves of a game that passed through these states. */
export function moveWords(states: readonly ThrowSixState[]): MoveWords {
  const playAt = (step: number, move: string): Play => playsOf(states[step]!).find((play) => play.move === move)!;
  return {
    name: (move, step) => name(states[step]!, playAt(step, move)),
    reason: (step, best, other) => reason(states[step]!, playAt(step, best), playAt(step, other)),
    habit: (step, best, played) => habit(playAt(step, best), playAt(step, played), states[step]!),
  };
}
