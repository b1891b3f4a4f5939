import { checkList, checkObject, checkOneOf, checkText, checkWhole, refuse } from './check.js';
import { areInitials } from './initials.js';
import {
  LEVELS,
  MAX_SEATS,
  MAX_SEED_LENGTH,
  RECORD_VERSION,
  type CommonOptions,
  type GameRecord,
  type Seat,
} from './record.js';
import { refuseNewer } from './versions.js';

const MAX_MOVES = 20_000;
const MAX_MOVE_LENGTH = 250;

function checkSeat(field: string, value: unknown): Seat {
  const { kind, initials, level } = checkObject(field, value);
  if (checkOneOf(`${field}.kind`, kind, ['person', 'computer']) === 'computer') {
    return { kind: 'computer', level: checkOneOf(`${field}.level`, level, LEVELS) };
  }
  if (initials === undefined) return { kind: 'person' };
  if (typeof initials !== 'string' || !areInitials(initials)) {
    refuse(`${field}.initials`, 'three upper-case letters', initials);
  }
  return { kind: 'person', initials };
}

/** Checks the shape that all games share and returns a copy. A game's rules check the rest. */
export function checkRecord(value: unknown): GameRecord {
  const record = checkObject('record', value);
  const version = checkWhole('version', record.version, 1, Infinity);
  // Before anything else, since a later version may have any shape.
  refuseNewer(version, RECORD_VERSION);
  const options = checkObject('options', record.options);
  if (options.coached !== undefined) checkOneOf('options.coached', options.coached, [true, false]);
  return {
    game: checkText('game', record.game, 40),
    version,
    seed: checkText('seed', record.seed, MAX_SEED_LENGTH),
    options: JSON.parse(JSON.stringify(options)) as CommonOptions,
    seats: checkList('seats', record.seats, 1, MAX_SEATS).map((seat, at) => checkSeat(`seats[${at}]`, seat)),
    moves: checkList('moves', record.moves, 0, MAX_MOVES).map((move, at) =>
      checkText(`moves[${at}]`, move, MAX_MOVE_LENGTH),
    ),
  };
}
