import { codedOf, type Coded } from '../../core/fault.js';
import { SAVED_KINDS, type Saved, type SavedKind } from '../../core/game-logic.js';
import { decodeText } from '../../formats/text.js';
import { EarlierPlayers } from '../players/earlier.js';
import type { Player } from '../players/player.js';
import type { StoredGame } from '../stored-game.js';
import { checkGame, checkPlayer, checkSaved, isNewerGame, sift, type Fault } from './checks.js';
import { checkSize, openBackup } from './file.js';

export type Request = { file: Blob; encoding: string };
export type Batch = { part: 'games'; games: StoredGame[]; newer: unknown[]; bad: Fault[]; progress: number };
export type Rest = {
  part: 'rest';
  saved: { kind: SavedKind; items: Saved[] }[];
  players: Player[];
  settings: Record<string, unknown>;
  bad: Fault[];
};
export type Refusal = Coded & { part: 'refusal' };

const BATCH = 200;

/** Parsing and replaying a large backup takes seconds, which the page must not spend frozen. */
async function* read({ file, encoding }: Request): AsyncGenerator<Batch | Rest, undefined> {
  checkSize(file.size);
  const backup = openBackup(decodeText(new Uint8Array(await file.arrayBuffer()), encoding));
  const earlier = new EarlierPlayers();
  for (let from = 0; from < backup.games.length; from += BATCH) {
    const given = backup.games.slice(from, from + BATCH);
    const { good, bad } = sift('games', given, (game) => (isNewerGame(game) ? [] : [checkGame(game)]), from + 1);
    earlier.addGames(good.flat());
    const progress = from / backup.games.length;
    yield { part: 'games', games: good.flat(), newer: given.filter(isNewerGame), bad, progress };
  }
  const sifted = SAVED_KINDS.map((kind) => ({ kind, ...sift(kind, backup[kind], (item) => checkSaved(kind, item)) }));
  const saved = sifted.map(({ kind, good }) => ({ kind, items: good }));
  const listed = sift('players', backup.players, checkPlayer);
  earlier.addSheets(saved.find(({ kind }) => kind === 'sheets')!.items);
  earlier.addInitials(backup.settings.initials);
  const players = [...new Map([...earlier.all, ...listed.good].map((player) => [player.id, player])).values()];
  yield { part: 'rest', saved, players, settings: backup.settings, bad: [listed, ...sifted].flatMap(({ bad }) => bad) };
}

let reading: ReturnType<typeof read> | undefined;

/** Each message is answered with the next part of the file, so that parts never pile up in the page. */
onmessage = ({ data }: MessageEvent<Request>) => {
  (reading ??= read(data)).next().then(
    ({ value }) => postMessage(value),
    (error) => postMessage({ part: 'refusal', ...codedOf(error) } satisfies Refusal),
  );
};
