import { diceAfterKeep, keepMove, type RuleSet, type Then, type ThrowSixState } from './rules.js';
import { keepsOf } from './scoring.js';
import { STEP } from './throws.js';
import type { Turn } from './turn.js';

/** What the player to move has before them. */
export interface Choice {
  rules: RuleSet;
  /** The points between their banked score and the target. */
  need: number;
  inHand: number;
  dice: readonly number[];
}

export interface ValuedPlay {
  move: string;
  keep: number[];
  then: Then;
  value: number;
}

export function choiceIn({ rules, target, scores, turn, inHand, dice }: ThrowSixState): Choice {
  return { rules, need: target - scores[turn]!, inHand, dice };
}

export function hasWinInHand({ need, inHand, dice }: Choice): boolean {
  const richest = keepsOf(dice)[0];
  return richest !== undefined && inHand + richest.points >= need;
}

/** Every legal play, best first. Among equals, standing comes before throwing and more points before fewer. */
export function rankPlays({ rules, inHand, dice }: Choice, turn: Turn): ValuedPlay[] {
  const stands: ValuedPlay[] = [];
  const throws: ValuedPlay[] = [];
  for (const { faces, points } of keepsOf(dice)) {
    const steps = (inHand + points) / STEP;
    const next = diceAfterKeep(rules, dice.length, faces.length);
    const play = (then: Then, value: number): ValuedPlay => ({
      move: keepMove(faces, then),
      keep: [...faces],
      then,
      value,
    });
    stands.push(play('stand', turn.standing(steps)));
    if (next > 0) throws.push(play('throw', turn.throwing(steps, next)));
  }
  return [...stands, ...throws].sort((a, b) => b.value - a.value);
}
