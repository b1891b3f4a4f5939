import { html } from 'lit';
import type { GameRecord } from '../../../core/record.js';
import * as common from '../../../text/areas/common.js';
import * as m from '../../../text/areas/hangman.js';
import { figure, inRow } from '../../../text/format.js';
import { withText } from '../../../text/messages.js';
import { named } from '../../../text/names.js';
import { about, isAbsent } from '../../../text/seats.js';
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
  return relaxed ? m.missesWithNoLimit({ count: misses }) : m.missesLeft({ count: MISS_LIMIT - misses });
}

function event({ last, tiles, seats }: HangmanState): string {
  if (last?.result === 'miss') return m.letterMiss(last);
  if (last && 'guess' in last)
    return last.result === 'wrong' ? m.wordWrong({ guess: named(last.guess) }) : m.wordRight();
  if (last?.result === 'clue') return m.askedForClue(about(seats, 0));
  if (last?.result !== 'hit') return last ? m.gaveUp(about(seats, 0)) : '';
  return m.letterHit({ ...last, times: tiles.filter((tile) => tile.keys.includes(last.letter)).length });
}

function prompt(state: HangmanState): string {
  if (state.pending) return '';
  if (isAbsent(state.seats, 0)) return state.last ? '' : m.yetToGuess(about(state.seats, 0));
  if (state.guesses.length + state.misses > 0) return m.guessAnother();
  if (state.last) return m.guessFirst();
  return isDodging(state) ? m.welcomeTricky(about(state.seats, 1)) : m.welcome();
}

function describe(state: HangmanState): string {
  if (state.over || state.pending) return '';
  if (state.last?.result === 'clue') return m.spokenClue({ clue: withoutWord(state.clue!, state.word) });
  return m.spokenPosition({ letters: spelledOut(state), missesLeft: missesInWords(state) });
}

const ENDINGS = {
  won: [m.wonHeading, m.wonAboveWord],
  lost: [m.lostHeading, m.lostAboveWord],
  ended: [m.endedHeading, m.endedAboveWord],
} as const;

const ENDINGS_OF_OTHERS = { won: m.otherWonHeading, lost: m.otherLostHeading, ended: m.otherEndedHeading };

/** Between two players, the heading names whoever won: the guesser, or the one who hid the word. */
export function endingForTwo(isFound: boolean, guesser?: string, setter?: string): Partial<Verdict> {
  if (isFound) return { heading: guesser ? m.otherWonHeading({ name: named(guesser) }) : m.guesserWonHeading() };
  return {
    heading: setter ? m.otherWonHeading({ name: named(setter) }) : m.setterWonHeading(),
    message: guesser ? m.namedGuesserLostAboveWord({ name: named(guesser) }) : m.guesserLostAboveWord(),
  };
}

function listSummary(record: GameRecord<HangmanOptions>): unknown {
  const { run } = record.options;
  if (!run || !isLastOf(run)) return '';
  const missed = missedAfter(record);
  const words = (): unknown => html`<bdi>${inRow(missed)}</bdi>`;
  return html`<p class="summary">
    <b>${m.listFinished({ found: run.length - missed.length, length: run.length })}</b>
    ${missed.length > 0 ? html`<span>${m.toPractise({ words })}</span>` : m.noneMissed()}
  </p>`;
}

function verdict(state: HangmanState, _history: unknown, record: GameRecord): Verdict {
  const outcome = state.outcomes[0] as keyof typeof ENDINGS;
  const [heading, message] = isAbsent(state.seats, 0)
    ? [ENDINGS_OF_OTHERS[outcome](about(state.seats, 0)), m.otherAboveWord()]
    : [ENDINGS[outcome][0](), ENDINGS[outcome][1]()];
  return {
    heading,
    message,
    answer: state.word,
    language: state.language,
    detail: html`${state.clue ? html`<p><i dir="auto">${state.clue}</i></p>` : ''}
    ${listSummary(record as GameRecord<HangmanOptions>)}`,
    figures: [
      figure(m.guessesFigure(), state.guesses.length + record.moves.filter(guessIn).length),
      figure(m.missesFigure(), state.misses),
      ...(state.clue ? [figure(m.clueUsedFigure(), state.clueShown ? common.yes() : common.no())] : []),
    ],
  };
}

function effects(state: HangmanState): Effect[] {
  const result = state.last?.result;
  if (result === 'miss' || result === 'wrong') return [isOnLastMiss(state) ? 'lastMiss' : 'miss'];
  return result === 'hit' || result === 'solved' ? ['letter'] : [];
}

export const voice: Voice<HangmanState> = {
  get name() {
    return m.gameName();
  },
  event,
  prompt,
  describe,
  effects,
  verdict,
  help,
  coach: async (state) => (await withText(import('../advice.js'))).coach(state),
};
