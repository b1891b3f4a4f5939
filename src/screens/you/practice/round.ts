/** Chooses the positions of one round of practice. */
import { settle, type Choices } from '../../../games/fields.js';
import type { Game } from '../../../games/game.js';
import { isClearMistake, mistakesIn } from '../../../games/grades.js';
import { latestGames } from '../../../storage/history.js';
import { progressOf } from '../../../storage/practice.js';
import type { Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import { afterPaint } from '../../../ui/after-paint.js';
import type { Waiting } from '../../../ui/wait.js';
import { decisionsOf } from '../../games/review/accuracy.js';
import type { Position } from '../../games/review/exercise.js';
import { savedFor } from '../../shell/game-setup.js';
import { choicesKey } from '../../shell/settings.js';

const ROUND_LENGTH = 5;
/** Of each kind. Reviewing takes time, so older games are looked at only for a mistake that has been tried. */
const GAMES_SEARCHED = 20;
const MOST_GAMES_MADE_UP = 40;

export interface Task extends Position {
  /** Names it in the player's progress. */
  key: string;
  /** The day of the mistake. The solver's positions have none. */
  day?: string;
}

export interface Search {
  store: Store;
  games: readonly Game[];
  /** The mistakes are those of whoever is playing. */
  players: Players;
  /** Fixes the solver's positions. */
  seed: string;
  waiting: Waiting;
}

const ownKey = (id: string, step: number): string => `game/${step}/${id}`;
const idIn = (key: string): string | undefined => /^game\/\d+\/(.*)$/s.exec(key)?.[1];

/** Newest first. */
async function gamesToSearch({ store, games, players }: Search): Promise<StoredGame[]> {
  const latest = await Promise.all(
    games.map(({ rules }) => latestGames(store, rules.game, GAMES_SEARCHED, players.gamesOf())),
  );
  return latest.flat().sort((a, b) => b.endedAt! - a.endedAt!);
}

async function mistakesOf(stored: StoredGame, { store, games, players, waiting }: Search): Promise<Task[]> {
  const { id, record, day } = stored;
  const game = games.find(({ rules }) => rules.game === record.game);
  const tasks: Task[] = [];
  for (const { seat, player, aside } of players.resultsOf(stored)) {
    if (!game || aside || player !== players.me?.id) continue;
    // Ending a game is a choice to stop playing, with nothing in it to learn.
    for (const { step } of mistakesIn(await decisionsOf(record, seat, store, waiting)))
      if (record.moves[step] !== 'end') tasks.push({ game, record, step, seat, key: ownKey(id, step), day });
  }
  return tasks;
}

/** Those that were tried and missed, then those of the latest games that have not been tried. */
async function ownMistakes(search: Search): Promise<Task[]> {
  const { store, players, waiting } = search;
  const progress = await progressOf(store, players.me?.id);
  const missed = new Set([...progress].flatMap(([key, right]) => (right ? [] : (idIn(key) ?? []))));
  const tasks: Task[] = [];
  const take = async (stored: StoredGame | undefined, tried: false | undefined): Promise<void> => {
    if (stored?.endedAt === undefined || tasks.length >= ROUND_LENGTH || waiting.signal?.aborted) return;
    tasks.push(...(await mistakesOf(stored, search)).filter(({ key }) => progress.get(key) === tried));
    await afterPaint();
  };
  for (const id of missed) await take(await store.game(id), false);
  for (const stored of await gamesToSearch(search)) await take(stored, undefined);
  return tasks.slice(0, ROUND_LENGTH);
}

/** Positions where the tempting play is clearly wrong, from each game in turn and each with its own lesson. */
async function instructive({ store, games, seed, waiting }: Search, count: number): Promise<Task[]> {
  const able = games.filter((game) => game.temptedGame);
  const tasks = new Map<string | undefined, Task>();
  for (let tries = 0; able.length > 0 && tasks.size < count && tries < MOST_GAMES_MADE_UP; tries++) {
    const game = able[tries % able.length]!;
    const saved = await savedFor(game, store);
    const given = { ...((await store.setting(choicesKey(game.rules.game))) as Choices | undefined) };
    const choices = settle((chosen) => game.fields(chosen, saved), given);
    const record = game.temptedGame!(`${seed}/${tries}`, choices, saved);
    const { notes } = await game.review(record, 0, store, waiting);
    const note = mistakesIn(notes).find((each) => each.seat === 0 && isClearMistake(each) && !tasks.has(each.why));
    if (note) tasks.set(note.why, { game, record, step: note.step, seat: 0, key: `solver/${record.seed}` });
  }
  return [...tasks.values()];
}

export async function findRound(search: Search): Promise<Task[]> {
  const own = await ownMistakes(search);
  return [...own, ...(await instructive(search, ROUND_LENGTH - own.length))];
}
