/** Play that needs no win table, which is all that most games download. */
import { drawsFor } from '../../../../core/draws.js';
import type { Level } from '../../../../core/record.js';
import { STEP } from '../house-rules.js';
import { OPENING_MOVE, type Play } from '../plays.js';
import type { ThrowSixState } from '../rules.js';
import { fullKeep } from '../scoring.js';
import { turnForLongRun } from '../solving/long-run.js';
import { solveTurn, type Turn } from '../solving/turn.js';
import { leastFor, needOf } from '../standings.js';
import { choiceIn, finishingPlay, playsAt, rankPlays, throwsAt, type Choice, type ValuedPlay } from './choice.js';

/** Valued by the chance of passing the leader, which is all that counts then. */
function lastTurn(choice: Choice): Turn {
  const { rules, standings, seat } = choice;
  const [need, least] = [needOf(standings, seat) / STEP, leastFor(rules, standings, seat) / STEP];
  return solveTurn(throwsAt(choice), { bust: 0, standing: (inHand) => Number(inHand >= need), least, top: need });
}

/** Every legal play, best first: for points or, in a last turn, to pass the leader. */
export function rankWithoutTable(choice: Choice): ValuedPlay[] {
  return rankPlays(choice, choice.standings.finish ? lastTurn(choice) : turnForLongRun(choice));
}

/** Sets every scoring die aside, and throws the rest while `goesOn`, given how many they are and the turn's points. */
const keepingAll =
  (goesOn: (dice: number, points: number) => boolean) =>
  (choice: Choice): Play => {
    const all = fullKeep(choice.rules, choice.dice)!;
    const plays = playsAt(choice).filter(({ keep }) => keep === all);
    return plays.find(({ dice }) => dice > 0 && goesOn(dice, choice.inHand + all.points)) ?? plays[0]!;
  };

/** The regulars who play by habit. Their cards, in games/regulars/cast.ts, say the same in words. */
const HABITS: Partial<Record<Level, (choice: Choice) => Play>> = {
  timid: keepingAll(() => false),
  reckless: keepingAll((_, points) => points < 1500),
  stubborn: keepingAll((_, points) => points < 500),
  easy: keepingAll((dice) => dice >= 3),
  dreamy(choice) {
    const plays = playsAt(choice);
    // A whim comes from what is on the table, so one position always gets the same play.
    return plays[drawsFor('whim', choice.inHand, ...choice.dice, ...choice.standings.scores)(plays.length)]!;
  },
  chaser(choice) {
    const [plays, { scores }] = [rankWithoutTable(choice), choice.standings];
    const behind = Math.max(...scores) - scores[choice.seat]! - choice.inHand;
    return plays.find(({ dice, keep }) => dice > 0 || keep.points > behind) ?? plays[0]!;
  },
};

/** The move of a computer at this level. There is none for a choice of `perfect`'s, which may need a win table. */
export function moveWithoutTable(state: ThrowSixState, level: Level): string | undefined {
  if (state.throws === 0) return OPENING_MOVE;
  if (level === 'perfect') return undefined;
  const [choice, habit] = [choiceIn(state), HABITS[level]];
  return (habit && !state.finish ? (finishingPlay(choice) ?? habit(choice)) : rankWithoutTable(choice)[0]!).move;
}
