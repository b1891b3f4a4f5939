/** What is said of, and to, someone far away. */

import { scoreMessage, turnLabel, type ByLink } from '../../by-link.js';
import { card } from '../card.js';
import { rulesOf } from '../logic/house-rules.js';
import type { ThrowSixOptions, ThrowSixState } from '../logic/rules.js';
import * as m from '../../../text/areas/link-turns.js';
import { describeRules } from './rule-names.js';

export const byLink: ByLink<ThrowSixState> = {
  sendLabel: turnLabel,
  message: (state, seat) => scoreMessage(card.name, state, seat, state.last || state.over ? state.scores : undefined),
  terms({ options }) {
    const { rules, target, loaded } = options as ThrowSixOptions;
    const terms = { target, rules: describeRules(rulesOf(rules)) };
    if (loaded) return m.loadedTerms(terms);
    return rules === 'classic' ? m.classicTerms(terms) : m.houseTerms(terms);
  },
  turnOf: ({ turns, turn }) => turns[turn]! + 1,
};

/** Only turns that the player has finished count, and each turn's dice are its own, so it tells nothing of those to come. */
export function alongside(name: string, theirs: readonly ThrowSixState[], state: ThrowSixState, seat: number): string {
  const { turns, scores } = theirs.findLast(({ turns }) => turns[seat]! <= state.turns[seat]!)!;
  return state.turns[seat] === 0
    ? m.senderBegan({ name })
    : m.senderScore({ name, turns: turns[seat]!, score: scores[seat]! });
}
