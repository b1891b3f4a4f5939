import type { GameRecord } from '../../core/record.js';
import { stateOf } from '../../core/rules.js';
import { figure, percent, plural } from '../../ui/words/format.js';
import type { Coaching } from '../../ui/element/coach.js';
import type { Commentary, Grade, Note } from '../commentary.js';
import { dodgingMove } from './logic/dodge.js';
import { adviseHangman } from './logic/guesser.js';
import { reviewHangman, type GuessReview } from './logic/review.js';
import { hangmanRules, isDodging, viewOf, type HangmanState } from './logic/rules.js';
import { loadDictionary } from './words/load.js';

export async function dodge(state: HangmanState): Promise<string> {
  return dodgingMove(state, await loadDictionary(state.tiles.length));
}

export async function coach(state: HangmanState): Promise<Coaching> {
  const view = viewOf(state);
  const { fitting, letters } = adviseHangman(view, await loadDictionary(view.pattern.length));
  return {
    facts: [
      figure(plural(fitting, 'word fits', 'words fit'), fitting || 'No'),
      figure('best letter', letters[0]?.letter ?? '–'),
    ],
    intro:
      fitting > 0
        ? `The chance of each letter, among the ${plural(fitting, '# dictionary word', '# dictionary words')} that could be here. The coach cannot see the word.`
        : 'No word in the dictionary fits, so the coach has no advice.',
    plays: letters
      .filter(({ chance }) => chance > 0)
      .map(({ letter, chance }) => ({ name: letter, note: percent(chance) })),
    chances: Object.fromEntries(letters.map(({ letter, chance }) => [letter, chance])),
  };
}

/** A guess is graded by how much less likely it was than the best one. */
function gradeGuess({ best, chance }: GuessReview): Grade {
  if (!best) return 'ungraded';
  const gap = best.chance - chance;
  return gap <= 0 ? 'best' : gap < 0.15 ? 'good' : gap < 0.35 ? 'slip' : gap < 0.6 ? 'mistake' : 'blunder';
}

export async function review(record: GameRecord): Promise<Commentary> {
  const state = stateOf(hangmanRules, record);
  const guesses = reviewHangman(record, await loadDictionary(state.tiles.length));
  const notes = guesses.map((guess): Note => {
    const { letter, hit, chance, best, fitting, moves } = guess;
    const odds = best
      ? `Its chance was ${percent(chance)}, among ${plural(fitting, '# word', '# words')}.`
      : 'No dictionary word fitted.';
    return {
      step: moves - (isDodging(state) ? 2 : 1),
      seat: 0,
      grade: gradeGuess(guess),
      played: `${hit ? `${letter} was a hit.` : `${letter} was a miss.`} ${odds}`,
      better: best && best.letter !== letter ? `Better: ${best.letter}, at ${percent(best.chance)}.` : undefined,
    };
  });
  const graded = notes.filter(({ grade }) => grade !== 'ungraded');
  const best = graded.filter(({ grade }) => grade === 'best').length;
  return {
    headline: `The word was “${state.word}”`,
    verdict:
      graded.length > 0 || notes.length === 0
        ? `You chose the likeliest letter in ${best} of ${plural(graded.length, '# graded guess', '# graded guesses')}.`
        : 'No dictionary word fits this one, so the guesses cannot be graded.',
    figures: [figure('Guesses', guesses.length), figure('Best guesses', best), figure('Misses', state.misses)],
    notes,
  };
}
