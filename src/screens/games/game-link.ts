import { isNewerRecord, type GameRecord } from '../../core/record.js';
import { LinkError, unpackLink } from '../../formats/link.js';
import { CATALOGUE } from '../../games/catalogue.js';
import type { Game } from '../../games/game.js';
import { LADDER } from '../../storage/slots.js';
import * as m from '../../text/areas/faults.js';
import { faultInWords } from '../../text/faults.js';

/** Opens a link that holds its kind, a record and perhaps more, for `check`. Rejects with a message for the player. */
export async function readGameLink<Read>(
  link: string,
  wanted: 'game' | 'turn',
  check: (game: Game, ...items: unknown[]) => Read,
): Promise<Read> {
  const value = await unpackLink(link);
  const [kind, record, ...more] = (Array.isArray(value) ? value : []) as unknown[];
  if (kind === wanted && isNewerRecord(record)) throw new LinkError('newer');
  const card = CATALOGUE.find(({ id }) => id === (record as Partial<GameRecord> | undefined)?.game);
  if (kind !== wanted || !card || String((record as GameRecord).seed).startsWith(`${LADDER}/`))
    throw new LinkError('other');
  const { game } = await card.load();
  try {
    return check(game, record, ...more.slice(0, 2));
  } catch (cause) {
    throw new Error(m.linkGameUnplayable({ reason: faultInWords(cause) }), { cause });
  }
}
