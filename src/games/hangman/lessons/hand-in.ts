/** A pupil's attempt in a link: `["result", key of the words, pupil, seed, seconds since 1970, lesson, moves, more]`. */
import { MAX_PLAYER_NAME } from '../../../core/game-logic.js';
import { checkList, checkObject, checkText, checkWhole, refuse } from '../../../core/check.js';
import { fingerprint } from '../../../core/draws.js';
import { LinkError, packLink, unpackLink } from '../../../formats/link.js';
import type { Entry } from '../lists/entry.js';
import { checkLesson, type Lesson } from '../lists/lesson.js';
import { hangmanRules, MAX_LIST_ENTRIES, type HangmanState } from '../logic/rules.js';
import { markOf, roundsOf, spellingMark, UNFINISHED } from './marks.js';
import { orderOf, roundAt, roundsIn } from './order.js';
import { dealerFor, keyOf } from './run.js';
import { MAX_WRITTEN, type HandIn, type Mark, type Run } from './saved.js';
import { recordsOf } from './steps.js';

/** A word that was in play, and had no move yet. */
const UNTOUCHED = '\t\t';

/** What stands for a spelling, where that is not what was written. They keep the code small. */
const [NOT_REACHED, AS_LISTED, IN_PLAY] = [0, 1, 2];

/** A hand-in that has not been checked against a list. */
export interface Claim extends Pick<HandIn, 'id' | 'name' | 'endedAt' | 'player' | 'signed' | 'attempt'> {
  key: string;
  /** The seed of its run. */
  seed: string;
  lesson: Lesson;
  /** Those of each word, in the list's order: letters run together, and any other move between tabs. */
  moves: string[];
  spelt: (string | number)[];
  /** The places of the words that were looked at before they were spelt. */
  looked: number[];
}

function movesOf(run: Run): string[] {
  const [moves, order] = [run.entries.map(() => ''), orderOf(run)];
  recordsOf(run).forEach((record, at) => {
    const written = record.moves.map((move) => (move.length === 1 ? move : `\t${move}\t`)).join('');
    if (roundAt(run, at) === 'marks') moves[order[at]!] = written || UNTOUCHED;
  });
  return moves;
}

function spellingsOf(run: Run): Partial<Claim> {
  if (!roundsIn(run.lesson).includes('spellings')) return {};
  const spellings = roundsOf(run).spellings!;
  const short = (mark: Mark | null, place: number): string | number => {
    if (mark?.written === undefined) return mark ? IN_PLAY : NOT_REACHED;
    return mark.written === run.entries[place]!.word ? AS_LISTED : mark.written;
  };
  const looked = spellings.flatMap((mark, place) => (mark?.clue ? place : []));
  return { spelt: spellings.map(short), ...(looked.length > 0 && { looked }) };
}

/** `player` is anything that stays the same for one player, and differs between two. The link has its fingerprint. */
export function packHandIn(run: Run, pupil: string, player?: unknown, attempt = 1): Promise<string> {
  const { language, accents, relaxed, task } = run.lesson;
  const rules = { language, task, ...(accents && { accents }), ...(relaxed && { relaxed }) };
  const signed = run.steps.filter(([kind]) => kind === 'pupil').length;
  const more = {
    player: player && fingerprint(player),
    ...(signed > 1 && { signed }),
    ...(attempt > 1 && { attempt }),
    ...spellingsOf(run),
  };
  const seconds = Math.floor(run.endedAt! / 1000);
  return packLink(['result', keyOf(run.entries), pupil, run.seed, seconds, rules, movesOf(run), more]);
}

const textOrNone = (field: string, value: unknown, most: number): string =>
  value === '' ? '' : checkText(field, value, most);

/** Rejects with a `LinkError`. */
export async function unpackHandIn(text: string): Promise<Claim> {
  const value = await unpackLink(text);
  if (!Array.isArray(value) || value[0] !== 'result') throw new LinkError('other');
  try {
    const [key, seed] = [checkText('key', value[1], 100), checkText('seed', value[3], 100)];
    const { player, signed, attempt, spelt = [], looked = [] } = checkObject('more', value[7] ?? {});
    return {
      ...{ key, seed, id: fingerprint([key, seed]) },
      name: checkText('pupil', value[2], MAX_PLAYER_NAME),
      endedAt: 1000 * checkWhole('time', value[4], -8.64e12, 8.64e12),
      lesson: checkLesson(value[5]),
      moves: checkList('moves', value[6], 1, MAX_LIST_ENTRIES).map((moves) => textOrNone('moves', moves, 20_000)),
      ...(player !== undefined && { player: checkText('player', player, 100) }),
      ...(signed !== undefined && { signed: checkWhole('signed', signed, 0, 1e6) }),
      ...(attempt !== undefined && { attempt: checkWhole('attempt', attempt, 1, 1e6) }),
      spelt: checkList('spelt', spelt, 0, MAX_LIST_ENTRIES).map((each) =>
        typeof each === 'number' ? checkWhole('spelt', each, 0, IN_PLAY) : textOrNone('spelt', each, MAX_WRITTEN),
      ),
      looked: checkList('looked', looked, 0, MAX_LIST_ENTRIES).map((at) => checkWhole('looked', at, 0, Infinity)),
    };
  } catch (cause) {
    throw new LinkError('damaged', { cause });
  }
}

function gameMark(start: HangmanState, written: string): Mark | null {
  const moves = written.split('\t').flatMap((part, at) => (at % 2 && part ? part : [...part]));
  const play = (state: HangmanState, move: string): HangmanState =>
    hangmanRules.play(state, move, '') ?? refuse('a move', 'legal', move);
  return written ? markOf(moves.reduce(play, start), moves) : null;
}

function spellingMarks(starts: HangmanState[], { spelt, looked, lesson }: Claim): (Mark | null)[] {
  checkList('spelt', spelt, starts.length, starts.length);
  const seen = new Set(looked);
  return starts.map((start, place) => {
    const written = spelt[place] === AS_LISTED ? start.word : spelt[place]!;
    if (typeof written === 'number') return written === IN_PLAY ? UNFINISHED : null;
    return spellingMark(start, written, seen.has(place), lesson.accents);
  });
}

/** Checks hand-ins by replay against one list. It throws a RangeError for moves that could not have been made. */
export function markerFor(entries: readonly Entry[]): (claim: Claim) => HandIn {
  // Her clues may have changed since, which does not change a game.
  const clued = entries.map(({ word }) => ({ word, clue: '?' }));
  const known = new Map<string, HangmanState[]>();
  const startsFor = (lesson: Lesson): HangmanState[] => {
    const deal = dealerFor(clued, lesson);
    return clued.map((_, place) => hangmanRules.start(deal(place), [{ kind: 'person' }]));
  };
  return (claim) => {
    const { id, key, name, endedAt, lesson, moves, player, signed, attempt } = claim;
    const [rules, rounds] = [JSON.stringify(lesson), roundsIn(lesson)];
    const starts = known.get(rules) ?? known.set(rules, startsFor(lesson)).get(rules)!;
    checkList('moves', moves, entries.length, entries.length);
    return {
      ...{ id, name, lesson: key, endedAt, editedAt: endedAt },
      ...(player && { player }),
      ...(signed && { signed }),
      ...(attempt && { attempt }),
      ...(rounds.includes('marks') && { marks: starts.map((start, place) => gameMark(start, moves[place]!)) }),
      ...(rounds.includes('spellings') && { spellings: spellingMarks(starts, claim) }),
    };
  };
}
