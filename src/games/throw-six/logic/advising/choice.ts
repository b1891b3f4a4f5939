import { rulesOf, STEP, type HouseRules } from '../house-rules.js';
import { ORDINARY_SET, type DiceSet } from '../loaded.js';
import { playsFrom, type Hand, type Play } from '../plays.js';
import { handOf, type ThrowSixState } from '../rules.js';
import { leastFor, needOf, type Standings } from '../standings.js';
import { throwsOf, type Throws } from '../solving/throws.js';
import type { Turn } from '../solving/turn.js';
import type { Match } from '../solving/win-table.js';

/** What the player to move has before them. */
export interface Choice {
  rules: HouseRules;
  standings: Standings;
  seat: number;
  inHand: number;
  /** Empty before the turn's first throw. */
  dice: readonly number[];
  /** Which loaded dice those are. */
  hand?: Hand;
  /** The other side's dice. Default: ordinary ones. */
  theirs?: DiceSet;
}

export interface ValuedPlay extends Play {
  value: number;
}

export function choiceIn(state: ThrowSixState): Choice {
  const { turn, inHand, dice, loaded } = state;
  const rules = rulesOf(state.rules);
  return { rules, standings: state, seat: turn, inHand, dice, hand: handOf(state), theirs: loaded?.[1 - turn] };
}

export function matchOf({ rules, standings, hand, theirs }: Choice): Match {
  return { rules, target: standings.target, sets: [hand?.set ?? ORDINARY_SET, theirs ?? ORDINARY_SET] };
}

export const throwsAt = ({ rules, hand }: Choice): Throws => throwsOf(rules, hand?.set ?? ORDINARY_SET);

/** The start of a turn in a game for two, where only the scores are known. A player with none has yet to open. */
export function choiceBetween(rules: HouseRules, target: number, score: number, opponentScore: number): Choice {
  const [scores, finish] = [[score, opponentScore], opponentScore >= target ? { leader: 1, done: [1] } : undefined];
  const standings = { target, scores, opened: scores.map(Boolean), bustRuns: [0, 0], finish };
  return { rules, standings, seat: 0, inHand: 0, dice: [] };
}

export function playsAt({ rules, standings, seat, inHand, dice, hand }: Choice): Play[] {
  return playsFrom(rules, dice, inHand, leastFor(rules, standings, seat), hand);
}

/** The richest play that banks all that the player needs. */
export function finishingPlay(choice: Choice): Play | undefined {
  const need = needOf(choice.standings, choice.seat);
  return playsAt(choice).find(({ then, keep }) => then === 'stand' && choice.inHand + keep.points >= need);
}

/** Every legal play, best first. Among equals, standing comes before throwing and more points before fewer. */
export function rankPlays(choice: Choice, turn: Turn): ValuedPlay[] {
  const { handfulOf } = throwsAt(choice);
  const valued = playsAt(choice).map((play): ValuedPlay => {
    const steps = (choice.inHand + play.keep.points) / STEP;
    const handful = play.loaded ? handfulOf(play.loaded.dice) : play.dice;
    return { ...play, value: play.then === 'stand' ? turn.standing(steps) : turn.throwing(steps, handful) };
  });
  return valued.sort((a, b) => b.value - a.value || Number(a.then === 'throw') - Number(b.then === 'throw'));
}
