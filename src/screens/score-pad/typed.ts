/** Reads what people type into the score pad. Each fault is a sentence for them, and empty when there is none. */
import { STEP } from '../../games/throw-six/logic/house-rules.js';
import { SHEET_LIMITS } from '../../games/throw-six/logic/pad/sheet.js';
import { number } from '../../ui/words/format.js';

export const tidyName = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').trim();

/** The same for two ways of typing one name. */
export const keyOf = (name: string): string => name.toLocaleLowerCase();

export function nameFault(name: string, others: readonly string[]): string {
  if (!name) return 'Type a name.';
  if ([...name].length > SHEET_LIMITS.name) return `A name can have up to ${SHEET_LIMITS.name} characters.`;
  return others.map(keyOf).includes(keyOf(name))
    ? `There are two called ${name}. Tell them apart with an initial.`
    : '';
}

export function pointsFault(what: string, points: number, least: number, most: number): string {
  if (points % STEP !== 0) return `${what} must be a multiple of ${STEP}.`;
  return points >= least && points <= most ? '' : `${what} must be from ${number(least)} to ${number(most)}.`;
}

/** 0 is a bust, which is always allowed. `isFirst` says that `least` is the opening. */
export function turnFault(points: number, least: number, isFirst: boolean): string {
  const fault = pointsFault('A turn', points, 0, SHEET_LIMITS.turn);
  if (fault || points === 0 || points >= least) return fault;
  return isFirst ? `It takes ${number(least)} to get on the board.` : `It takes at least ${number(least)} to stand.`;
}
