import { number } from '../../ui/words/format.js';
import type { HouseRules } from './logic/house-rules.js';
import { leastFor, needOf, penaltyFor, type Standings } from './logic/standings.js';

/** Whether the rules ever give a situation to tell. */
export function hasSituations({ opening, minimum, lastRound, bustPenalty }: HouseRules): boolean {
  return lastRound || opening + minimum + bustPenalty > 0;
}

/** Why these points cannot be banked yet, or nothing. */
export function shortfall(rules: HouseRules, standings: Standings, seat: number, points: number): string {
  const least = leastFor(rules, standings, seat);
  if (points >= least) return '';
  const more = number(least - points);
  return least > rules.minimum ? `${more} more to get on the board.` : `${more} more to reach the minimum.`;
}

/** What house rules ask of the seat to move, with this much in hand. */
export function situation(rules: HouseRules, standings: Standings, seat: number, points: number): string {
  const [need, run, penalty] = [needOf(standings, seat), standings.bustRuns[seat], penaltyFor(rules, standings, seat)];
  return [
    standings.finish &&
      `Last round: bank ${number(need)} to beat ${number(standings.scores[standings.finish.leader]!)}.`,
    shortfall(rules, standings, seat, points),
    run && (penalty ? `Two busts in a row: a third costs ${number(penalty)}.` : 'One bust in a row.'),
  ]
    .filter(Boolean)
    .join(' ');
}
