import { partsOf } from '../../core/calendar.js';
import { lazily, LOCALE } from './format.js';

/** Puts a `YYYY-MM-DD` date into words. It is read as UTC and written as UTC, so no time zone can shift it. */
function dateFormat(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const format = lazily(() => new Intl.DateTimeFormat(LOCALE, { ...options, timeZone: 'UTC' }));
  return (date) => {
    const [year, month, day] = partsOf(date);
    const time = Date.UTC(year, month - 1, day);
    return Number.isNaN(time) ? '' : format().format(time);
  };
}

/** "9 March 2025". */
export const longDate = dateFormat({ dateStyle: 'long' });
/** "9 Mar 2025". */
export const shortDate = dateFormat({ dateStyle: 'medium' });
/** "9 Mar". */
export const dayAndMonth = dateFormat({ day: 'numeric', month: 'short' });
/** "March 2025". */
export const monthAndYear = dateFormat({ month: 'long', year: 'numeric' });
/** "S". */
export const weekdayLetter = dateFormat({ weekday: 'narrow' });

const momentFormat = lazily(() => new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' }));

/** "9 Mar 2025, 14:05", where the player is. */
export const dayAndTime = (time: number): string => momentFormat().format(time);
