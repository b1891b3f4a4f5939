import { html } from 'lit';
import type { GameRecord } from '../../../core/record.js';
import { figure, plural } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { aboutSeat, isAbsent, seatName } from '../../../text/seats.js';
import type { Effect } from '../../../ui/sound/effects.js';
import type { Voice } from '../../../ui/element/play/voice.js';
import type { Verdict } from '../../../ui/element/frame/result.js';
import { withoutWord } from './clue.js';
import { help } from './help.js';
import { isLastOf, missedAfter } from '../logic/list-run.js';
import {
  guessIn,
  isDodging,
  isOnLastMiss,
  MISS_LIMIT,
  type HangmanOptions,
  type HangmanState,
} from '../logic/rules.js';
import { spelledOut } from '../view/word.js';

export function missesInWords({ relaxed, misses }: HangmanState): string {
  return relaxed
    ? plural(misses, '# miss, no limit', '# misses, no limit')
    : plural(MISS_LIMIT - misses, '# miss left', '# misses left');
}

function event({ last, tiles, seats }: HangmanState): string {
  if (last?.result === 'miss') return `Not this time: there is no ${last.letter}.`;
  if (last && 'guess' in last)
    return last.result === 'wrong' ? `Not this time: it is not “${last.guess}”.` : 'Good guess: that is the word!';
  if (last?.result === 'clue')
    return aboutSeat(seats, 0, 'You asked for the clue.', (name) => `${name} asked for the clue.`);
  if (last?.result !== 'hit')
    return last ? aboutSeat(seats, 0, 'You gave up on this word.', (name) => `${name} gave up on this word.`) : '';
  const times = tiles.filter((tile) => tile.keys.includes(last.letter)).length;
  if (times === 2) return `Good guess: ${last.letter} is there twice.`;
  return plural(times, `Good guess: ${last.letter} is there.`, `Good guess: ${last.letter} is there # times.`);
}

function prompt(state: HangmanState): string {
  if (state.pending) return '';
  if (isAbsent(state.seats, 0)) return state.last ? '' : `${seatName(state.seats, 0)} has yet to guess.`;
  if (state.guesses.length + state.misses > 0) return 'Guess another letter.';
  if (state.last) return 'Guess a letter.';
  return isDodging(state)
    ? `Welcome to Hangman. ${seatName(state.seats, 1)} may change the word. Guess a letter.`
    : 'Welcome to Hangman. Guess a letter.';
}

function describe(state: HangmanState): string {
  if (state.over || state.pending) return '';
  if (state.last?.result === 'clue') return `The clue: ${withoutWord(state.clue!, state.word)}`;
  return `The word: ${spelledOut(state)}. ${missesInWords(state)}.`;
}

const ENDINGS = {
  won: ['You win!', 'Congratulations! The word was'],
  lost: ['Out of guesses', 'You lose this one. The word was'],
  ended: ['Goodbye', 'Thanks for playing. The word was'],
} as const;

const ENDINGS_OF_OTHERS = {
  won: (name: string) => `${name} wins!`,
  lost: (name: string) => `${name} is out of guesses`,
  ended: (name: string) => `${name} stopped`,
};

/** Between two players, the heading names whoever won: the guesser, or the one who hid the word. */
export function endingForTwo(isFound: boolean, guesser?: string, setter?: string): Partial<Verdict> {
  if (isFound) return { heading: guesser ? `${named(guesser)} wins!` : 'The guesser wins!' };
  return {
    heading: setter ? `${named(setter)} wins!` : 'The word’s setter wins!',
    message: guesser ? `${named(guesser)} is out of guesses. The word was` : 'Out of guesses. The word was',
  };
}

function listSummary(record: GameRecord<HangmanOptions>): unknown {
  const { run } = record.options;
  if (!run || !isLastOf(run)) return '';
  const missed = missedAfter(record);
  return html`<p class="summary">
    <b>List finished: ${run.length - missed.length} of ${run.length} found.</b>
    ${missed.length > 0 ? html`<span>To practise: <bdi>${missed.join(', ')}</bdi></span>` : 'None missed!'}
  </p>`;
}

function verdict(state: HangmanState, _history: unknown, record: GameRecord): Verdict {
  const outcome = state.outcomes[0] as keyof typeof ENDINGS;
  const [heading, message] = isAbsent(state.seats, 0)
    ? [ENDINGS_OF_OTHERS[outcome](seatName(state.seats, 0)), 'The word was']
    : ENDINGS[outcome];
  return {
    heading,
    message,
    answer: state.word,
    language: state.language,
    detail: html`${state.clue ? html`<p><i dir="auto">${state.clue}</i></p>` : ''}
    ${listSummary(record as GameRecord<HangmanOptions>)}`,
    figures: [
      figure('Guesses', state.guesses.length + record.moves.filter(guessIn).length),
      figure('Misses', state.misses),
      ...(state.clue ? [figure('Clue used', state.clueShown ? 'Yes' : 'No')] : []),
    ],
  };
}

function effects(state: HangmanState): Effect[] {
  const result = state.last?.result;
  if (result === 'miss' || result === 'wrong') return [isOnLastMiss(state) ? 'lastMiss' : 'miss'];
  return result === 'hit' || result === 'solved' ? ['letter'] : [];
}

export const voice: Voice<HangmanState> = {
  name: 'Hangman',
  event,
  prompt,
  describe,
  effects,
  verdict,
  help,
  coach: async (state) => (await import('../advice.js')).coach(state),
};
