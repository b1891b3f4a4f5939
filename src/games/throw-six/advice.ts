import type { GameRecord } from '../../core/record.js';
import type { Coaching } from '../../ui/element/coach.js';
import { chanceFact } from '../chance-fact.js';
import { capitalise, figure, number, percent } from '../../ui/words/format.js';
import { commentaryOf, costInWords, type Commentary } from '../commentary.js';
import { nameKeep } from './dice-names.js';
import { coachThrowSix, type ThrowSixCoaching } from './logic/coach.js';
import { rulesOf, type HouseRules } from './logic/house-rules.js';
import { reviewThrowSix } from './logic/review.js';
import { facesKept, OPENING_MOVE, type ThrowSixOptions, type ThrowSixState } from './logic/rules.js';
import type { TableSource } from './logic/win-table.js';
import { warmUp } from './warm-up.js';

function nameMove(rules: HouseRules, move: string): string {
  if (move === OPENING_MOVE) return 'throw six dice';
  const keep = nameKeep(rules, facesKept(move));
  return move.endsWith('stand') ? `keep ${keep}, then stand` : `keep ${keep}, then throw`;
}

/** A coaching in words, for a table of this many seats. */
export function inWords(
  rules: HouseRules,
  seats: number,
  { measure, value, plays }: ThrowSixCoaching,
): Omit<Coaching, 'facts'> {
  const [intro, best] = {
    chance: ['Chances of winning the game, against best play.', `Best: ${percent(value, 1)} to win`],
    passing: ['This is a last turn, so these are chances of passing the leader.', `Best: ${percent(value, 1)} to pass`],
    points: [
      seats > 2
        ? 'With more than two seats there is no exact chance of winning, so the coach advises for points.'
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
      name: capitalise(nameMove(rules, play.move)),
      note: at === 0 ? best : noteOn(value - play.value),
    })),
  };
}

export async function coach(state: ThrowSixState, tableFor: TableSource): Promise<Coaching> {
  const rules = rulesOf(state.rules);
  await warmUp(rules);
  const coaching = await coachThrowSix(state, tableFor);
  const { measure, value } = coaching;
  const inexact = measure === 'points' ? figure('points expected', value) : figure('to pass', percent(value));
  return {
    facts: [measure === 'chance' ? chanceFact(state, value) : inexact],
    ...inWords(rules, state.seats.length, coaching),
  };
}

export async function review(record: GameRecord, seat: number, tableFor: TableSource): Promise<Commentary> {
  const rules = rulesOf((record.options as ThrowSixOptions).rules);
  return commentaryOf(await reviewThrowSix(record, seat, tableFor), record, (move) => nameMove(rules, move));
}
