/** Play for the most points in this turn. With no opening or penalty, that is also best in the long run. */
import { STEP } from '../house-rules.js';
import { perRules } from '../per-rules.js';
import { finishingPlay, type Choice } from '../advising/plays.js';
import { leastFor, needOf } from '../standings.js';
import { farBeyond, solveTurn, type Turn } from './turn.js';

export const pointsOf = (steps: number): number => steps * STEP;

const usualTurn = perRules((rules) =>
  solveTurn(rules, { bust: 0, standing: pointsOf, least: rules.minimum / STEP, top: farBeyond(rules) }),
);

/** Throwing on then earns nothing past the target, so it is never worth more than banking the win. */
export function turnWithWinInHand(choice: Choice): Turn | undefined {
  const { rules, standings, seat } = choice;
  if (rules.lastRound || !finishingPlay(choice)) return undefined;
  const [need, least] = [needOf(standings, seat), leastFor(rules, standings, seat) / STEP];
  const standing = (steps: number): number => Math.min(pointsOf(steps), need);
  return { ...solveTurn(rules, { bust: 0, standing, least, top: need / STEP }), standing: pointsOf };
}

export function turnForPoints(choice: Choice): Turn {
  return turnWithWinInHand(choice) ?? usualTurn(choice.rules);
}
