import { drawsFor } from '../../../../core/draws.js';
import { playOut } from '../../../../core/play-out.js';
import type { GameRecord, Seat } from '../../../../core/record.js';
import { newRecord } from '../../../../core/rules.js';
import { choiceIn, finishingPlay } from './choice.js';
import { playsOf, throwSixRules, type ThrowSixOptions, type ThrowSixState } from '../rules.js';

const SEATS: Seat[] = [{ kind: 'person' }, { kind: 'computer', level: 'steady' }];
/** What different people feel is enough for one turn. */
const ENOUGH = [250, 300, 400, 500];

/** Keeps all that scores, and stands on `enough`, whatever the dice left or the scores. */
function temptingMove(state: ThrowSixState, enough: number): string {
  const plays = playsOf(state);
  const most = Math.max(...plays.map(({ keep }) => keep.points));
  const richest = plays.filter(({ keep }) => keep.points === most);
  const wanted = state.inHand + most >= enough ? 'stand' : 'throw';
  return (finishingPlay(choiceIn(state)) ?? richest.find(({ then }) => then === wanted) ?? richest[0]!).move;
}

export function temptedGame(seed: string, options: ThrowSixOptions): GameRecord {
  const enough = ENOUGH[drawsFor(seed)(ENOUGH.length)]!;
  const start = newRecord<ThrowSixOptions>(throwSixRules, seed, options, SEATS);
  return playOut(throwSixRules, start, (state) => temptingMove(state, enough));
}
