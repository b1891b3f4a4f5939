/** What is said of, and to, someone far away. */

import type { ByLink } from '../../by-link.js';
import type { HangmanOptions, HangmanState } from '../logic/rules.js';
import { bankFor, ENGLISH } from '../words/banks.js';
import { language } from '../../../text/language.js';
import * as m from '../../../text/areas/link-turns.js';

const triesIn = ({ guesses, wrongWords = [] }: HangmanState): number => guesses.length + wrongWords.length;

export const byLink: ByLink<HangmanState> = {
  sendLabel: ({ over }) => (over ? m.sendResult() : m.sendWord()),
  message({ over, outcomes: [outcome], misses }, seat) {
    if (!over) return m.wordMessage();
    if (seat === 1) return m.wordEndedMessage();
    if (outcome !== 'won') return outcome === 'lost' ? m.wordLostMessage() : m.wordQuitMessage();
    return m.wordFoundMessage({ misses });
  },
  terms: ({ options }) => ((options as HangmanOptions).relaxed ? m.relaxedWordTerms() : m.wordTerms()),
  turnOf: (state) => triesIn(state) + 1,
  hiding: ({ options }) => ({
    mode: 'two-player',
    relaxed: String(!!(options as HangmanOptions).relaxed),
    ...(bankFor(language().tag) !== ENGLISH && { language: bankFor(language().tag) }),
  }),
};

/** A count of misses names no letter. */
export function alongside(name: string, theirs: readonly HangmanState[], state: HangmanState): string {
  const then = theirs.findLast((each) => triesIn(each) <= triesIn(state))!;

  return triesIn(state) === 0
    ? m.senderBeganWord({ name })
    : m.senderMisses({ name, guesses: triesIn(then), misses: then.misses });
}
