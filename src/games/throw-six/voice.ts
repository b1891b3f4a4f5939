import { seatName, subject, whoseTurn } from '../../core/seats.js';
import { capitalise, figure, listed, number } from '../../core/wording.js';
import type { Effect } from '../../ui/effects.js';
import type { Voice } from '../../ui/voice.js';
import { winnerHeading, type Verdict } from '../../ui/result.js';
import { help } from './help.js';
import { figuresFor } from './logic/results.js';
import type { ThrowSixState } from './logic/rules.js';
import { groupsOf, type Group } from './logic/scoring.js';

const COUNTS = ['', 'a', 'two', 'three', 'four', 'five', 'six'];

export function nameGroup({ kind, faces }: Group): string {
  if (kind === 'straight') return `the straight ${faces[0]} to ${faces.at(-1)}`;
  return `${COUNTS[faces.length]} ${faces[0]}${faces.length > 1 ? 's' : ''}`;
}

/** Scoring dice by their groups: "three 2s and a 5". */
export function nameKeep(faces: readonly number[]): string {
  return listed(groupsOf(faces).map(nameGroup));
}

function whatScores(dice: readonly number[]): string {
  const [first, second] = groupsOf(dice);
  const isOneThing = !second && (first!.kind === 'straight' || first!.faces.length === 1);
  return `${capitalise(nameKeep(dice))} ${isOneThing ? 'scores' : 'score'}.`;
}

function event({ seats, last }: ThrowSixState): string {
  if (!last) return '';
  const did = `${subject(seats, last.seat)} ${last.kept.length > 0 ? `kept ${listed(last.kept)}${last.kept.length > 1 ? ',' : ''} and ` : ''}`;
  if (last.result === 'banked') return `${did}banked ${number(last.points)}.`;
  const threw = `${did}threw ${last.thrown.join(', ')}.`;
  if (last.result === 'thrown') return `${threw} ${whatScores(last.thrown)}`;
  return `${threw} ${last.points > 0 ? `Bust: ${number(last.points)} lost.` : 'Bust.'}`;
}

function prompt({ seats, turn, throws, last, target }: ThrowSixState): string {
  if (!last) return `The first to ${number(target)} wins. ${whoseTurn(seats, turn)}`;
  if (throws === 0) return whoseTurn(seats, turn);
  return throws === 1 && seats[turn]!.kind === 'person' ? 'Choose what to keep.' : '';
}

function describe({ seats, scores, throws, inHand, last }: ThrowSixState): string {
  if (throws > 0) return inHand > 0 ? `${number(inHand)} in hand.` : '';
  return last ? `Scores: ${scores.map((score, seat) => `${seatName(seats, seat)} ${number(score)}`).join(', ')}.` : '';
}

export function hasStraight(dice: readonly number[]): boolean {
  return groupsOf(dice)[0]?.kind === 'straight';
}

function effects({ last }: ThrowSixState): Effect[] {
  if (last!.result === 'banked') return ['bank'];
  if (last!.result === 'bust') return ['dice', 'bust'];
  return hasStraight(last!.thrown) ? ['dice', 'straight'] : ['dice'];
}

function verdict(state: ThrowSixState, history: readonly ThrowSixState[]): Verdict {
  const { seats, scores, turn: winner } = state;
  const personWon = seats[winner]!.kind === 'person';
  const seat = personWon
    ? winner
    : Math.max(
        0,
        seats.findIndex(({ kind }) => kind === 'person'),
      );
  const { turns, bestTurn, busts, margin } = figuresFor(history, seat);
  return {
    heading: winnerHeading(state),
    message: personWon
      ? `Congratulations: first to ${number(state.target)}, by ${number(margin)}.`
      : `It got to ${number(state.target)} first. Better luck next time.`,
    scores: scores.map((score, at) => figure(seatName(seats, at), score)),
    figures: [figure('Turns', turns), figure('Best turn', bestTurn), figure('Busts', busts)],
  };
}

export const voice: Voice<ThrowSixState> = {
  name: 'Throw Six',
  event,
  prompt,
  describe,
  effects,
  verdict,
  help,
  coach: async (state) => (await import('./advice.js')).coach(state),
};
