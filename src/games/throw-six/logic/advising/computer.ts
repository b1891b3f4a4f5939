import { checkOneOf, refuse } from '../../../../core/check.js';
import { drawsFor } from '../../../../core/draws.js';
import type { Level } from '../../../../core/record.js';
import { coachChoice, weighChoice, type WinTableIfReady } from './coach.js';
import { choiceIn, finishingPlay, playsAt, type Choice } from './choice.js';
import { OPENING_MOVE, type Play } from '../plays.js';
import type { ThrowSixState } from '../rules.js';
import { fullKeep } from '../scoring.js';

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
    const [{ plays }, { scores }] = [weighChoice(choice), choice.standings];
    const behind = Math.max(...scores) - scores[choice.seat]! - choice.inHand;
    return plays.find(({ dice, keep }) => dice > 0 || keep.points > behind) ?? plays[0]!;
  },
};

/** The move of the computer whose turn it is. In a last turn all play to pass the leader. Only `perfect` asks for a win table. */
export async function computerMove(state: ThrowSixState, winTableFor: WinTableIfReady): Promise<string> {
  checkOneOf('state.over', state.over, [false]);
  const seat = state.seats[state.turn]!;
  if (seat.kind !== 'computer') refuse('The seat to move', 'a computer', seat);
  if (state.throws === 0) return OPENING_MOVE;
  const [choice, habit] = [choiceIn(state), HABITS[seat.level]];
  if (habit && !state.finish) return (finishingPlay(choice) ?? habit(choice)).move;
  return (seat.level === 'perfect' ? await coachChoice(choice, winTableFor) : weighChoice(choice)).plays[0]!.move;
}
