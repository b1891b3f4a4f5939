import { checkList, checkObject, checkOneOf, checkText, checkWhole, refuse } from '../../../core/check.js';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import { areInitials } from '../../../core/initials.js';
import type { CommonOptions } from '../../../core/record.js';
import type { GameState, Outcome, Rules } from '../../../core/rules.js';
import { checkWord } from '../text/word-faults.js';
import { faultInWord, isLetter, keysIn, spell, writtenOut, type Keys, type Tile } from './alphabet.js';

export const MISS_LIMIT = 6;
export const MAX_CLUE_LENGTH = 300;
export const MAX_LIST_ENTRIES = 20_000;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
/** `young` is no difficulty of the bank's own, but a choice of its words for young children. */
export const WORD_LEVELS = ['young', ...DIFFICULTIES] as const;
export type WordLevel = (typeof WORD_LEVELS)[number];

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
  difficulty?: WordLevel;
  relaxed?: boolean;
  /** The clue is on show from the start. */
  clueShown?: boolean;
  /** The word's language, as a tag such as `tr`. */
  language?: string;
  /** The keys, with spaces between, each followed by the letters that it also finds: `AÁ B C`. */
  alphabet?: string;
  run?: ListRun;
  /** The initials of the person who hid the word. */
  setter?: string;
}

