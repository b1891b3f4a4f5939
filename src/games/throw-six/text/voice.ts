import type { Sitter } from '../../../core/record.js';
import { peopleIn } from '../../../core/seats.js';
import { aboutSeat, isAbsent, resignationIn, seatName, whoseTurn } from '../../../text/seats.js';
import { capitalise, figure, listed, number, plural } from '../../../text/format.js';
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
  const [names, [first, second]] = [listed(groups.map(nameGroup)), groups];
  const isOneThing = !second && (first!.kind === 'straight' || first!.faces.length === 1);
  return capitalise(isOneThing ? `${names} scores.` : `${names} score.`);
}

function whatWasDone(seats: readonly Sitter[], { seat, result, kept, thrown, points }: ThrowSixEvent): string {
  const say = (you: string, named: (name: string) => string): string => aboutSeat(seats, seat, you, named);
  const [keep, faces] = [listed(kept.map(nameFace)), thrown.map(nameFace).join(', ')];
  if (kept.length === 0) return say(`You threw ${faces}.`, (name) => `${name} threw ${faces}.`);
  if (result === 'banked') {
    const stood = number(points);
    return say(`You kept ${keep}, then stood at ${stood}.`, (name) => `${name} kept ${keep}, then stood at ${stood}.`);
  }
  return say(`You kept ${keep}, then threw ${faces}.`, (name) => `${name} kept ${keep}, then threw ${faces}.`);
}

function event(state: ThrowSixState): string {
  const { rules, seats, last } = state;
  if (!last) return resignationIn(state);
  const threw = whatWasDone(seats, last);
  if (last.result === 'banked') return threw;
  if (last.result === 'thrown') return `${threw} ${whatScores(rulesOf(rules), last.thrown)}`;
  const bust = `${threw} ${last.points > 0 ? `Bust: ${number(last.points)} lost.` : 'Bust.'}`;
  return last.penalty ? `${bust} The third in a row costs ${number(last.penalty)}.` : bust;
}

function prompt({ rules, seats, turn, turns, throws, last, target }: ThrowSixState): string {
  if (!last && rulesOf(rules).lastRound)
    return `Reaching ${number(target)} starts the last round. ${whoseTurn(seats, turn)}`;
  if (!last) return `The first to ${number(target)} wins. ${whoseTurn(seats, turn)}`;
  if (throws === 0) return whoseTurn(seats, turn);
  return (throws === 1 || !turns[turn]) && seats[turn]!.kind === 'person' ? 'Tap dice to keep them.' : '';
}

function pointsInWords({ seats, scores, throws, inHand, last }: ThrowSixState): string {
  if (throws > 0) return inHand > 0 ? `${number(inHand)} in hand.` : '';
  return last ? `Scores: ${scores.map((score, seat) => `${seatName(seats, seat)} ${number(score)}`).join(', ')}.` : '';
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
  const winnerName = seatName(seats, winner);
  const personWon = seats[winner]!.kind === 'person';
  const seat = personWon ? winner : (peopleIn(seats)[0] ?? 0);
  const { turns, bestTurn, busts, margin } = figuresFor(history, seat);
  const [won, lost] = rulesOf(state.rules).lastRound
    ? [
        margin > 0 ? `ahead by ${number(margin)} after the last round` : 'level, and there first',
        `${winnerName} led after the last round`,
      ]
    : [`first to ${number(target)}, and ${number(margin)} ahead`, `${winnerName} got to ${number(target)} first`];
  const told = personWon ? `Congratulations: ${won}.` : `${lost}. Better luck next time.`;
  return {
    heading: winnerHeading(state),
    message: resignationIn(state) || (isAbsent(seats, seat) ? capitalise(`${personWon ? won : lost}.`) : told),
    scores: scores.map((score, at) => figure(seatName(seats, at), score)),
    caption: peopleIn(seats).length > 1 ? `${seatName(seats, seat)}’s game` : undefined,
    figures: [
      figure(plural(turns, 'Turn', 'Turns'), turns),
      figure('Best turn', bestTurn),
      figure(plural(busts, 'Bust', 'Busts'), busts),
    ],
  };
}

export const voice: Omit<Voice<ThrowSixState>, 'coach' | 'help'> = {
  name: 'Throw Six',
  event,
  prompt,
  describe,
  effects,
  verdict,
};
