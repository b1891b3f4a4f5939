/** Play for the most points a turn in the long run. The method is in docs/solver.md. */
import { STEP } from '../house-rules.js';
import { finishingPlay, throwsAt, type Choice } from '../advising/choice.js';
import { hasLoaded } from '../loaded.js';
import { BUSTS_FOR_PENALTY, leastFor, needOf } from '../standings.js';
import type { Throws } from './throws.js';
import { farBeyond, solveTurn, type Stakes, type Turn } from './turn.js';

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

/** The stakes of a turn in which nothing counts past `most` points. */
export function stakesUpTo(most: number, least: number): Stakes {
  return { bust: 0, standing: (steps) => Math.min(pointsOf(steps), most), least: least / STEP, top: most / STEP };
}

/** For a player who has opened or, given the average of one who has, for a player who has not. */
function solvePlan(throws: Throws, stakes: Stakes, perTurnOnceOpened?: number): Plan {
  const { rules, all } = throws;
  let starts = Array.from({ length: rules.bustPenalty > 0 ? BUSTS_FOR_PENALTY : 1 }, () => 0);
  for (let round = 1; ; round++) {
    const busts = [...starts.slice(1), starts[0]! - rules.bustPenalty];
    const turns = busts.map((bust) => solveTurn(throws, { ...stakes, bust }));
    // With these choices, from each start until a bank or the penalty: the points, the turns, and the chance of the latter.
    const ahead = [{ points: -rules.bustPenalty, count: 0, risk: 1 }];
    for (let run = turns.length - 1; run >= 0; run--) {
      const [{ throwing, risk }, next] = [turns[run]!, ahead[0]!];
      const points = throwing(0, all) + risk * (next.points - busts[run]!);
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

const plans = new WeakMap<Throws, Map<string, Plan>>();

/** Loaded dice can make a turn all but endless, so with them nothing counts past `most`, which is the target. */
export function planFor(throws: Throws, least: number, most = Infinity): Plan {
  const [known, key] = [plans.get(throws) ?? plans.set(throws, new Map()).get(throws)!, `${least} ${most}`];
  if (!known.has(key)) {
    const { minimum } = throws.rules;
    const stakes = { ...stakesUpTo(most, least), top: Math.min(most / STEP, farBeyond(throws)) };
    known.set(key, solvePlan(throws, stakes, least > minimum ? planFor(throws, minimum, most).perTurn : undefined));
  }
  return known.get(key)!;
}

/** A turn valued by the points that it brings on average, less any handicap that it leaves. */
export function turnForLongRun(choice: Choice): Turn {
  const { rules, standings, seat, hand } = choice;
  const [throws, least] = [throwsAt(choice), leastFor(rules, standings, seat)];
  // With a win in hand, throwing on earns nothing past the target, so it is never worth more than banking.
  if (!rules.lastRound && finishingPlay(choice))
    return { ...solveTurn(throws, stakesUpTo(needOf(standings, seat), least)), standing: pointsOf };
  return planFor(throws, least, hand && hasLoaded(hand.set) ? standings.target : Infinity).turns[
    standings.bustRuns[seat]!
  ]!;
}
