/** The key of the setting that counts how often each word of the bank has been dealt. */
export const PLAYED_KEY = 'words-played';

/** Two sets of those counts, with the higher for each word. */
export function mergePlayed(stored: unknown, incoming: unknown): Record<string, number> {
  const counts = new Map(Object.entries((stored ?? {}) as Record<string, number>));
  for (const [word, times] of Object.entries(incoming ?? {})) {
    if (Number.isInteger(times)) counts.set(word, Math.max(times as number, counts.get(word) ?? 0));
  }
  return Object.fromEntries(counts);
}
