import { isEarlierId } from './players/player.js';
import { playersIn } from './players/players.js';
import type { Store } from './store.js';

/** What was practised before there was a player to ask. */
const SHARED_KEY = 'practice';

/** What a player has practised is a setting, so that backups hold it. */
export const practiceKey = (player?: string): string => (player ? `${SHARED_KEY}/${player}` : SHARED_KEY);

export const isPracticeKey = (key: string): boolean => key.split('/')[0] === SHARED_KEY;

/** For each position that has been tried, by its key: whether it has been got right. */
export type Progress = Map<string, boolean>;

/** Whatever is not progress is passed over. */
function progressIn(value: unknown): Progress {
  const entries = value instanceof Object && !Array.isArray(value) ? Object.entries(value) : [];
  return new Map(entries.filter((entry): entry is [string, boolean] => typeof entry[1] === 'boolean'));
}

/** Everything that either has tried. What either got right stays right. */
export function mergeProgress(stored: unknown, incoming: unknown): Record<string, boolean> {
  const merged = progressIn(stored);
  for (const [key, right] of progressIn(incoming)) merged.set(key, right || !!merged.get(key));
  return Object.fromEntries(merged);
}

/** Those who shared one device's practice before it had players each keep it. */
export async function progressOf(store: Store, player?: string): Promise<Progress> {
  const ids = player ? (await playersIn(store)).idsOf(player) : [];
  const keys = [...ids.map(practiceKey), ...(!player || ids.some(isEarlierId) ? [SHARED_KEY] : [])];
  return progressIn((await Promise.all(keys.map((key) => store.setting(key)))).reduce(mergeProgress, {}));
}
