import fc from 'fast-check';
import { newRecord } from '../../src/core/rules.js';
import { chapterFor } from '../../src/games/rulebook.js';

const person = fc.constantFrom(
  { kind: 'person' },
  { kind: 'person', initials: 'ANN' },
  { kind: 'person', initials: 'ЮЛЯ' },
);
const sitter = (...levels) =>
  fc.oneof(person, fc.constantFrom(...levels.map((level) => ({ kind: 'computer', level }))));

/** Options and seats for each game. A new game joins the contract suite by adding a line here. */
const TABLES = {
  'twenty-three': fc.oneof(
    fc.tuple(fc.constant({}), fc.tuple(person)),
    fc.tuple(fc.record({ first: fc.nat(1) }), fc.tuple(person, sitter('easy', 'perfect'))),
  ),
  'throw-six': fc.tuple(
    fc.record({ rules: fc.constantFrom('classic', 'tavern'), target: fc.constantFrom(1000, 1500), first: fc.nat(1) }),
    fc
      .tuple(person, fc.array(sitter('easy', 'steady'), { minLength: 1, maxLength: 5 }))
      .map(([first, rest]) => [first, ...rest]),
  ),
  hangman: fc.tuple(
    fc.record({
      word: fc.constantFrom('otter', 'MICROSOFT', 'low-level', 'Café 9', 'STRAßE', 'ёжик', 'οδός', '=SUM(A1)'),
      clue: fc.constant('A "clue", <b>plain</b>'),
      relaxed: fc.boolean(),
    }),
    fc.oneof(fc.tuple(person), fc.tuple(person, fc.constant({ kind: 'computer', level: 'perfect' }))),
  ),
};

const MOST_MOVES = 5000;

/** Finished games of random legal moves. */
export function randomGames(game: string) {
  const { rules } = chapterFor({ game });
  const choices = fc.infiniteStream(fc.noBias(fc.nat(9999)));
  return fc
    .tuple(fc.string({ minLength: 1, unit: 'grapheme' }), TABLES[game], choices)
    .map(([seed, [options, seats], picks]) => {
      const record = JSON.parse(JSON.stringify(newRecord(rules, seed, options, seats)));
      for (let state = rules.start(options, seats); !state.over && record.moves.length < MOST_MOVES;) {
        const legal = rules.legalMoves(state);
        record.moves.push(legal[picks.next().value % legal.length]);
        state = rules.play(state, record.moves.at(-1), seed);
      }
      return record;
    });
}

export const anyGame = fc.oneof(...Object.keys(TABLES).map(randomGames));
