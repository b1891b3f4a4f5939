/** What the player is told while picking dice. */
import * as m from '../../../text/areas/throw-six.js';
import { rulesOf } from '../logic/house-rules.js';
import { openPlays, playsWith, turnPoints } from '../logic/picked-plays.js';
import { facesAt, type Picked } from '../logic/picking.js';
import type { Then } from '../logic/plays.js';
import type { ThrowSixState } from '../logic/rules.js';
import { needOf } from '../logic/standings.js';
import { nameKeep } from './dice-names.js';
import { finishing, shortfall } from './house-words.js';

function nextStep(state: ThrowSixState, picked: Picked, isExercise: boolean): string {
  const [rules, points] = [rulesOf(state.rules), turnPoints(state, picked)];
  const open = openPlays(state, picked);
  if (!open.stand) return shortfall(rules, state, state.turn, points) || m.mustThrowOn();
  // An exercise leaves the player to see that.
  if (!isExercise && points >= needOf(state, state.turn)) return rules.lastRound ? finishing(state) : m.standToWin();
  return open.throw ? m.standOrThrow() : m.allSixSoStand();
}

export function describePick(state: ThrowSixState, picked: Picked, isExercise: boolean): string {
  if (picked.length === 0) return m.nothingSetAside();
  if (playsWith(state, picked).length === 0) return m.notAllScore();
  const keep = nameKeep(rulesOf(state.rules), facesAt(state.dice, picked));
  return `${m.keeping({ keep, points: turnPoints(state, picked) })} ${nextStep(state, picked, isExercise)}`;
}

/** Why the player may not stand, or throw, with these dice picked. */
export function whyNot(then: Then, state: ThrowSixState, picked: Picked, isExercise: boolean): string {
  if (state.throws === 0) return m.throwFirst();
  if (picked.length === 0) return m.tapFirst();
  if (playsWith(state, picked).length === 0) return m.notAllScore();
  return then === 'stand' ? `${m.cannotStandYet()} ${nextStep(state, picked, isExercise)}` : m.allSixSoStand();
}
