/** Play for the most points a turn in the long run. The method is in docs/solver.md. */
import { STEP, type HouseRules } from '../house-rules.js';
import { perRules } from '../per-rules.js';
import { finishingPlay, type Choice } from '../advising/plays.js';
import { DICE } from '../scoring.js';
import { BUSTS_FOR_PENALTY, leastFor, needOf, type Standings } from '../standings.js';
import { farBeyond, solveTurn, type Turn } from './turn.js';

const MAX_ROUNDS = 30;

const pointsOf = (steps: number): number => steps * STEP;

/** Lists have one item for each length of a run of busts. */
interface Plan {
  /** The long-run average. */
  perTurn: number;
  turns: Turn[];
  /** The points by which a player starts ahead of one who has just banked. They are never above 0. */
  starts: number[];
}

/** For a player who has opened or, given the average of one who has, for a player who has not. */
function solvePlan(rules: HouseRules, least: number, perTurnOnceOpened?: number): Plan {
  const stakes = { standing: pointsOf, least: least / STEP, top: farBeyond(rules) };
  let starts = Array.from({ length: rules.bustPenalty > 0 ? BUSTS_FOR_PENALTY : 1 }, () => 0);
  for (let round = 1; ; round++) {
    const busts = [...starts.slice(1), starts[0]! - rules.bustPenalty];
    const turns = busts.map((bust) => solveTurn(rules, { ...stakes, bust }));
    // With these choices, from each start until a bank or the penalty: the points, the turns, and the chance of the latter.
    const ahead = [{ points: -rules.bustPenalty, count: 0, risk: 1 }];
    for (let run = turns.length - 1; run >= 0; run--) {
      const [{ throwing, risk }, next] = [turns[run]!, ahead[0]!];
      const points = throwing(0, DICE) + risk * (next.points - busts[run]!);
      ahead.unshift({ points, count: 1 + risk * next.count, risk: risk * next.risk });
    }
    const whole = ahead[0]!;
    const perTurn = perTurnOnceOpened ?? whole.points / whole.count;
    const first = perTurnOnceOpened === undefined ? 0 : (whole.points - perTurn * whole.count) / (1 - whole.risk);
    const better = starts.map((_, run) => ahead[run]!.points - perTurn * ahead[run]!.count + ahead[run]!.risk * first);
    if (round === MAX_ROUNDS || better.every((start, run) => Math.abs(start - starts[run]!) < 1e-7))
      return { perTurn, turns, starts };
    starts = better;
  }
}

const openedPlan = perRules((rules) => solvePlan(rules, rules.minimum));
const unopenedPlan = perRules((rules) => solvePlan(rules, rules.opening, pointsPerTurn(rules)));

function planFor(rules: HouseRules, standings: Standings, seat: number): Plan {
  return (leastFor(rules, standings, seat) > rules.minimum ? unopenedPlan : openedPlan)(rules);
}

export function pointsPerTurn(rules: HouseRules): number {
  return openedPlan(rules).perTurn;
}

/** What a run of busts, or having yet to open, takes from a seat's turns to come. */
export function handicapOf(rules: HouseRules, standings: Standings, seat: number): number {
  return -planFor(rules, standings, seat).starts[standings.bustRuns[seat]!]!;
}

/** Throwing on then earns nothing past the target, so it is never worth more than banking the win. */
function turnWithWinInHand(choice: Choice): Turn | undefined {
  const { rules, standings, seat } = choice;
  if (rules.lastRound || !finishingPlay(choice)) return undefined;
  const [need, least] = [needOf(standings, seat), leastFor(rules, standings, seat) / STEP];
  const standing = (steps: number): number => Math.min(pointsOf(steps), need);
  return { ...solveTurn(rules, { bust: 0, standing, least, top: need / STEP }), standing: pointsOf };
}

/** A turn valued by the points that it brings on average, less any handicap that it leaves. */
export function turnForLongRun(choice: Choice): Turn {
  const { rules, standings, seat } = choice;
  return turnWithWinInHand(choice) ?? planFor(rules, standings, seat).turns[standings.bustRuns[seat]!]!;
}
