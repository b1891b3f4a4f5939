import { number } from '../../text/format.js';

/** The same text in the digits of the locale, with no grouping, for a key or for a box that is typed into. */
export const localDigits = (text: string): string => text.replace(/\d/g, (digit) => number(Number(digit)));
