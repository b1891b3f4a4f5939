import type { Sitter } from '../../../core/record.js';
import { peopleIn } from '../../../core/seats.js';
import * as m from '../../../text/areas/throw-six.js';
import { about, isAbsent, resignationIn, seatName, whoseTurn } from '../../../text/seats.js';
import { capitalise, figure, inRow, listed, number } from '../../../text/format.js';
import type { Effect } from '../../../ui/sound/effects.js';
import type { Voice } from '../../../ui/element/play/voice.js';
import { winnerHeading, type Verdict } from '../../../ui/element/frame/result.js';
import { nameFace } from '../../../ui/widgets/die.js';
import { nameGroup } from './dice-names.js';
import { situation } from './house-words.js';
import { figuresFor } from '../logic/figures.js';
import { rulesOf, type HouseRules } from '../logic/house-rules.js';
import { momentOf } from '../logic/moments.js';
import { groupsOf } from '../logic/picking.js';
import type { ThrowSixEvent, ThrowSixState } from '../logic/rules.js';

function whatScores(rules: HouseRules, dice: readonly number[]): string {
  const groups = groupsOf(rules, dice);
  const [first, second] = groups;
  const isOneThing = !second && (first!.kind === 'straight' || first!.faces.length === 1);
  return capitalise(m.whatScores({ isOneThing, groups: listed(groups.map(nameGroup)) }));
}

function whatWasDone(seats: readonly Sitter[], { seat, result, kept, thrown, points }: ThrowSixEvent): string {
  const done = { ...about(seats, seat), keep: listed(kept.map(nameFace)), faces: inRow(thrown.map(nameFace)), points };
  if (kept.length === 0) return m.threw(done);
  return result === 'banked' ? m.keptAndStood(done) : m.keptAndThrew(done);
}

function event(state: ThrowSixState): string {
  const { rules, seats, last } = state;
  if (!last) return resignationIn(state);
  const threw = whatWasDone(seats, last);
  if (last.result === 'banked') return threw;
  if (last.result === 'thrown') return `${threw} ${whatScores(rulesOf(rules), last.thrown)}`;
  const bust = `${threw} ${last.points > 0 ? m.bustLost(last) : m.bust()}`;
  return last.penalty ? `${bust} ${m.thirdBustCost({ penalty: last.penalty })}` : bust;
}

function prompt({ rules, seats, turn, turns, throws, last, target }: ThrowSixState): string {
  const goal = rulesOf(rules).lastRound ? m.goalLastRound : m.goalFirstTo;
  if (!last) return `${goal({ target })} ${whoseTurn(seats, turn)}`;
  if (throws === 0) return whoseTurn(seats, turn);
  return (throws === 1 || !turns[turn]) && seats[turn]!.kind === 'person' ? m.tapToKeep() : '';
}

function pointsInWords({ seats, scores, throws, inHand, last }: ThrowSixState): string {
  if (throws > 0) return inHand > 0 ? m.pointsInHand({ points: inHand }) : '';
  const named = scores.map((score, seat) => `${seatName(seats, seat)} ${number(score)}`);
  return last ? m.scoresSpoken({ scores: inRow(named) }) : '';
}

function describe(state: ThrowSixState): string {
  const asked = state.over ? '' : situation(rulesOf(state.rules), state, state.turn, state.inHand);
  return `${pointsInWords(state)} ${asked}`.trim();
}

function effects(state: ThrowSixState): Effect[] {
  const kind = momentOf(state)?.kind;
  return [...(state.last!.result === 'banked' ? [] : (['dice'] as const)), ...(kind ? [kind] : [])];
}

function verdict(state: ThrowSixState, history: readonly ThrowSixState[]): Verdict {
  const { seats, scores, target } = state;
  const winner = state.outcomes.indexOf('won');
  const personWon = seats[winner]!.kind === 'person';
  const seat = personWon ? winner : (peopleIn(seats)[0] ?? 0);
  const { turns, bestTurn, busts, margin } = figuresFor(history, seat);
  const { lastRound } = rulesOf(state.rules);
  const end = { you: !isAbsent(seats, seat), name: seatName(seats, winner), target, margin };
  const won = !lastRound ? m.wonFirstTo : margin > 0 ? m.wonLastRound : m.wonOnTie;
  const lost = lastRound ? m.lostLastRound(end) : m.lostFirstTo(end);
  return {
    heading: winnerHeading(state),
    message: resignationIn(state) || (personWon ? won(end) : end.you ? `${lost} ${m.betterLuck()}` : lost),
    scores: scores.map((score, at) => figure(seatName(seats, at), score)),
    caption: peopleIn(seats).length > 1 ? m.figuresCaption(about(seats, seat)) : undefined,
    figures: [
      figure(m.figureTurns({ turns }), turns),
      figure(m.figureBestTurn(), bestTurn),
      figure(m.figureBusts({ busts }), busts),
    ],
  };
}

export const voice: Omit<Voice<ThrowSixState>, 'name' | 'coach' | 'help'> = {
  event,
  prompt,
  describe,
  effects,
  verdict,
};
