/** What is said of, and to, someone far away. */
import { number, plural } from '../../../text/format.js';
import { scoreMessage, turnLabel, type ByLink } from '../../by-link.js';
import { rulesOf } from '../logic/house-rules.js';
import type { ThrowSixOptions, ThrowSixState } from '../logic/rules.js';
import { describeRules } from './rule-names.js';

export const byLink: ByLink<ThrowSixState> = {
  sendLabel: turnLabel,
  message: (state, seat) => scoreMessage('Throw Six', state, seat, state.last || state.over ? state.scores : undefined),
  terms({ options }) {
    const { rules, target, loaded } = options as ThrowSixOptions;
    const [goal, house] = [number(target), describeRules(rulesOf(rules))];
    if (loaded) return `A game to ${goal}, with loaded dice and these rules: ${house}.`;
    return rules === 'classic' ? `The first to ${goal} wins.` : `A game to ${goal}, with these rules: ${house}.`;
  },
  turnOf: ({ turns, turn }) => turns[turn]! + 1,
};

/** Only turns that the player has finished count, and each turn's dice are its own, so it tells nothing of those to come. */
export function alongside(name: string, theirs: readonly ThrowSixState[], state: ThrowSixState, seat: number): string {
  const { turns, scores } = theirs.findLast(({ turns }) => turns[seat]! <= state.turns[seat]!)!;
  const score = number(scores[seat]!);
  return state.turns[seat] === 0
    ? `${name} began at ${score} too.`
    : plural(turns[seat]!, `After # turn, ${name} had ${score}.`, `After # turns, ${name} had ${score}.`);
}
