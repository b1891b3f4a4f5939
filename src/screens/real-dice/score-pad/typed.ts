/** Reads what people type into the score pad. Each fault is a sentence for them, and empty when there is none. */
import { STEP } from '../../../games/throw-six/logic/house-rules.js';
import { SHEET_LIMITS } from '../../../games/throw-six/logic/pad/sheet.js';
import { number } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { lengthFault } from '../../shell/players/player-changes.js';

export const NO_POINTS = 'Type the turn’s points, or tap Bust.';

export function nameFault(name: string): string {
  return name ? lengthFault(name) : 'Type a name that has a letter or a sign in it.';
}

export const seatedTwice = (name: string): string =>
  `There are two called ${named(name)}. Tell them apart with an initial.`;

export const targetFault = (points: number): string => pointsFault('The target', points, STEP, SHEET_LIMITS.target);

export function pointsFault(what: string, points: number, least: number, most: number): string {
  if (points < least || points > most) return `${what} must be from ${number(least)} to ${number(most)}.`;
  return points % STEP === 0 ? '' : `${what} must be a multiple of ${STEP}.`;
}

/** 0 is a bust, which is always allowed. `isFirst` says that `least` is the opening. */
export function turnFault(points: number, least: number, isFirst: boolean): string {
  const fault = pointsFault('A turn', points, 0, SHEET_LIMITS.turn);
  if (fault || points === 0 || points >= least) return fault;
  return isFirst ? `It takes ${number(least)} to get on the board.` : `It takes at least ${number(least)} to stand.`;
}
