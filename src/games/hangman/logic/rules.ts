import { checkList, checkObject, checkOneOf, checkText, checkWhole } from '../../../core/check.js';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import type { CommonOptions } from '../../../core/record.js';
import type { GameState, Outcome, Rules } from '../../../core/rules.js';
import { checkWord } from '../word-faults.js';
import { faultInWord, spell, type Tile } from './alphabet.js';

export const MISS_LIMIT = 6;
export const MAX_CLUE_LENGTH = 300;
export const MAX_LIST_ENTRIES = 20_000;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Where a game stands in a list that is being played through. */
export interface ListRun {
  /** Fixes the order of the list for the whole run. */
  seed: string;
  /** Counted from 0. */
  position: number;
  length: number;
  /** The earlier words of the run that were not guessed. */
  missed: string[];
}

export interface HangmanOptions extends CommonOptions {
  word: string;
  clue?: string;
  category?: string;
  /** Only words from the bank have one. */
  difficulty?: Difficulty;
  relaxed?: boolean;
  run?: ListRun;
}

/** Seat 0 guesses. A computer in seat 1 dodges: it answers each guess with any word that fits what it has shown. */
export interface HangmanState extends GameState {
  word: string;
  tiles: readonly Tile[];
  alphabet: readonly string[];
  clue?: string;
  category?: string;
  relaxed: boolean;
  /** Answered guesses, in order. */
  guesses: readonly string[];
  misses: number;
  clueShown: boolean;
  /** A guess that the dodging computer has yet to answer. */
  pending?: string;
  /** What the last move settled. */
  last?: { result: 'hit' | 'miss'; letter: string } | { result: 'clue' | 'quit' };
}

/** All that a player can see. Advice gets this and never the state. */
export interface HangmanView {
  /** One item per character: null while hidden, otherwise its key, or itself when it is no letter. */
  pattern: (string | null)[];
  guesses: readonly string[];
  alphabet: readonly string[];
}

export function isShown(tile: Tile, guesses: readonly string[]): boolean {
  return tile.keys.length === 0 || tile.keys.some((key) => guesses.includes(key));
}

export function isHit(state: HangmanState, letter: string): boolean {
  return state.tiles.some((tile) => tile.keys.includes(letter));
}

export function isDodging(state: HangmanState): boolean {
  return state.seats.length === 2;
}

export function viewOf({ tiles, guesses, alphabet }: HangmanState): HangmanView {
  const pattern = tiles.map((tile) => (isShown(tile, guesses) ? (tile.keys[0] ?? tile.text) : null));
  return { pattern, guesses, alphabet };
}

export function dodgeMove(word: string): string {
  return `word ${word}`;
}

/** The word that a dodging computer's move names. */
export function wordIn(move: string): string | undefined {
  return /^word (.+)$/.exec(move)?.[1];
}

function finish(state: HangmanState, outcome: Outcome): HangmanState {
  const opposite: Outcome = outcome === 'won' ? 'lost' : outcome === 'lost' ? 'won' : outcome;
  return { ...state, over: true, outcomes: isDodging(state) ? [outcome, opposite] : [outcome] };
}

function answer(state: HangmanState, letter: string): HangmanState {
  const hit = isHit(state, letter);
  const guesses = [...state.guesses, letter];
  const misses = state.misses + (hit ? 0 : 1);
  const next: HangmanState = { ...state, turn: 0, guesses, misses, last: { result: hit ? 'hit' : 'miss', letter } };
  if (state.tiles.every((tile) => isShown(tile, guesses))) return finish(next, 'won');
  return misses >= MISS_LIMIT && !state.relaxed ? finish(next, 'lost') : next;
}

function dodge({ pending, ...state }: HangmanState, move: string): HangmanState | undefined {
  const word = wordIn(move);
  if (!word || faultInWord(word)) return undefined;
  const changed = { ...state, word, ...spell(word) };
  // The same pattern under the same guesses also means that every miss is still a miss.
  const fits =
    JSON.stringify(viewOf(changed)) === JSON.stringify(viewOf(state)) &&
    state.guesses.every((letter) => isHit(changed, letter) === isHit(state, letter));
  return fits ? answer(changed, pending!) : undefined;
}

/** While the computer dodges this lists only keeping its word, though any word that fits is legal. */
function legalMoves(state: HangmanState): string[] {
  if (state.over) return [];
  if (state.pending) return [dodgeMove(state.word)];
  const letters = state.alphabet.filter((letter) => !state.guesses.includes(letter));
  return [...letters, ...(state.clue && !state.clueShown ? ['clue'] : []), 'quit'];
}

function checkRun(value: unknown): void {
  const run = checkObject('options.run', value);
  checkText('options.run.seed', run.seed, 200);
  const length = checkWhole('options.run.length', run.length, 1, MAX_LIST_ENTRIES);
  const position = checkWhole('options.run.position', run.position, 0, length - 1);
  checkList('options.run.missed', run.missed, 0, position).forEach((word) =>
    checkText('options.run.missed', word, 240),
  );
}

/** Moves: an upper-case letter, `clue` or `quit`; the dodging computer answers `word otter`. */
export const hangmanRules: Rules<HangmanState> = {
  game: 'hangman',

  start(options: Partial<HangmanOptions>, seats) {
    const { clue, category, difficulty, relaxed = false, run } = options;
    checkList('seats', seats, 1, 2);
    seats.forEach((seat, at) => checkOneOf(`seats[${at}].kind`, seat.kind, [at === 0 ? 'person' : 'computer']));
    const word = checkWord('options.word', options.word);
    if (difficulty !== undefined) checkOneOf('options.difficulty', difficulty, DIFFICULTIES);
    if (run !== undefined) checkRun(run);
    return {
      seats,
      turn: 0,
      over: false,
      outcomes: [],
      word,
      ...spell(word),
      ...(clue !== undefined && { clue: checkText('options.clue', clue, MAX_CLUE_LENGTH) }),
      ...(category !== undefined && { category: checkText('options.category', category, MAX_NAME_LENGTH) }),
      relaxed: checkOneOf('options.relaxed', relaxed, [true, false]),
      guesses: [],
      misses: 0,
      clueShown: false,
    };
  },

  legalMoves,

  play(state, move) {
    if (state.pending) return dodge(state, move);
    if (!legalMoves(state).includes(move)) return undefined;
    if (move === 'clue') return { ...state, clueShown: true, last: { result: 'clue' } };
    if (move === 'quit') return finish({ ...state, last: { result: 'quit' } }, 'ended');
    if (!isDodging(state)) return answer(state, move);
    const waiting = { ...state, turn: 1, pending: move };
    delete waiting.last;
    return waiting;
  },
};
