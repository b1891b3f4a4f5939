import { messageOf } from '../../core/wording.js';
import type { StoredList } from '../database.js';
import type { StoredGame } from '../stored-game.js';
import { checkGame, checkSize, checkStoredList, openBackup, sift } from './format.js';

export type ReaderMessage =
  | { kind: 'games'; games: StoredGame[]; bad: string[]; progress: number }
  | { kind: 'rest'; lists: StoredList[]; bad: string[]; settings: Record<string, unknown> }
  | { kind: 'refusal'; message: string };

const BATCH = 200;

const send = (message: ReaderMessage): void => postMessage(message);

/** Parsing and replaying a large backup takes seconds, which the page must not spend frozen. */
async function read(file: Blob): Promise<void> {
  checkSize(file.size);
  const { games, lists, settings } = openBackup(new Uint8Array(await file.arrayBuffer()));
  for (let from = 0; from < games.length; from += BATCH) {
    const { good, bad } = sift('Game', games.slice(from, from + BATCH), checkGame, from + 1);
    send({ kind: 'games', games: good, bad, progress: from / games.length });
  }
  const { good, bad } = sift('Word list', lists, checkStoredList);
  send({ kind: 'rest', lists: good, bad, settings });
}

onmessage = ({ data }: MessageEvent<Blob>) => {
  read(data).catch((error) => send({ kind: 'refusal', message: messageOf(error) }));
};
