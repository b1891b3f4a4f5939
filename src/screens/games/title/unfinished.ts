/** What has been left unfinished, for the top of the title screen. */
import { cardOf } from '../../../games/catalogue.js';
import { unfinishedDailies } from '../../../storage/history.js';
import { unfinishedRuns } from '../../../storage/runs.js';
import type { Players } from '../../../storage/players/players.js';
import {
  BY_LINK,
  isBegun,
  isUnfinished,
  LADDER,
  ladderTableOf,
  localDate,
  type StoredGame,
} from '../../../storage/stored-game.js';
import { withText } from '../../../text/messages.js';
import * as m from '../../../text/areas/unfinished.js';
import { dayAndMonth } from '../../../text/dates.js';
import { listed } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { savedName } from '../../../text/saved-names.js';
import type { Place, Shell } from '../../shell/shell.js';
import { playPlace } from '../play/play-place.js';
import { glanceAt } from './glance.js';

export interface Unfinished {
  place: Place;
  /** The game whose cloth and emblem it has. */
  game: string;
  name: string;
  text: string;
  /** In place of the emblem. */
  art?: unknown;
  /** Default: Continue. */
  action?: string;
}

const MOST_OF_A_KIND = 3;

async function fromGame(stored: StoredGame, place: Place, { store }: Shell, players: Players): Promise<Unfinished[]> {
  const { id: game, name } = cardOf(stored.record.game);
  const { daily } = stored;
  const glance = await glanceAt(stored, store, players);
  return glance
    ? [{ place, game, name: daily ? m.daily({ game: name, date: dayAndMonth(daily) }) : name, ...glance }]
    : [];
}

async function games(shell: Shell, players: Players): Promise<Unfinished[]> {
  const inSlots = await Promise.all(shell.games.map((id) => shell.store.allInSlot(id)));
  const dailies = shell.site ? await unfinishedDailies(shell.store, shell.games, players.me?.id) : [];
  // Today's are in their own place, below.
  const daily = dailies.filter((game) => isBegun(game) && game.daily !== localDate()).slice(0, 1);
  const found = [...inSlots.map((all) => all.filter(players.openTo())), daily].flatMap((open) =>
    open
      .filter((game) => isUnfinished(game))
      .slice(0, MOST_OF_A_KIND)
      .map((game) => fromGame(game, playPlace(game, open), shell, players)),
  );
  return (await Promise.all(found)).flat();
}

async function byLink({ store, site }: Shell, players: Players): Promise<Unfinished[]> {
  const open = site ? (await store.allInSlot(BY_LINK)).filter(players.gamesOf()) : [];
  return open.length > 0 ? (await withText(import('../by-link/open-games.js'))).openGames(open, store, players) : [];
}

async function ladder(shell: Shell, players: Players): Promise<Unfinished[]> {
  const open = shell.site ? (await shell.store.allInSlot(LADDER)).filter(players.gamesOf()) : [];
  const begun = open.filter(isBegun).slice(0, MOST_OF_A_KIND);
  const found = begun.map(async (stored) => {
    const table = (await withText(import('../ladder/tables.js'))).tableWithId(ladderTableOf(stored.record));
    const items =
      table && (await fromGame(stored, { screen: 'table', game: table.game, detail: table.id }, shell, players));
    return items?.map((each) => ({ ...each, name: m.ladderTable({ name: table!.name }) })) ?? [];
  });
  return (await Promise.all(found)).flat();
}

async function sheet({ store, site }: Shell, players: Players): Promise<Unfinished[]> {
  if (!site || !(await store.has('sheets'))) return [];
  const found = await (await withText(import('../../real-dice/score-pad/sheets.js'))).sheetInProgress(store, players);
  return found
    ? [
        {
          place: { screen: 'sheet', detail: found.sheet.id },
          game: 'throw-six',
          name: m.scorePad(),
          text: listed(found.tally.players.map(({ name }) => named(name))),
        },
      ]
    : [];
}

async function runs({ store, games }: Shell, players: Players): Promise<Unfinished[]> {
  const game = games.find((id) => cardOf(id).hasRuns);
  const found = game ? (await unfinishedRuns(store)).filter(players.runsOf()) : [];
  return found.slice(0, MOST_OF_A_KIND).map((run) => {
    const word = ((run.steps.filter(([kind]) => kind === 'deal').length - 1) % run.entries.length) + 1;
    const text = 'teams' in run && run.teams ? m.teamsAtWord({ word }) : m.atWord({ word });
    return { place: { screen: 'lesson', detail: run.id }, game: game!, name: savedName(run), text };
  });
}

/** One that cannot be read or downloaded does not keep the others back. */
export async function unfinishedIn(shell: Shell, players: Players): Promise<Unfinished[]> {
  const found = [games, byLink, ladder, sheet, runs].map((find) =>
    find(shell, players).catch((error) => (console.warn(error), [])),
  );
  return (await Promise.all(found)).flat();
}
