const pad = (value: number, width = 2): string => String(value).padStart(width, '0');

/** As `YYYY-MM-DD`. */
export function dateOf(year: number, month: number, day: number): string {
  return `${pad(year, 4)}-${pad(month)}-${pad(day)}`;
}
