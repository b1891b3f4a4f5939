/** What two devices' players become. Like every merge, it depends on no order and no clock. */
import { nameKey } from '../../text/names.js';
import { DETAILS, joined } from '../players/details.js';
import type { Player } from '../players/player.js';
import { Players } from '../players/players.js';

export interface PlayerMerge {
  puts: Player[];
  /** Those who are new to this device. */
  added: Player[];
  /** Those here whom the backup has under another id. */
  matched: Player[];
}

/** Each detail is the one that has been changed more often. */
function latest(here: Player, incoming: Player): Player {
  return DETAILS.reduce((player, detail) => {
    const ahead = (incoming.edits[detail] ?? 0) - (here.edits[detail] ?? 0);
    if (ahead < 0 || (ahead === 0 && incoming[detail] <= here[detail])) return player;
    const edits = ahead > 0 ? { ...player.edits, [detail]: incoming.edits[detail] } : player.edits;
    return { ...player, [detail]: incoming[detail], edits };
  }, here);
}

const areAlike = (a: Player, b: Player): boolean =>
  a.name && b.name ? nameKey(a.name) === nameKey(b.name) : a.initials === b.initials;

/** Someone who was made a player on each device is one player, where each is like the other and nobody else. */
function twinsIn(here: Player[], incoming: Player[]): [Player, Player][] {
  return here.flatMap((player) => {
    const [twin, another] = incoming.filter((each) => areAlike(player, each));
    return twin && !another && here.filter((each) => areAlike(twin, each)).length === 1 ? [[player, twin]] : [];
  });
}

export function mergePlayers(rows: readonly unknown[], incoming: readonly Player[]): PlayerMerge {
  const stored = new Map(new Players(rows).rows.map((player) => [player.id, player]));
  const merged = new Map(stored);
  for (const player of incoming) merged.set(player.id, latest(merged.get(player.id) ?? player, player));

  const everyone = new Players([...merged.values()]);
  const unknownTo = (ids: string[]): Player[] => {
    const known = new Set(ids.map((id) => everyone.idOf(id)));
    return everyone.all.filter(({ id }) => !known.has(id));
  };
  const strangers = unknownTo([...stored.keys()]);
  const twins = twinsIn(unknownTo(incoming.map(({ id }) => id)), strangers);
  for (const pair of twins) {
    const [older, newer] = everyone.all.filter((player) => pair.includes(player));
    for (const player of joined(newer!, older!)) merged.set(player.id, player);
  }
  return {
    puts: [...merged.values()].filter((player) => player !== stored.get(player.id)),
    added: [
      ...strangers.filter((player) => !twins.some(([, twin]) => twin === player)),
      ...everyone.far.filter(({ id }) => !stored.has(id)),
    ],
    matched: twins.map(([player]) => player),
  };
}
