/** What turns are worth in the long run, for a review that has no chance of winning to go by. */
import type { HouseRules } from '../house-rules.js';
import { ORDINARY_SET } from '../loaded.js';
import { leastFor, type Standings } from '../standings.js';
import { planFor } from './long-run.js';
import { throwsOf } from './throws.js';

/** With ordinary dice. */
export function pointsPerTurn(rules: HouseRules): number {
  return planFor(throwsOf(rules, ORDINARY_SET), rules.minimum).perTurn;
}

/** What a run of busts, or having yet to open, takes from a seat's turns to come. */
export function handicapOf(rules: HouseRules, standings: Standings, seat: number): number {
  return -planFor(throwsOf(rules, ORDINARY_SET), leastFor(rules, standings, seat)).starts[standings.bustRuns[seat]!]!;
}
