import { CATALOGUE } from '../../games/catalogue.js';
import type { Game } from '../../games/game.js';
import { tidyName } from '../../text/names.js';
import { endedGames } from '../history.js';
import { playersIn, type Players } from '../players/players.js';
import type { Store } from '../store.js';
import type { StoredGame } from '../stored-game.js';
import { csvLine } from './csv.js';
import { exported, type Export } from './export.js';

const COMMON_COLUMNS = ['date', 'ended', 'game', 'initials', 'outcome', 'level', 'daily', 'marks'];

function linesOf(game: Game, columns: string[], players: Players, stored: StoredGame): string[] {
  const { record, day, endedAt, daily } = stored;
  const cells = game.csvCells?.(record);
  return players
    .resultsOf(stored)
    .map(({ player, initials, outcome, level, marks, figures }) =>
      csvLine([
        ...[day, new Date(endedAt!).toISOString(), record.game, initials, outcome],
        ...[game.labels.level(level), daily, marks.join(' ')],
        ...columns.map((name) => cells?.[name] ?? figures[name]),
        tidyName(players.nameOf(player, initials)),
      ]),
    );
}

/** One row for each person in each ended game. The BOM tells spreadsheets that it is UTF-8. */
export function exportHistory(store: Store, progress: (share: number) => void): Promise<Export> {
  return exported(store, async () => {
    const games = await Promise.all(CATALOGUE.map(async (card) => (await card.load()).game));
    const columns = [...new Set(games.flatMap((game) => game.csvColumns))];
    const parts: BlobPart[] = ['\uFEFF', csvLine([...COMMON_COLUMNS, ...columns, 'player'])];
    const players = await playersIn(store);
    for (const [at, game] of games.entries()) {
      for await (const { page, progress: share } of endedGames(store, game.rules.game)) {
        parts.push(new Blob([page.flatMap((stored) => linesOf(game, columns, players, stored)).join('')]));
        progress((at + share) / games.length);
      }
    }
    return new Blob(parts, { type: 'text/csv' });
  });
}
