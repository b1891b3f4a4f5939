import { html } from 'lit';
import type { GameRecord } from '../../core/record.js';
import { stateOf } from '../../core/rules.js';
import { figure, percent, plural } from '../../text/format.js';
import { aboutSeat } from '../../text/seats.js';
import type { Coaching } from '../../ui/element/play/coach.js';
import type { Commentary } from '../commentary.js';
import type { Grade, Note } from '../grades.js';
import { dodgingMove } from './logic/dodge.js';
import { adviseHangman } from './logic/guesser.js';
import { reviewHangman, type GuessReview } from './logic/review.js';
import { hangmanRules, viewOf, type HangmanState } from './logic/rules.js';
import { loadDictionary, loadKnownWords } from './words/load.js';

export async function dodge(state: HangmanState): Promise<string> {
  return dodgingMove(state, await loadDictionary(state.tiles.length));
}

export async function coach(state: HangmanState): Promise<Coaching> {
  const view = viewOf(state);
  const isEnglish = (state.language ?? 'en') === 'en';
  const { fitting, letters } = adviseHangman(view, isEnglish ? await loadKnownWords(view.pattern.length) : []);
  return {
    facts: () => [
      figure(plural(fitting, 'word fits', 'words fit'), fitting || 'No'),
      figure('best letter', letters[0]?.letter ?? '–'),
    ],
    intro:
      fitting > 0
        ? `These chances come from the ${plural(fitting, '# dictionary word', '# dictionary words')} that could be here. The coach cannot see the word.`
        : isEnglish
          ? 'No word in the dictionary fits, so the coach has no advice.'
          : 'The coach knows only English words.',
    plays: letters
      .filter(({ chance }) => chance > 0)
      .map(({ letter, chance }) => ({
        move: letter,
        name: `Guess ${letter}`,
        picture: html`<b class="key advised">${letter}</b>`,
        label: '',
        worth: `${percent(chance)} to be in the word`,
      })),
    chances: Object.fromEntries(letters.map(({ letter, chance }) => [letter, chance])),
  };
}

const NOT_GRADED = {
  clue: 'The coach cannot read clues, so guesses after one are not graded.',
  'unknown-word': 'This word is not in the coach’s dictionary, so the guesses are not graded.',
};

/** A miss is graded by how much less likely it was than the best guess. */
function gradeMiss(gap: number): Grade {
  return gap < 0.15 ? 'good' : gap < 0.35 ? 'slip' : gap < 0.6 ? 'mistake' : 'blunder';
}

function noteOn({ step, letter, hit, odds }: GuessReview): Note {
  const note = { step, seat: 0, played: hit ? `${letter} was a hit.` : `${letter} was a miss.` };
  if (typeof odds === 'string') return { ...note, grade: hit ? 'hit' : 'ungraded' };
  const { fitting, chance, best } = odds;
  const words = plural(fitting, 'the one word that fitted', 'the # words that fitted');
  const share = fitting > 1 ? `${percent(best.chance)} of ${words}` : words;
  if (best.letter === letter)
    return { ...note, grade: 'best', mark: 100, why: `No letter was likelier: ${letter} is in ${share}.` };
  // The player may have seen more than the coach, or been lucky. Neither is a mistake, and luck earns no mark.
  if (hit) return { ...note, grade: 'hit', why: `${letter} is in ${percent(chance)} of ${words}.` };
  return {
    ...note,
    grade: gradeMiss(best.chance - chance),
    mark: (100 * chance) / best.chance,
    better: `Better: ${best.letter}.`,
    why: `${best.letter} is in ${share}, and ${letter} is in ${chance > 0 ? percent(chance) : 'none'}.`,
    habit:
      chance === 0
        ? 'You guess letters that no fitting word has'
        : 'AEIOU'.includes(best.letter)
          ? 'You pass over a likely vowel'
          : 'AEIOU'.includes(letter)
            ? 'You try another vowel when a consonant is likelier'
            : 'You try rare consonants before common ones',
  };
}

export async function review(record: GameRecord): Promise<Commentary> {
  const state = stateOf(hangmanRules, record);
  const guesses = reviewHangman(record, await loadKnownWords(state.tiles.length));
  const notes = guesses.map(noteOn);
  const hits = guesses.filter(({ hit }) => hit).length;
  const reasons = new Set(guesses.flatMap(({ odds }) => (typeof odds === 'string' ? NOT_GRADED[odds] : [])));
  const [found, tried] = [plural(hits, '# hit', '# hits'), plural(guesses.length, '# guess', '# guesses')];
  return {
    headline: `The word was “${state.word}”`,
    verdict: [
      aboutSeat(record.seats, 0, `You had ${found} in ${tried}.`, (name) => `${name} had ${found} in ${tried}.`),
      ...reasons,
    ].join(' '),
    figures: [
      figure('Guesses', guesses.length),
      figure('Best guesses', notes.filter(({ grade }) => grade === 'best').length),
      figure('Misses', state.misses),
    ],
    notes,
  };
}
