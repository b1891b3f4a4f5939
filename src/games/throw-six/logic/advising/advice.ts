import { checkList, checkObject, checkWhole, refuse } from '../../../../core/check.js';
import { weighPlays } from './coach.js';
import { checkRules, STEP, type GivenRules } from '../house-rules.js';
import { choiceBetween, type Choice } from './plays.js';
import { TARGETS, type Then } from '../rules.js';
import { DICE, FACES, keepsOf } from '../scoring.js';
import type { WinTableSource } from '../solving/win-table.js';

const MAX_IN_HAND = 1_000_000;
const MAX_LEADERS_SCORE = 100_000;

/** A throw in a game for two, as the player to move sees it. */
export interface ThrowSixPosition {
  rules: GivenRules;
  target: number;
  /** Banked points. A player with none has yet to open. */
  score: number;
  /** Under `lastRound` it may be the target or more, and then this is the last turn. */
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

function checkPosition(value: unknown): Choice {
  const position = checkObject('position', value);
  const rules = checkRules('rules', position.rules);
  if (rules.bustPenalty > 0)
    refuse('rules.bustPenalty', '0, since with a penalty there is no exact chance of winning', rules.bustPenalty);
  const target = checkWhole('target', position.target, TARGETS.min, TARGETS.max, TARGETS.step);
  const score = checkWhole('score', position.score, 0, target - STEP, STEP);
  const most = rules.lastRound ? MAX_LEADERS_SCORE : target - STEP;
  return {
    ...choiceBetween(rules, target, score, checkWhole('opponentScore', position.opponentScore, 0, most, STEP)),
    inHand: checkWhole('inHand', position.inHand, 0, MAX_IN_HAND, STEP),
    dice: checkList('dice', position.dice, 1, DICE).map((face, at) => checkWhole(`dice[${at}]`, face, 1, FACES.length)),
  };
}

export async function advise(position: ThrowSixPosition, winTableFor: WinTableSource): Promise<ThrowSixAdvice[]> {
  const choice = checkPosition(position);
  if (keepsOf(choice.rules, choice.dice).length === 0) return [];
  return (await weighPlays(choice, winTableFor)).map(({ keep, then, value }) => ({ keep, then, win: value }));
}
