/** What has been practised. It is a setting, so that backups hold it. */
export const PRACTICE_KEY = 'practice';

/** For each position that has been tried, by its key: whether it has been got right. */
export type Progress = Map<string, boolean>;

/** Whatever is not progress is passed over. */
export function progressIn(value: unknown): Progress {
  const entries = value instanceof Object && !Array.isArray(value) ? Object.entries(value) : [];
  return new Map(entries.filter((entry): entry is [string, boolean] => typeof entry[1] === 'boolean'));
}

/** Everything that either has tried. What either got right stays right. */
export function mergeProgress(stored: unknown, incoming: unknown): Record<string, boolean> {
  const merged = progressIn(stored);
  for (const [key, right] of progressIn(incoming)) merged.set(key, right || !!merged.get(key));
  return Object.fromEntries(merged);
}
