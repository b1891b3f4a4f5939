/** What is said of, and to, someone far away. */
import { number, plural } from '../../../text/format.js';
import type { ByLink } from '../../by-link.js';
import type { HangmanOptions, HangmanState } from '../logic/rules.js';

const triesIn = ({ guesses, wrongWords = [] }: HangmanState): number => guesses.length + wrongWords.length;

export const byLink: ByLink<HangmanState> = {
  sendLabel: ({ over }) => (over ? 'Send result' : 'Send word'),
  message({ over, outcomes: [outcome], misses }, seat) {
    if (!over) return 'I have hidden a word for you in Hangman. Can you guess it?';
    if (seat === 1) return 'Here is how our game of Hangman ended.';
    if (outcome !== 'won') return outcome === 'lost' ? 'Your word beat me at Hangman.' : 'I gave up on your word.';
    return plural(misses, 'I found your word, with # miss.', 'I found your word, with # misses.');
  },
  terms: ({ options }) =>
    (options as HangmanOptions).relaxed
      ? 'One hides a word, and the other guesses it, with no limit on misses.'
      : 'One hides a word, and the other must guess it before the sixth miss.',
  turnOf: (state) => triesIn(state) + 1,
  hiding: ({ options }) => ({ mode: 'two-player', relaxed: String(!!(options as HangmanOptions).relaxed) }),
};

/** A count of misses names no letter. */
export function alongside(name: string, theirs: readonly HangmanState[], state: HangmanState): string {
  const then = theirs.findLast((each) => triesIn(each) <= triesIn(state))!;
  const [tries, misses] = [triesIn(then), number(then.misses)];
  return triesIn(state) === 0
    ? `${name} began with no misses too.`
    : plural(tries, `In # guess, ${name} had missed ${misses}.`, `In # guesses, ${name} had missed ${misses}.`);
}
