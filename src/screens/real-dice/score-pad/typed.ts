/** Reads what people type into the score pad. Each fault is a sentence for them, and empty when there is none. */
import { STEP } from '../../../games/throw-six/logic/house-rules.js';
import { SHEET_LIMITS } from '../../../games/throw-six/logic/pad/sheet.js';
import * as m from '../../../text/areas/score-pad.js';
import { named } from '../../../text/names.js';
import { lengthFault } from '../../shell/players/player-changes.js';

export function nameFault(name: string): string {
  return name ? lengthFault(name) : m.nameIsBlank();
}

export const seatedTwice = (name: string): string => m.seatedTwice({ name: named(name) });

export const targetFault = (points: number): string => pointsFault('target', points, STEP, SHEET_LIMITS.target);

export function pointsFault(
  what: 'target' | 'turn' | 'yourScore' | 'theirScore',
  points: number,
  least: number,
  most: number,
): string {
  if (points < least || points > most) return m.pointsOutOfRange({ what, least, most });
  return points % STEP === 0 ? '' : m.pointsNotMultiple({ what, step: STEP });
}

/** 0 is a bust, which is always allowed. `isFirst` says that `least` is the opening. */
export function turnFault(points: number, least: number, isFirst: boolean): string {
  const fault = pointsFault('turn', points, 0, SHEET_LIMITS.turn);
  if (fault || points === 0 || points >= least) return fault;
  return isFirst ? m.shortOfOpening({ least }) : m.shortOfMinimum({ least });
}
