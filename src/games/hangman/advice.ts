import { html } from 'lit';
import type { GameRecord } from '../../core/record.js';
import { stateOf } from '../../core/rules.js';
import * as m from '../../text/areas/hangman-coach.js';
import { figure, percent } from '../../text/format.js';
import { named } from '../../text/names.js';
import { about } from '../../text/seats.js';
import type { Coaching } from '../../ui/element/play/coach.js';
import type { Commentary } from '../commentary.js';
import type { Grade, Note } from '../grades.js';
import { dodgingMove } from './logic/dodge.js';
import { adviseHangman } from './logic/guesser.js';
import { reviewHangman, type GuessReview } from './logic/review.js';
import { hangmanRules, isEnglish, viewOf, type HangmanState } from './logic/rules.js';
import { loadDictionary, loadKnownWords } from './words/load.js';

export async function dodge(state: HangmanState): Promise<string> {
  return dodgingMove(state, await loadDictionary(state.tiles.length));
}

export async function coach(state: HangmanState): Promise<Coaching> {
  const view = viewOf(state);
  const { fitting, letters } = adviseHangman(view, isEnglish(state) ? await loadKnownWords(view.pattern.length) : []);
  return {
    // The dictionary is English, and says nothing of any other word.
    facts: () =>
      !isEnglish(state)
        ? []
        : [
            figure(m.fittingLabelUnderCount({ count: fitting }), fitting || m.fittingCountWhenNone()),
            figure(m.bestLetterLabel(), letters[0]?.letter ?? '–'),
          ],
    intro: fitting > 0 ? m.adviceIntro({ count: fitting }) : isEnglish(state) ? m.nothingFits() : m.onlyEnglish(),
    plays: letters
      .filter(({ chance }) => chance > 0)
      .map(({ letter, chance }) => ({
        move: letter,
        name: m.guessLetter({ letter }),
        picture: html`<b class="key advised">${letter}</b>`,
        label: '',
        worth: m.letterChance({ chance: percent(chance) }),
      })),
    chances: Object.fromEntries(letters.map(({ letter, chance }) => [letter, chance])),
  };
}

const NOT_GRADED = { clue: m.ungradedAfterClue, 'unknown-word': m.ungradedUnknownWord };

/** A miss is graded by how much less likely it was than the best guess. */
function gradeMiss(gap: number): Grade {
  return gap < 0.15 ? 'good' : gap < 0.35 ? 'slip' : gap < 0.6 ? 'mistake' : 'blunder';
}

function noteOn({ step, letter, hit, odds }: GuessReview): Note {
  const note = { step, seat: 0, played: (hit ? m.playedHit : m.playedMiss)({ letter }) };
  if (typeof odds === 'string') return { ...note, grade: hit ? 'hit' : 'ungraded' };
  const { fitting, chance, best } = odds;
  const shares = { count: fitting, letter, share: percent(chance), best: best.letter, bestShare: percent(best.chance) };
  if (best.letter === letter) return { ...note, grade: 'best', mark: 100, why: m.whyBest(shares) };
  // The player may have seen more than the coach, or been lucky. Neither is a mistake, and luck earns no mark.
  if (hit) return { ...note, grade: 'hit', why: m.whyHit(shares) };
  return {
    ...note,
    grade: gradeMiss(best.chance - chance),
    mark: (100 * chance) / best.chance,
    better: m.betterLetter(best),
    why: chance > 0 ? m.whyMiss(shares) : m.whyHopeless(shares),
    habit:
      chance === 0
        ? m.habitHopeless
        : 'AEIOU'.includes(best.letter)
          ? m.habitSkipsVowel
          : 'AEIOU'.includes(letter)
            ? m.habitExtraVowel
            : m.habitRareConsonant,
  };
}

export async function review(record: GameRecord): Promise<Commentary> {
  const state = stateOf(hangmanRules, record);
  const guesses = reviewHangman(record, isEnglish(state) ? await loadKnownWords(state.tiles.length) : []);
  const notes = guesses.map(noteOn);
  const hits = guesses.filter(({ hit }) => hit).length;
  const reasons = new Set(guesses.flatMap(({ odds }) => (typeof odds === 'string' ? NOT_GRADED[odds]() : [])));
  return {
    headline: m.reviewHeadline({ word: named(state.word) }),
    verdict: [m.reviewTally({ ...about(record.seats, 0), hits, guesses: guesses.length }), ...reasons].join(' '),
    figures: [
      figure(m.guessesFigure(), guesses.length),
      ...(isEnglish(state)
        ? [figure(m.bestGuessesFigure(), notes.filter(({ grade }) => grade === 'best').length)]
        : []),
      figure(m.missesFigure(), state.misses),
    ],
    notes,
  };
}
