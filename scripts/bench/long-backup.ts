import { SAVED_KINDS } from '../../src/core/game-logic.js';
import type { GameRecord, Seat } from '../../src/core/record.js';
import { newRecord } from '../../src/core/rules.js';
import { computerMove } from '../../src/games/throw-six/logic/advising/computer.js';
import { throwSixRules } from '../../src/games/throw-six/logic/rules.js';
import { winTablesFor } from '../../src/games/throw-six/solver/win-tables.js';
import { BACKUP_VERSION, FORMAT } from '../../src/storage/backup/file.js';
import { newPlayer } from '../../src/storage/players/player.js';
import { localDate } from '../../src/storage/stored-game.js';

const PLAYER = 'ann';
const DISTINCT_GAMES = 200;
/** A hundred games a day, the first of them that day's daily game. */
const GAMES_A_DAY = 100;
const DAY = 86_400_000;

async function playedGame(seed: string): Promise<GameRecord> {
  const computer: Seat = { kind: 'computer', level: 'easy' };
  const record = newRecord(throwSixRules, seed, { rules: 'classic', target: 5000 }, [computer, computer]);
  for (let state = throwSixRules.start(record.options, record.seats); !state.over;) {
    record.moves.push(await computerMove(state, winTablesFor()));
    state = throwSixRules.play(state, record.moves.at(-1)!, seed)!;
  }
  return { ...record, seats: [{ kind: 'person', initials: 'ANN' }, computer] };
}

/** The text of a backup with that many finished games of Throw Six, up to yesterday, and one unfinished. */
export async function longBackup(size: number): Promise<string> {
  const records = await Promise.all(Array.from({ length: DISTINCT_GAMES }, (_, at) => playedGame(`history ${at}`)));
  const yesterday = Date.now() - DAY;
  const games = Array.from({ length: size + 1 }, (_, at) => {
    const startedAt = yesterday - ((size - at) * DAY) / GAMES_A_DAY;
    const record = records[at % DISTINCT_GAMES]!;
    const game = { id: crypto.randomUUID(), record, players: [PLAYER], startedAt, day: localDate(new Date(startedAt)) };
    if (at === size) return { ...game, record: { ...record, moves: [] } };
    return { ...game, endedAt: startedAt + 1000, daily: at % GAMES_A_DAY === 0 ? game.day : undefined };
  });
  const saved = Object.fromEntries(SAVED_KINDS.map((kind) => [kind, []]));
  const players = [newPlayer(PLAYER, 0, { initials: 'ANN' })];
  return JSON.stringify({ format: FORMAT, version: BACKUP_VERSION, settings: {}, players, ...saved, games });
}
