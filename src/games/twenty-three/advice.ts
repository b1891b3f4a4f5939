import type { GameRecord } from '../../core/record.js';
import { capitalise, diceCount, figure, percent, tenths } from '../../ui/words/format.js';
import type { Coaching } from '../../ui/element/coach.js';
import { chanceFact } from '../chance-fact.js';
import { commentaryOf, type Commentary } from '../commentary.js';
import { coachTwentyThree } from './logic/coach.js';
import { reviewTwentyThree } from './logic/review.js';
import { isDuel, type TwentyThreeState } from './logic/rules.js';

function nameMove(move: string): string {
  return move === 'end' ? 'end the game' : move === 'stand' ? 'stand' : `throw ${diceCount(Number(move))}`;
}

export function coach(state: TwentyThreeState): Coaching {
  const { value, plays } = coachTwentyThree(state);
  const noteOn = (cost: number, at: number): string =>
    at === 0
      ? `Best: ${percent(value, 1)} to win`
      : cost < 1e-9
        ? 'As safe, but no quicker'
        : `Costs ${percent(cost, 1)}`;
  return {
    facts: [chanceFact(state, value)],
    intro: isDuel(state)
      ? 'Chances are against best play, and a draw counts as half a win.'
      : 'When chances are equal, more dice get there in fewer rounds.',
    plays: plays.map((play, at) => ({ name: capitalise(nameMove(play.move)), note: noteOn(value - play.value, at) })),
    chances: Object.fromEntries(plays.map((play) => [play.move, play.bust])),
  };
}

export function review(record: GameRecord, seat: number): Commentary {
  const weighed = reviewTwentyThree(record, seat);
  const commentary = commentaryOf(weighed, record, nameMove);
  if (weighed.roundsWasted === undefined) return commentary;
  return { ...commentary, figures: [...commentary.figures, figure('Rounds wasted', tenths(weighed.roundsWasted))] };
}
