import { number } from '../../../text/format.js';
import type { HouseRules } from '../logic/house-rules.js';
import { leastFor, needOf, penaltyFor, type Standings } from '../logic/standings.js';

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
      `Last round: it takes ${number(need)} to beat ${number(standings.scores[standings.finish.leader]!)}.`,
    shortfall(rules, standings, seat, points),
    run && (penalty ? `Two busts in a row: a third costs ${number(penalty)}.` : 'One bust in a row.'),
  ]
    .filter(Boolean)
    .join(' ');
}

const MORE_ALIKE = {
  double: '',
  add: 'Each die past three alike adds the triple again.',
  fixed: 'Four alike are 1,000, five 2,000 and six 3,000.',
  none: 'More than three alike earn no bonus.',
};

/** What banking the points that are needed does, under rules with a last round. */
export const finishing = ({ finish }: Standings): string =>
  finish ? 'Stand to lead!' : 'Standing starts the last round.';

/** What house rules add to the usual ones. */
export function houseLines({ moreOfAKind, allSix, opening, minimum, bustPenalty, lastRound }: HouseRules): string {
  return [
    MORE_ALIKE[moreOfAKind],
    opening > minimum && `It takes ${number(opening)} to stand the first time.`,
    minimum && `It always takes ${number(minimum)} to stand.`,
    opening + minimum && allSix === 'bank' && 'Short of that, all six are thrown again.',
    bustPenalty && `A third bust in a row costs ${number(bustPenalty)}.`,
    lastRound &&
      'Once someone reaches the target, everyone else has one last turn. The highest score wins, and a tie goes to whoever was there first.',
  ]
    .filter(Boolean)
    .join(' ');
}
