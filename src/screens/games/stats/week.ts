import { weekdayOf } from '../../../core/calendar.js';
import { firstWeekday } from '../../../text/dates.js';

/** 0 for the day that begins a week where the player is. */
export const placeInWeek = (day: number): number => (weekdayOf(day) + 8 - firstWeekday()) % 7;
