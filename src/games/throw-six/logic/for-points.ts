import { hasWinInHand, rankPlays, type Choice, type ValuedPlay } from './plays.js';
import type { RuleSet } from './rules.js';
import { DICE } from './scoring.js';
import { STEP } from './throws.js';
import { solveTurn, type Turn } from './turn.js';

/** Far beyond the most that is worth risking even on six dice. */
const NEVER_WORTH_RISKING = 25_000 / STEP;

const pointsOf = (steps: number): number => steps * STEP;

const turns: Partial<Record<RuleSet, Turn>> = {};

/** The turn that gets the most points on average, whatever the scores. */
export function turnForPoints(rules: RuleSet): Turn {
  return (turns[rules] ??= solveTurn(rules, { bust: 0, standing: pointsOf, enough: NEVER_WORTH_RISKING }));
}

export function pointsPerTurn(rules: RuleSet): number {
  return turnForPoints(rules).throwing(0, DICE);
}

/** With a win in hand, throwing on earns nothing past the target, so it is always worth less than banking the win. */
function turnWithWinInHand({ rules, need }: Choice): Turn {
  const standing = (steps: number): number => Math.min(pointsOf(steps), need);
  return { ...solveTurn(rules, { bust: 0, standing, enough: need / STEP }), standing: pointsOf };
}

/** Every legal play with the points that the turn then brings on average, best first. */
export function playsForPoints(choice: Choice): ValuedPlay[] {
  return rankPlays(choice, hasWinInHand(choice) ? turnWithWinInHand(choice) : turnForPoints(choice.rules));
}
