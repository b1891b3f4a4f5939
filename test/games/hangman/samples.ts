import fc from 'fast-check';
import { adviseHangman } from '../../../src/games/hangman/logic/guesser.js';
import { viewOf } from '../../../src/games/hangman/logic/rules.js';
import { anyPerson } from '../seats.js';

const dealsOf = (...words) =>
  fc.tuple(
    fc.record({ word: fc.constantFrom(...words), clue: fc.constant('A "clue", <b>plain</b>'), relaxed: fc.boolean() }),
    fc.oneof(fc.tuple(anyPerson), fc.tuple(anyPerson, fc.constant({ kind: 'computer', level: 'perfect' }))),
  );

export const deals = dealsOf('otter', 'MICROSOFT', 'low-level', 'Café 9', 'STRAßE', 'ёжик', 'οδός', '=SUM(A1)');

/** The coach has advice only on words that its dictionary holds. */
export const advisedDeals = dealsOf('otter', 'MICROSOFT', 'Café', 'jazz', 'rhythm');
const DICTIONARY = ['otter', 'utter', 'microsoft', 'cafe', 'jazz', 'fizz', 'rhythm'];

/** It has none for the dodging computer. */
export const advisedMoves = (state) =>
  state.pending ? undefined : adviseHangman(viewOf(state), DICTIONARY).letters.map(({ letter }) => letter);
