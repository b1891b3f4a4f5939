/** A pupil's attempt in a link: `["result", key of the words, pupil, attempt, seconds since 1970, lesson, moves]`. */
import { MAX_PLAYER_NAME } from '../../../core/game-logic.js';
import { checkList, checkText, checkWhole, refuse } from '../../../core/check.js';
import { fingerprint } from '../../../core/dice.js';
import { LinkError, packLink, unpackLink } from '../../../formats/link.js';
import type { Entry } from '../lists/entry.js';
import { checkLesson, type Lesson } from '../lists/lesson.js';
import { hangmanRules, MAX_LIST_ENTRIES, type HangmanState } from '../logic/rules.js';
import { markOf } from './marks.js';
import { dealerFor, keyOf, orderOf } from './run.js';
import { type HandIn, type Run } from './saved.js';
import { recordsOf } from './steps.js';

/** A hand-in that has not been checked against a list. */
export interface Claim {
  id: string;
  key: string;
  pupil: string;
  endedAt: number;
  lesson: Lesson;
  /** Those of each word, in the list's order: letters run together, and any other move between tabs. */
  moves: string[];
}

export function packHandIn(run: Run, pupil: string): Promise<string> {
  const moves = run.entries.map(() => '');
  const order = orderOf(run);
  recordsOf(run).forEach(
    (record, at) =>
      (moves[order[at]!] = record.moves.map((move) => (move.length === 1 ? move : `\t${move}\t`)).join('')),
  );
  const { language, accents, relaxed } = run.lesson;
  const rules = { language, ...(accents && { accents }), ...(relaxed && { relaxed }) };
  return packLink(['result', keyOf(run.entries), pupil, run.seed, Math.floor(run.endedAt! / 1000), rules, moves]);
}

/** Rejects with a `LinkError`. */
export async function unpackHandIn(text: string): Promise<Claim> {
  const value = await unpackLink(text);
  if (!Array.isArray(value) || value[0] !== 'result') throw new LinkError('other');
  try {
    const key = checkText('key', value[1], 100);
    return {
      key,
      id: fingerprint([key, checkText('attempt', value[3], 100)]),
      pupil: checkText('pupil', value[2], MAX_PLAYER_NAME),
      endedAt: 1000 * checkWhole('time', value[4], -8.64e12, 8.64e12),
      lesson: checkLesson(value[5]),
      moves: checkList('moves', value[6], 1, MAX_LIST_ENTRIES).map((moves) =>
        moves === '' ? '' : checkText('moves', moves, 20_000),
      ),
    };
  } catch (cause) {
    throw new LinkError('damaged', { cause });
  }
}

/** Checks hand-ins by replay against one list. It throws a RangeError for moves that could not have been made. */
export function markerFor(entries: readonly Entry[]): (claim: Claim) => HandIn {
  // Her clues may have changed since, which does not change a game.
  const clued = entries.map(({ word }) => ({ word, clue: '?' }));
  const starts = new Map<string, HangmanState[]>();
  return ({ id, key, pupil, endedAt, lesson, moves: all }) => {
    const rules = JSON.stringify(lesson);
    if (!starts.has(rules)) {
      const deal = dealerFor(clued, lesson);
      starts.set(
        rules,
        clued.map((_, place) => hangmanRules.start(deal(place), [{ kind: 'person' }])),
      );
    }
    checkList('moves', all, entries.length, entries.length);
    const marks = starts.get(rules)!.map((start, place) => {
      const moves = all[place]!.split('\t').flatMap((part, at) => (at % 2 ? part : [...part]));
      return markOf(
        moves.reduce((state, move) => hangmanRules.play(state, move, '') ?? refuse('a move', 'legal', move), start),
        moves,
      );
    });
    return { id, name: pupil, lesson: key, endedAt, editedAt: endedAt, marks };
  };
}
