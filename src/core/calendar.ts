/** Calendar dates as `YYYY-MM-DD` and as days since 1970. Plain arithmetic, so no time zone can shift them. */

const leapDaysBefore = (year: number): number =>
  Math.floor((year - 1) / 4) - Math.floor((year - 1) / 100) + Math.floor((year - 1) / 400);

export function monthLength(year: number, month: number): number {
  if (month === 2) return 28 + leapDaysBefore(year + 1) - leapDaysBefore(year);
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

export function partsOf(date: string): [year: number, month: number, day: number] {
  return date.split('-').map(Number) as [number, number, number];
}

export function isDate(value: unknown): value is string {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  const [year, month, day] = partsOf(value);
  return year >= 100 && month >= 1 && month <= 12 && day >= 1 && day <= monthLength(year, month);
}

/** Daily games are counted from the first day of 1970. A device's own date can be earlier, when its clock has reset. */
export function isDailyDate(value: unknown): value is string {
  return isDate(value) && value >= '1970';
}

export function dayNumber(date: string): number {
  const [year, month, day] = partsOf(date);
  let days = (year - 1970) * 365 + leapDaysBefore(year) - leapDaysBefore(1970) + day - 1;
  for (let earlier = 1; earlier < month; earlier++) days += monthLength(year, earlier);
  return days;
}

/** 0 for Monday. */
export function weekdayOf(day: number): number {
  return ((day % 7) + 10) % 7;
}

/** How many days in a row were played, up to today or yesterday. */
export function streakOf(dates: readonly string[], today: string): number {
  const played = new Set(dates.map(dayNumber));
  const now = dayNumber(today);
  // Someone who has flown west may already have played tomorrow.
  const last = [now + 1, now, now - 1].find((day) => played.has(day));
  let streak = 0;
  while (last !== undefined && played.has(last - streak)) streak++;
  return streak;
}
