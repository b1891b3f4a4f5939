import { enter, type Scoreboards } from '../core/scoreboard.js';
import { type Writing } from './schema.js';
import { gameIn, isNewerRow } from './stored-game.js';
import { PAGE, endedRange, isOurs, playersAt, repeatedDailies } from './game-rows.js';

export async function rebuildScoreboards(transaction: Writing, kind: string): Promise<Scoreboards> {
  const scoreboards: Scoreboards = {};
  const index = transaction.objectStore('games').index('ended');
  const players = await playersAt(transaction);
  const repeats = await repeatedDailies(transaction, players);
  let isComplete = isOurs(transaction.db);
  for (let page = await index.getAll(endedRange(kind), PAGE); page.length > 0;) {
    for (const game of page.map(gameIn))
      if (game && !repeats.has(game.id)) enter(scoreboards, game.id, game.endedAt!, players.resultsOf(game));
    isComplete &&= !page.some(isNewerRow);
    page = await index.getAll(endedRange(kind, page.at(-1)), PAGE);
  }
  if (isComplete) await transaction.objectStore('boards').put(scoreboards, kind);
  return scoreboards;
}
