/** What a turn does to the scores. It is the same whether the dice are the app's or real ones. */
import { STEP, type HouseRules } from './house-rules.js';
import { DICE } from './scoring.js';

export const BUSTS_FOR_PENALTY = 3;

/** Lists have one item per seat. */
export interface Standings {
  target: number;
  /** Banked points. */
  scores: readonly number[];
  /** Whether the seat has ever banked. */
  opened: readonly boolean[];
  /** Busts in a row, under rules that have a penalty for them. */
  bustRuns: readonly number[];
  /** Once someone has banked the target: who is ahead, and the seats that have had their last turn. */
  finish?: { leader: number; done: readonly number[] };
}

export function startingStandings(target: number, seats: number): Standings {
  const all = <T>(value: T): T[] => Array.from({ length: seats }, () => value);
  return { target, scores: all(0), opened: all(false), bustRuns: all(0) };
}

/** The least that a seat may bank. */
export function leastFor({ opening, minimum }: HouseRules, { opened }: Standings, seat: number): number {
  return Math.max(minimum, opened[seat] ? 0 : opening);
}

/** The points that a seat must bank to reach the target or, in the last round, to pass the leader. */
export function needOf({ target, scores, finish }: Standings, seat: number): number {
  return (finish ? scores[finish.leader]! + STEP : target) - scores[seat]!;
}

/** What may follow a keep that leaves this many dice: standing, and a throw of how many, if any. */
export function choicesAfterKeep(
  { allSix }: HouseRules,
  left: number,
  hasEnough: boolean,
): { mayStand: boolean; dice: number } {
  return {
    mayStand: hasEnough && (left > 0 || allSix !== 'throw'),
    dice: left || (hasEnough && allSix === 'bank' ? 0 : DICE),
  };
}

/** The penalty that a bust would bring now. */
export function penaltyFor({ bustPenalty }: HouseRules, { bustRuns }: Standings, seat: number): number {
  return bustRuns[seat] === BUSTS_FOR_PENALTY - 1 ? bustPenalty : 0;
}

/** After a seat has banked these points, or with 0 gone bust. */
export function afterTurn(rules: HouseRules, before: Standings, seat: number, points: number): Standings {
  const { target } = before;
  const score = before.scores[seat]! + (points || -penaltyFor(rules, before, seat));
  const run = points > 0 || rules.bustPenalty === 0 ? 0 : (before.bustRuns[seat]! + 1) % BUSTS_FOR_PENALTY;
  const leads = points >= needOf(before, seat);
  const leader = leads ? seat : before.finish?.leader;
  return {
    target,
    scores: before.scores.with(seat, score),
    opened: before.opened.with(seat, before.opened[seat]! || points > 0),
    bustRuns: before.bustRuns.with(seat, run),
    ...(leader !== undefined && { finish: { leader, done: [...(before.finish?.done ?? []), seat] } }),
  };
}

/** The winner, once none of the seats that are `playing` is owed a turn. */
export function winnerOf(
  { lastRound }: HouseRules,
  { finish }: Standings,
  playing: readonly number[],
): number | undefined {
  return finish && (!lastRound || playing.every((seat) => finish.done.includes(seat))) ? finish.leader : undefined;
}
