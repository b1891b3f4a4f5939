import type { GameRecord } from '../../core/record.js';
import { capitalise, figure, number, percent } from '../../ui/words/format.js';
import { chanceFact, type Coaching } from '../../ui/element/coach.js';
import { commentaryOf, costInWords, type Commentary } from '../commentary.js';
import { nameKeep } from './dice-names.js';
import { coachThrowSix } from './logic/coach.js';
import { reviewThrowSix } from './logic/review.js';
import { facesKept, OPENING_MOVE, type ThrowSixState } from './logic/rules.js';
import { warmUp } from './warm-up.js';

function nameMove(move: string): string {
  if (move === OPENING_MOVE) return 'throw six dice';
  const keep = nameKeep(facesKept(move));
  return move.endsWith('stand') ? `keep ${keep}, then stand` : `keep ${keep}, then throw`;
}

export async function coach(state: ThrowSixState): Promise<Coaching> {
  await warmUp();
  const { measure, value, plays } = await coachThrowSix(state);
  const best = measure === 'chance' ? `Best: ${percent(value, 1)} to win` : `Best: ${number(value)} points on average`;
  const noteOn = (cost: number): string => (cost > 1e-9 ? `Costs ${costInWords(measure, cost)}` : 'Just as good');
  return {
    facts: [measure === 'chance' ? chanceFact(state, value) : figure('points expected', value)],
    intro:
      measure === 'chance'
        ? 'Chances of winning the game, against best play.'
        : 'With more than two seats there is no exact chance of winning, so the coach advises for points.',
    plays: plays.map((play, at) => ({
      name: capitalise(nameMove(play.move)),
      note: at === 0 ? best : noteOn(value - play.value),
    })),
  };
}

export async function review(record: GameRecord, seat: number): Promise<Commentary> {
  return commentaryOf(await reviewThrowSix(record, seat), record, nameMove);
}