/** Seat 0 guesses. A computer in seat 1 dodges: it answers each guess with any word that fits what it has shown. */
export interface HangmanState extends GameState, Keys {
  word: string;
  tiles: readonly Tile[];
  language?: string;
  clue?: string;
  category?: string;
  relaxed: boolean;
  /** Answered guesses, in order. */
  guesses: readonly string[];
  /** Guesses at the whole word that were wrong. */
  wrongWords?: readonly string[];
  misses: number;
  clueShown: boolean;
  /** A letter, or a guess at the whole word, that the dodging computer has yet to answer. */
  pending?: string;
  /** What the last move settled. */
  last?:
    | { result: 'hit' | 'miss'; letter: string }
    | { result: 'solved' | 'wrong'; guess: string }
    | { result: 'clue' | 'quit' };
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

/** The coach and the dodging computer know no other language. */
export const isEnglish = ({ language = 'en' }: Pick<HangmanOptions, 'language'>): boolean => language === 'en';

export function isOnLastMiss({ relaxed, misses, over }: HangmanState): boolean {
  return !relaxed && !over && misses === MISS_LIMIT - 1;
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

const GUESS = 'guess ';

export const guessMove = (word: string): string => GUESS + word;

/** The word that a move guesses whole. */
export const guessIn = (move: string): string | undefined =>
  move.startsWith(GUESS) ? move.slice(GUESS.length) : undefined;

export const isSameWord = (a: string, b: string, keys: Keys): boolean => keysIn(a, keys) === keysIn(b, keys);

export const hasTried = (state: HangmanState, word: string): boolean =>
  !!state.wrongWords?.some((wrong) => isSameWord(wrong, word, state));

/**
 * The spelling to play for a typed word, so that "coeur" is cœur. It is settled before the move, because the rules
 * must go on judging stored guesses as they did.
 */
export function spellingOf(state: HangmanState, typed: string): string {
  const known = [state.word, ...(state.wrongWords ?? [])];
  const meant = known.find((word) => isSameWord(writtenOut(word, state), writtenOut(typed, state), state));
  return meant && !isSameWord(meant, typed, state) && !faultInWord(typed) ? meant : typed;
}

function finish(state: HangmanState, outcome: Outcome): HangmanState {
  const opposite: Outcome = outcome === 'won' ? 'lost' : outcome === 'lost' ? 'won' : outcome;
  return { ...state, over: true, outcomes: isDodging(state) ? [outcome, opposite] : [outcome] };
}

function settle(state: HangmanState, isFound: boolean, isMiss: boolean): HangmanState {
  const next = { ...state, turn: 0, misses: state.misses + Number(isMiss) };
  if (isFound) return finish(next, 'won');
  return next.misses >= MISS_LIMIT && !state.relaxed ? finish(next, 'lost') : next;
}

function answer(state: HangmanState, move: string): HangmanState {
  const guess = guessIn(move);
  if (guess) {
    if (isSameWord(guess, state.word, state))
      return settle({ ...state, last: { result: 'solved', guess } }, true, false);
    const wrongWords = [...(state.wrongWords ?? []), guess];
    return settle({ ...state, wrongWords, last: { result: 'wrong', guess } }, false, true);
  }
  const [hit, guesses] = [isHit(state, move), [...state.guesses, move]];
  const isFound = hit && state.tiles.every((tile) => isShown(tile, guesses));
  return settle({ ...state, guesses, last: { result: hit ? 'hit' : 'miss', letter: move } }, isFound, !hit);
}

const hasKeys = (tiles: readonly Tile[]): boolean =>
  tiles.every(({ text, keys }) => keys.length > 0 || !isLetter(text));

function dodge({ pending, ...state }: HangmanState, move: string): HangmanState | undefined {
  const word = wordIn(move);
  if (!word || faultInWord(word) || hasTried(state, word)) return undefined;
  const changed = { ...state, word, ...spell(word, state.groups) };
  // The same pattern under the same guesses also means that every miss is still a miss.
  const fits =
    JSON.stringify(viewOf(changed)) === JSON.stringify(viewOf(state)) &&
    state.guesses.every((letter) => isHit(changed, letter) === isHit(state, letter));
  return fits && hasKeys(changed.tiles) ? answer(changed, pending!) : undefined;
}

/** It leaves out guesses at the whole word, and all but one of the words that a dodging computer may name. */
function legalMoves(state: HangmanState): string[] {
  if (state.over) return [];
  if (state.pending) return [dodgeMove(state.word)];
  const letters = state.alphabet.filter((letter) => !state.guesses.includes(letter));
  return [...letters, ...(state.clue && !state.clueShown ? ['clue'] : []), 'quit'];
}

function isGuess(state: HangmanState, move: string): boolean {
  const word = guessIn(move);
  if (word === undefined) return state.alphabet.includes(move) && !state.guesses.includes(move);
  return !faultInWord(word) && !hasTried(state, word);
}

function checkAlphabet(value: unknown): string[] {
  const groups = checkText('options.alphabet', value, 4000).split(' ');
  return groups.every(isLetter) ? groups : refuse('options.alphabet', 'letters with single spaces between', value);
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

/** Moves: an upper-case letter, `guess otter`, `clue` or `quit`; the dodging computer answers `word otter`. */
export const hangmanRules: Rules<HangmanState> = {
  game: 'hangman',

  versionFor: ({ language, alphabet, clueShown, difficulty, setter }: Partial<HangmanOptions>, moves) =>
    setter ? 4 : language || alphabet || clueShown || difficulty === 'young' || moves.some(guessIn) ? 3 : 1,

  start(options: Partial<HangmanOptions>, seats) {
    const { clue, category, difficulty, language, alphabet, relaxed = false, clueShown = false, run, setter } = options;
    checkList('seats', seats, 1, 2);
    seats.forEach((seat, at) => checkOneOf(`seats[${at}].kind`, seat.kind, [at === 0 ? 'person' : 'computer']));
    const word = checkWord('options.word', options.word);
    if (difficulty !== undefined) checkOneOf('options.difficulty', difficulty, WORD_LEVELS);
    if (run !== undefined) checkRun(run);
    if (setter !== undefined && !areInitials(checkText('options.setter', setter, 100)))
      refuse('options.setter', 'three upper-case letters', setter);
    const spelling = spell(word, alphabet === undefined ? undefined : checkAlphabet(alphabet));
    if (!hasKeys(spelling.tiles)) refuse('options.alphabet', 'keys for every letter of the word', alphabet);
    return {
      seats,
      turn: 0,
      over: false,
      outcomes: [],
      word,
      ...spelling,
      ...(language !== undefined && { language: checkText('options.language', language, 35) }),
      ...(clue !== undefined && { clue: checkText('options.clue', clue, MAX_CLUE_LENGTH) }),
      ...(category !== undefined && { category: checkText('options.category', category, MAX_NAME_LENGTH) }),
      relaxed: checkOneOf('options.relaxed', relaxed, [true, false]),
      guesses: [],
      misses: 0,
      clueShown: checkOneOf('options.clueShown', clueShown, [true, false]) && !!clue,
    };
  },

  legalMoves,

  play(state, move) {
    if (state.pending) return dodge(state, move);
    if (state.over) return undefined;
    if (move === 'clue' && state.clue && !state.clueShown)
      return { ...state, clueShown: true, last: { result: 'clue' } };
    if (move === 'quit') return finish({ ...state, last: { result: 'quit' } }, 'ended');
    if (!isGuess(state, move)) return undefined;
    if (!isDodging(state)) return answer(state, move);
    const waiting = { ...state, turn: 1, pending: move };
    delete waiting.last;
    return waiting;
  },
};
