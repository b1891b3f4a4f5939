/** A family's record over many sheets. */
import type { Tally } from './tally.js';

export interface Standing {
  id: string;
  played: number;
  won: number;
  /** The wins in a row that they are on now, and the most that they have had. */
  run: number;
  bestRun: number;
  bestTurn: number;
  /** Their highest final score. */
  bestGame: number;
}

/** Over the finished games, which come oldest first and with every player's id. Most wins first. */
export function standingsOver(tallies: readonly Tally[]): Standing[] {
  const rows = new Map<string, Standing>();
  for (const { players, winner, lines, standings } of tallies) {
    if (winner === undefined) continue;
    // Two seats are one player's after a merge.
    for (const id of new Set(players.filter(({ cameLate }) => !cameLate).map((player) => player.id!))) {
      const isTheirs = (seat: number): boolean => players[seat]!.id === id;
      const row = rows.get(id) ?? { id, played: 0, won: 0, run: 0, bestRun: 0, bestTurn: 0, bestGame: 0 };
      const run = isTheirs(winner) ? row.run + 1 : 0;
      const turns = lines.filter(({ seat, fault }) => isTheirs(seat) && !fault);
      rows.set(id, {
        id,
        played: row.played + 1,
        won: row.won + Number(isTheirs(winner)),
        run,
        bestRun: Math.max(row.bestRun, run),
        bestTurn: Math.max(row.bestTurn, ...turns.map(({ points }) => points)),
        bestGame: Math.max(row.bestGame, ...standings.scores.filter((_, seat) => isTheirs(seat))),
      });
    }
  }
  return [...rows.values()].sort((a, b) => b.won - a.won || a.played - b.played || b.bestGame - a.bestGame);
}
