import { html } from 'lit';
import { sum } from '../../../core/numbers.js';
import * as m from '../../../text/areas/twenty-three.js';
import { withText } from '../../../text/messages.js';
import { about, resignationIn, seatName, whoseTurn } from '../../../text/seats.js';
import { figure, listed } from '../../../text/format.js';
import { diceRow } from '../../../ui/widgets/die.js';
import type { Effect } from '../../../ui/sound/effects.js';
import type { Voice } from '../../../ui/element/play/voice.js';
import { winnerHeading, type Verdict } from '../../../ui/element/frame/result.js';
import { help } from './help.js';
import { GOAL, isDuel, standingWins, throwsLeft, type TwentyThreeState } from '../logic/rules.js';

function event(state: TwentyThreeState): string {
  if (!state.last) return resignationIn(state);
  const { seat, dice } = state.last;
  const total = state.totals[seat]!;
  const who = about(state.seats, seat);
  if (dice.length === 0) return (isDuel(state) ? m.stoodAt : m.endedAt)({ ...who, total });
  const threw =
    dice.length > 1
      ? m.threwSeveral({ ...who, faces: listed(dice), sum: sum(dice) })
      : m.threwOne({ ...who, face: dice[0]! });
  return `${threw} ${isDuel(state) ? m.hasTotal({ ...who, total }) : m.totalIs({ total })}`;
}

/** With no `hints` it never names the best play. */
export function prompt(state: TwentyThreeState, hints = true): string {
  const { seats, turn } = state;
  if (!isDuel(state) && state.last) return m.nextPrompt();
  if (!isDuel(state)) return m.firstPrompt(about(seats, 0));
  if (hints && standingWins(state) && seats[turn]!.kind === 'person')
    return `${whoseTurn(seats, turn)} ${m.standToWin()}`;
  return `${whoseTurn(seats, turn)} ${m.throwsLeftPrompt({ count: throwsLeft(state, turn) })}`;
}

function describe(state: TwentyThreeState): string {
  const { seats, over, totals, turn, last } = state;
  const more = GOAL - totals[turn]!;
  if (over) return '';
  if (!isDuel(state)) return last ? m.moreNeeded({ more }) : '';
  if (!last) return m.duelRule();
  return m.needsMore({ ...about(seats, turn), more });
}

function soloVerdict(state: TwentyThreeState, once: boolean): Verdict {
  const { seats, outcomes, totals, rounds, diceThrown } = state;
  const total = totals[0]!;
  const who = about(seats, 0);
  const figures = [figure(m.total(), total), figure(m.rounds(), rounds[0]!), figure(m.diceThrown(), diceThrown[0]!)];
  if (outcomes[0] === 'won') return { heading: winnerHeading(state), message: m.soloWon({ you: who.you }), figures };
  if (outcomes[0] === 'ended') return { heading: m.endedHeading(), message: m.soloScored({ ...who, total }), figures };
  const lost = m.soloLost({ ...who, excess: total - GOAL });
  return { heading: m.overHeading(), message: who.you && !once ? `${lost} ${m.whyNotTryAgain()}` : lost, figures };
}

function duelVerdict(state: TwentyThreeState): Verdict {
  const { seats, totals } = state;
  const seat = state.last?.seat ?? 0;
  const total = totals[seat]!;
  const sudden = (total === GOAL ? m.landedExactly : m.wentOver)(about(seats, seat));
  const onTotals = totals[0] === totals[1] ? m.totalsEqual() : m.higherTotalWon();
  return {
    heading: winnerHeading(state),
    message: resignationIn(state) || (total >= GOAL ? sudden : onTotals),
    figures: totals.map((value, at) => figure(seatName(seats, at), value)),
  };
}

function effects({ last, totals }: TwentyThreeState): Effect[] {
  const total = totals[last!.seat]!;
  if (last!.dice.length === 0) return ['bank'];
  return total < GOAL ? ['dice'] : ['dice', total === GOAL ? 'exact' : 'bust'];
}

export const voice: Omit<Voice<TwentyThreeState>, 'name'> = {
  event,
  prompt,
  describe,
  effects,
  verdict: (state, _history, _record, once) => ({
    ...(isDuel(state) ? duelVerdict(state) : soloVerdict(state, once)),
    detail: state.last?.dice.length ? html`<p>${diceRow(state.last.dice)}</p>` : undefined,
  }),
  help,
  coach: async (state) => (await withText(import('../advice.js'))).coach(state),
};
