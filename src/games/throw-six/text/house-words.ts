import * as m from '../../../text/areas/throw-six.js';
import type { HouseRules } from '../logic/house-rules.js';
import { leastFor, needOf, penaltyFor, type Standings } from '../logic/standings.js';

/** Why these points cannot be banked yet, or nothing. */
export function shortfall(rules: HouseRules, standings: Standings, seat: number, points: number): string {
  const least = leastFor(rules, standings, seat);
  if (points >= least) return '';
  const more = least - points;
  return least > rules.minimum ? m.shortOfOpening({ more }) : m.shortOfMinimum({ more });
}

/** What house rules ask of the seat to move, with this much in hand. */
export function situation(rules: HouseRules, standings: Standings, seat: number, points: number): string {
  const [need, run, penalty] = [needOf(standings, seat), standings.bustRuns[seat], penaltyFor(rules, standings, seat)];
  return [
    standings.finish && m.lastRoundNeed({ need, lead: standings.scores[standings.finish.leader]! }),
    shortfall(rules, standings, seat, points),
    run && (penalty ? m.twoBusts({ penalty }) : m.oneBust()),
  ]
    .filter(Boolean)
    .join(' ');
}

/** What banking the points that are needed does, under rules with a last round. */
export const finishing = ({ finish }: Standings): string => (finish ? m.standToLead() : m.standStartsLastRound());

/** What house rules add to the usual ones. */
export function houseLines({ moreOfAKind, allSix, opening, minimum, bustPenalty, lastRound }: HouseRules): string {
  return [
    moreOfAKind !== 'double' && m.ruleMoreAlike({ rule: moreOfAKind, four: 1000, five: 2000, six: 3000 }),
    opening > minimum && m.ruleOpening({ opening }),
    minimum && m.ruleMinimum({ minimum }),
    opening + minimum && allSix === 'bank' && m.ruleShortOfLeast(),
    bustPenalty && m.rulePenalty({ penalty: bustPenalty }),
    lastRound && m.ruleLastRound(),
  ]
    .filter(Boolean)
    .join(' ');
}
