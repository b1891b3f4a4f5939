import { partsOf } from '../core/calendar.js';

export const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** "9 March 2025", or with `short` "9 Mar 2025". */
export function dateInWords(date: string, short = false): string {
  const [year, month, day] = partsOf(date);
  return `${day} ${MONTHS[month - 1]?.slice(0, short ? 3 : undefined)} ${year}`;
}
