import { packLink } from '../../../../src/formats/link.js';
import { SIX_DICE } from '../../../e2e/support/positions.js';

export const person = (initials?) => ({ kind: 'person', ...(initials && { initials }) });

/** Its turns end after 2 (ANN), 3 (BOB, bust), 5, 8, 12 and 14 moves. */
export const gameAt = (length, change = {}) => ({
  game: 'throw-six',
  version: 1,
  ...SIX_DICE,
  seats: [person('ANN'), person('BOB')],
  moves: SIX_DICE.moves.slice(0, length),
  ...change,
});

export const resigned = (record, seat) => ({ ...record, version: 7, moves: [...record.moves, `resign ${seat}`] });

export const linkTo = async (...items) => `turn#${await packLink(['turn', ...items])}`;
