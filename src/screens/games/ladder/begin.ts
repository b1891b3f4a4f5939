import { cardOf } from '../../../games/catalogue.js';
import type { HangmanOptions } from '../../../games/hangman/logic/rules.js';
import { loadBankFor } from '../../../games/hangman/words/banks.js';
import { GameInPlay } from '../../../storage/game-in-play.js';
import type { Player } from '../../../storage/players/player.js';
import { playersIn } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import { LADDER } from '../../../storage/slots.js';
import { language } from '../../../text/language.js';
import { freshSeed } from '../../../ui/seed.js';
import { groupBy } from '../../../core/group-by.js';
import { climbOf } from './climb.js';
import { dealTable } from './deal.js';
import type { Table } from './tables.js';

/** One after another, so that a second press finds the game that the first began. */
let beginning: Promise<unknown> = Promise.resolve();

async function begin(store: Store, table: Table, { id, initials }: Player, tag: string): Promise<void> {
  const [{ game }, climb] = await Promise.all([cardOf(table.game).load(), climbOf(store, await playersIn(store), id)]);
  if (!climb.isOpen(table) || climb.unfinishedAt(table)) return;
  const words = [...groupBy(climb.games, ({ record }) => (record.options as Partial<HangmanOptions>).word ?? '')];
  const played = Object.fromEntries(words.map(([word, games]) => [word, games.length]));
  const sitting = { seat: { kind: 'person' as const, initials }, bag: climb.bag, played };
  const record = await dealTable(table, `${LADDER}/${table.id}/${freshSeed()}`, sitting, () => loadBankFor(tag));
  const lastResult = climb.gamesAt(table).find((each) => each.table);
  await new GameInPlay(store, game).start(record, { players: [id], replaces: lastResult?.id });
}

/** Starts a try at an open table, unless the player is in the middle of one. No other game makes way for it. */
export function beginTable(store: Store, table: Table, player: Player): Promise<void> {
  const { tag } = language();
  const begun = beginning.then(() => begin(store, table, player, tag));
  beginning = begun.catch(() => undefined);
  return begun;
}
