import { messageOf } from '../../core/wording.js';
import type { StoredList } from '../database.js';
import type { StoredGame } from '../stored-game.js';
import { checkGame, checkSize, checkStoredList, openBackup, sift } from './format.js';

export type Batch = { kind: 'games'; games: StoredGame[]; bad: string[]; progress: number };
export type Rest = { kind: 'rest'; lists: StoredList[]; bad: string[]; settings: Record<string, unknown> };
export type Refusal = { kind: 'refusal'; message: string };

const BATCH = 200;

/** Parsing and replaying a large backup takes seconds, which the page must not spend frozen. */
async function* read(file: Blob): AsyncGenerator<Batch | Rest, undefined> {
  checkSize(file.size);
  const { games, lists, settings } = openBackup(new Uint8Array(await file.arrayBuffer()));
  for (let from = 0; from < games.length; from += BATCH) {
    const { good, bad } = sift('Game', games.slice(from, from + BATCH), checkGame, from + 1);
    yield { kind: 'games', games: good, bad, progress: from / games.length };
  }
  const { good, bad } = sift('Word list', lists, checkStoredList);
  yield { kind: 'rest', lists: good, bad, settings };
}

let reading: ReturnType<typeof read> | undefined;

/** Each message is answered with the next part of the file, so that parts never pile up in the page. */
onmessage = ({ data }: MessageEvent<Blob>) => {
  (reading ??= read(data)).next().then(
    ({ value }) => postMessage(value),
    (error) => postMessage({ kind: 'refusal', message: messageOf(error) } satisfies Refusal),
  );
};
