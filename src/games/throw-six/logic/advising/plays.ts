import { rulesOf, STEP, type HouseRules } from '../house-rules.js';
import { playsFrom, type Play, type Then, type ThrowSixState } from '../rules.js';
import { leastFor, needOf, type Standings } from '../standings.js';
import { type Turn } from '../solving/turn.js';

/** What the player to move has before them. */
export interface Choice {
  rules: HouseRules;
  standings: Standings;
  seat: number;
  inHand: number;
  /** Empty before the turn's first throw. */
  dice: readonly number[];
}

export interface ValuedPlay {
  move: string;
  keep: number[];
  then: Then;
  value: number;
}

export function choiceIn(state: ThrowSixState): Choice {
  return { rules: rulesOf(state.rules), standings: state, seat: state.turn, inHand: state.inHand, dice: state.dice };
}

/** The start of a turn in a game for two, where only the scores are known. A player with none has yet to open. */
export function choiceBetween(rules: HouseRules, target: number, score: number, opponentScore: number): Choice {
  const [scores, finish] = [[score, opponentScore], opponentScore >= target ? { leader: 1, done: [1] } : undefined];
  const standings = { target, scores, opened: scores.map(Boolean), bustRuns: [0, 0], finish };
  return { rules, standings, seat: 0, inHand: 0, dice: [] };
}

export function playsAt({ rules, standings, seat, inHand, dice }: Choice): Play[] {
  return playsFrom(rules, dice, inHand, leastFor(rules, standings, seat));
}

/** The richest play that banks all that the player needs. */
export function finishingPlay(choice: Choice): Play | undefined {
  const need = needOf(choice.standings, choice.seat);
  return playsAt(choice).find(({ then, keep }) => then === 'stand' && choice.inHand + keep.points >= need);
}

/** Every legal play, best first. Among equals, standing comes before throwing and more points before fewer. */
export function rankPlays(choice: Choice, turn: Turn): ValuedPlay[] {
  const valued = playsAt(choice).map(({ move, keep, then, dice }): ValuedPlay => {
    const steps = (choice.inHand + keep.points) / STEP;
    const value = then === 'stand' ? turn.standing(steps) : turn.throwing(steps, dice);
    return { move, keep: [...keep.faces], then, value };
  });
  return valued.sort((a, b) => b.value - a.value || Number(a.then === 'throw') - Number(b.then === 'throw'));
}
