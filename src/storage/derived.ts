import { RESULT_VERSION } from '../core/result-versions.js';
import { resultsOf, type Scoring } from '../core/results.js';
import type { Replayed } from '../core/rules.js';
import { awaitsFirstMove, type StoredGame } from './stored-game.js';

type Derived = Pick<StoredGame, 'record' | 'results' | 'resultVersion' | 'untouched' | 'friend'>;

/** The fields of a stored game that follow from its record. */
export function derivedFrom(scoring: Scoring, played: Replayed, ownSeat?: number): Derived {
  const friend = ownSeat !== undefined && resultsOf(scoring, played, 1 - ownSeat)[0]?.initials;
  return {
    record: played.record,
    results: resultsOf(scoring, played, ownSeat),
    resultVersion: RESULT_VERSION,
    untouched: awaitsFirstMove(played.states),
    ...(friend && { friend }),
  };
}
