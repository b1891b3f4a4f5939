import { html } from 'lit';
import { sum } from '../../../core/numbers.js';
import { aboutSeat, resignationIn, seatName, whoseTurn } from '../../../text/seats.js';
import { figure, listed, plural } from '../../../text/format.js';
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
  const say = (you: string, named: (name: string) => string): string => aboutSeat(state.seats, seat, you, named);
  if (dice.length === 0)
    return isDuel(state)
      ? say(`You stood at ${total}.`, (name) => `${name} stood at ${total}.`)
      : say(`You ended the game at ${total}.`, (name) => `${name} ended the game at ${total}.`);
  const [faces, thrown] = [listed(dice), sum(dice)];
  const threw =
    dice.length > 1
      ? say(`You threw ${faces} for ${thrown}.`, (name) => `${name} threw ${faces} for ${thrown}.`)
      : say(`You threw a ${thrown}.`, (name) => `${name} threw a ${thrown}.`);
  if (!isDuel(state)) return `${threw} The total is ${total}.`;
  return `${threw} ${say(`You have ${total}.`, (name) => `${name} has ${total}.`)}`;
}

export const DUEL_RULE = 'The higher total wins. Over 23 loses.';

/** With no `hints` it never names the best play. */
export function prompt(state: TwentyThreeState, hints = true): string {
  const { seats, turn } = state;
  if (!isDuel(state) && state.last) return 'How many dice next?';
  if (!isDuel(state))
    return aboutSeat(
      seats,
      0,
      'Reach exactly 23. How many dice will you throw?',
      (name) => `${name} must reach exactly 23.`,
    );
  if (hints && standingWins(state) && seats[turn]!.kind === 'person') return `${whoseTurn(seats, turn)} Stand to win!`;
  return `${whoseTurn(seats, turn)} ${plural(throwsLeft(state, turn), '# throw left.', '# throws left.')}`;
}

function describe(state: TwentyThreeState): string {
  const { seats, over, totals, turn, last } = state;
  const more = GOAL - totals[turn]!;
  if (over) return '';
  if (!isDuel(state)) return last ? `${more} more needed.` : '';
  if (!last) return DUEL_RULE;
  return aboutSeat(
    seats,
    turn,
    `You need ${more} more to reach 23.`,
    (name) => `${name} needs ${more} more to reach 23.`,
  );
}

function soloVerdict(state: TwentyThreeState, once: boolean): Verdict {
  const { seats, outcomes, totals, rounds, diceThrown } = state;
  const total = totals[0]!;
  const say = (you: string, named: (name: string) => string): string => aboutSeat(seats, 0, you, named);
  const figures = [figure('Total', total), figure('Rounds', rounds[0]!), figure('Dice thrown', diceThrown[0]!)];
  if (outcomes[0] === 'won')
    return {
      heading: winnerHeading(state),
      message: say('Congratulations: exactly 23.', () => 'Exactly 23.'),
      figures,
    };
  if (outcomes[0] === 'ended')
    return {
      heading: 'Game ended',
      message: say(`You score ${total}.`, (name) => `${name} scores ${total}.`),
      figures,
    };
  const lost = `You lose, ${total - GOAL} too many.`;
  const message = say(once ? lost : `${lost} Why not try again?`, (name) => `${name} loses, ${total - GOAL} too many.`);
  return { heading: 'Over 23', message, figures };
}

function duelVerdict(state: TwentyThreeState): Verdict {
  const { seats, totals } = state;
  const seat = state.last?.seat ?? 0;
  const total = totals[seat]!;
  const sudden =
    total === GOAL
      ? aboutSeat(seats, seat, 'You landed on exactly 23.', (name) => `${name} landed on exactly 23.`)
      : aboutSeat(seats, seat, 'You went over 23.', (name) => `${name} went over 23.`);
  const onTotals = totals[0] === totals[1] ? 'The totals are equal.' : 'The higher total takes it.';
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

export const voice: Voice<TwentyThreeState> = {
  name: 'Three to Twenty-Three',
  event,
  prompt,
  describe,
  effects,
  verdict: (state, _history, _record, once) => ({
    ...(isDuel(state) ? duelVerdict(state) : soloVerdict(state, once)),
    detail: state.last?.dice.length ? html`<p>${diceRow(state.last.dice)}</p>` : undefined,
  }),
  help,
  coach: async (state) => (await import('../advice.js')).coach(state),
};
