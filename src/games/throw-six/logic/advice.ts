import { checkList, checkObject, checkOneOf, checkWhole } from '../../../core/check.js';
import { RULE_SETS, TARGETS, type RuleSet, type Then } from './rules.js';
import { DICE, FACES } from './scoring.js';
import { STEP } from './throws.js';
import { playsToWin } from './to-win.js';

const MAX_IN_HAND = 1_000_000;

/** A throw in a game for two, as the player to move sees it. */
export interface ThrowSixPosition {
  rules: RuleSet;
  target: number;
  /** Banked points. */
  score: number;
  opponentScore: number;
  /** Points set aside earlier in this turn. */
  inHand: number;
  /** The throw to choose from. */
  dice: readonly number[];
}

export interface ThrowSixAdvice {
  keep: number[];
  then: Then;
  /** The chance of winning the game, with best play on both sides from here. */
  win: number;
}

function checkPosition(value: unknown): ThrowSixPosition {
  const position = checkObject('position', value);
  const rules = checkOneOf('rules', position.rules, RULE_SETS);
  const target = checkWhole('target', position.target, TARGETS.min, TARGETS.max, TARGETS.step);
  return {
    rules,
    target,
    score: checkWhole('score', position.score, 0, target - STEP, STEP),
    opponentScore: checkWhole('opponentScore', position.opponentScore, 0, target - STEP, STEP),
    inHand: checkWhole('inHand', position.inHand, 0, MAX_IN_HAND, STEP),
    dice: checkList('dice', position.dice, 1, DICE).map((face, at) => checkWhole(`dice[${at}]`, face, 1, FACES.length)),
  };
}

/** Every legal play, best first; none for a bust. Rejects an impossible position with an error that names the field. */
export async function adviseThrowSix(position: ThrowSixPosition): Promise<ThrowSixAdvice[]> {
  const { rules, target, score, opponentScore, inHand, dice } = checkPosition(position);
  const plays = await playsToWin({ rules, need: target - score, inHand, dice }, target - opponentScore);
  return plays.map(({ keep, then, value }) => ({ keep, then, win: value }));
}
