import type { GameRecord } from './record.js';
import type { Upgrades } from './versions.js';
import type { Result } from './results.js';

export const RESULT_VERSION = 2;

const asId = (phrase: string): string => phrase.replace(/,? /g, '-');

/** A step that changes ids needs a step of the database too, which drops the scoreboards made from the old ones. */
export const RESULT_UPGRADES: Upgrades<{ record: GameRecord; results: Result[] }> = {
  // Version 1 had English phrases, such as "duel, two people", for ids, and did not tell an abandoned game.
  2: ({ record, results }) => ({
    record,
    results: results.map(({ level, entry, ...rest }) => ({
      ...rest,
      level: asId(level),
      ...(entry && { entry: { ...entry, board: asId(entry.board) } }),
      ...(rest.outcome === 'ended' && !['end', 'quit'].includes(record.moves.at(-1)!) && { abandoned: true }),
    })),
  }),
};
