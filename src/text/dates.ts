import { partsOf } from '../core/calendar.js';
import { perLocale } from './format.js';

/** Puts a `YYYY-MM-DD` date into words. It is read as UTC and written as UTC, so no time zone can shift it. */
function dateFormat(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const format = perLocale((locale) => new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' }));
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

const momentFormat = perLocale(
  (locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }),
);

/** "9 Mar 2025, 14:05", where the player is. */
export const dayAndTime = (time: number): string => momentFormat().format(time);

type WithWeek = Intl.Locale & { weekInfo?: { firstDay: number }; getWeekInfo?(): { firstDay: number } };

/** From 1 for Monday to 7 for Sunday. Firefox cannot tell, and has Monday. */
export const firstWeekday = perLocale((tag) => {
  const locale: WithWeek = new Intl.Locale(tag);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
});
