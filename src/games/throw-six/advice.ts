import type { GameRecord } from '../../core/record.js';
import { statesOf } from '../../core/rules.js';
import type { Advice, Coaching } from '../../ui/element/play/coach.js';
import { chanceFact } from '../chance-fact.js';
import { capitalise, figure, number, percent, type Figure } from '../../ui/words/format.js';
import { commentaryOf, costInWords, type Commentary } from '../commentary.js';
import { coachThrowSix, type ThrowSixCoaching } from './logic/advising/coach.js';
import { rulesOf, type HouseRules } from './logic/house-rules.js';
import { bustChance } from './logic/solving/odds.js';
import { reviewThrowSix } from './logic/advising/review.js';
import { playsOf, throwSixRules, type ThrowSixState } from './logic/rules.js';
import type { WinTableSource } from './logic/solving/win-table.js';
import { moveWords, nameMove } from './text/move-words.js';
import { warmUp } from './solver/warm-up.js';

/** A coaching in words, for a game with this many seats. */
export function inWords(rules: HouseRules, seats: number, { measure, value, plays }: ThrowSixCoaching): Advice {
  const [intro, best] = {
    chance: ['Chances of winning the game, against best play.', `Best: ${percent(value, 1)} to win`],
    passing: ['This is a last turn, so these are chances of passing the leader.', `Best: ${percent(value, 1)} to pass`],
    points: [
      seats > 2
        ? 'With more than two players there is no exact chance of winning, so the coach advises for points.'
        : rules.bustPenalty > 0
          ? 'With a penalty there is no exact chance of winning, so the coach advises for points.'
          : 'With so high a target there is no exact chance of winning, so the coach advises for points.',
      `Best: ${number(value)} points on average`,
    ],
  }[measure] as [string, string];
  const noteOn = (cost: number): string =>
    cost > 1e-9 ? `Costs ${costInWords(measure === 'points' ? 'points' : 'chance', cost)}` : 'Just as good';
  return {
    intro,
    plays: plays.map((play, at) => ({
      move: play.move,
      name: capitalise(nameMove(rules, play.move)),
      note: at === 0 ? best : noteOn(value - play.value),
    })),
  };
}

export async function coach(state: ThrowSixState, winTableFor: WinTableSource): Promise<Coaching> {
  const rules = rulesOf(state.rules);
  await warmUp(rules);
  const coaching = await coachThrowSix(state, winTableFor);
  const { measure, plays } = coaching;
  const throws = playsOf(state).filter(({ dice }) => dice > 0);
  const facts = (open: readonly string[] = []): Figure[] => {
    // The better of standing and throwing with the dice picked or, until some are, the best play of all.
    const { value } = plays.find(({ move }) => open.includes(move)) ?? coaching;
    const dice = throws.find(({ move }) => open.includes(move))?.dice;
    const inexact = measure === 'points' ? figure('points expected', value) : figure('to pass', percent(value));
    return [
      dice ? figure(`bust with ${dice}`, percent(bustChance(rules, dice))) : figure('bust', '–'),
      measure === 'chance' ? chanceFact(state, value) : inexact,
    ];
  };
  return { facts, ...inWords(rules, state.seats.length, coaching) };
}

export async function review(record: GameRecord, seat: number, winTableFor: WinTableSource): Promise<Commentary> {
  const words = moveWords(statesOf(throwSixRules, record));
  return commentaryOf(await reviewThrowSix(record, seat, winTableFor), record, words);
}
