import { html } from 'lit';
import { sum } from '../../../core/numbers.js';
import { aboutSeat, seatName, whoseTurn } from '../../../ui/words/seats.js';
import { figure, listed, plural } from '../../../ui/words/format.js';
import { diceRow } from '../../../ui/widgets/die.js';
import type { Voice } from '../../../ui/element/play/voice.js';
import { winnerHeading, type Verdict } from '../../../ui/element/frame/result.js';
import { help } from './help.js';
import { GOAL, isDuel, standingWins, throwsLeft, type TwentyThreeState } from '../logic/rules.js';

function event(state: TwentyThreeState): string {
  if (!state.last) return '';
  const { seat, dice } = state.last;
  const total = state.totals[seat]!;
  const say = (you: string, named: (name: string) => string): string => aboutSeat(state.seats, seat, you, named);
  if (dice.length === 0)
    return isDuel(state)
      ? say(`You stood at ${total}.`, (name) => `${name} stood at ${total}.`)
      : `You ended the game at ${total}.`;
  const [faces, thrown] = [listed(dice), sum(dice)];
  const threw =
    dice.length > 1
      ? say(`You threw ${faces} for ${thrown}.`, (name) => `${name} threw ${faces} for ${thrown}.`)
      : say(`You threw a ${thrown}.`, (name) => `${name} threw a ${thrown}.`);
  return `${threw} The total is ${total}.`;
}

function prompt(state: TwentyThreeState): string {
  const { seats, turn } = state;
  if (!isDuel(state)) return state.last ? 'How many dice next?' : 'Reach exactly 23. How many dice will you throw?';
  if (standingWins(state) && seats[turn]!.kind === 'person') return `${whoseTurn(seats, turn)} Stand to win!`;
  return `${whoseTurn(seats, turn)} ${plural(throwsLeft(state, turn), '# throw left.', '# throws left.')}`;
}

function soloVerdict({ outcomes, totals, rounds, diceThrown }: TwentyThreeState, once: boolean): Verdict {
  const total = totals[0]!;
  const figures = [figure('Total', total), figure('Rounds', rounds[0]!), figure('Dice thrown', diceThrown[0]!)];
  if (outcomes[0] === 'won') return { heading: 'You win!', message: 'Congratulations: exactly 23.', figures };
  if (outcomes[0] === 'ended') return { heading: 'Game ended', message: `You score ${total}.`, figures };
  const lost = `You lose, ${total - GOAL} too many.`;
  return { heading: 'Over 23', message: once ? lost : `${lost} Why not try again?`, figures };
}

function duelVerdict(state: TwentyThreeState): Verdict {
  const { seats, totals } = state;
  const { seat } = state.last!;
  const total = totals[seat]!;
  const sudden =
    total === GOAL
      ? aboutSeat(seats, seat, 'You landed on exactly 23.', (name) => `${name} landed on exactly 23.`)
      : aboutSeat(seats, seat, 'You went over 23.', (name) => `${name} went over 23.`);
  return {
    heading: winnerHeading(state),
    message: total >= GOAL ? sudden : totals[0] === totals[1] ? 'The totals are equal.' : 'The higher total takes it.',
    figures: totals.map((value, at) => figure(seatName(seats, at), value)),
  };
}

export const voice: Voice<TwentyThreeState> = {
  name: 'Three to Twenty-Three',
  event,
  prompt,
  describe: ({ over, totals, turn, last }) => (over || !last ? '' : `${GOAL - totals[turn]!} more needed.`),
  effects: ({ last }) => [last?.dice.length ? 'dice' : 'bank'],
  verdict: (state, _history, _record, once) => ({
    ...(isDuel(state) ? duelVerdict(state) : soloVerdict(state, once)),
    detail: state.last?.dice.length ? html`<p>${diceRow(state.last.dice)}</p>` : undefined,
  }),
  help,
  coach: async (state) => (await import('../advice.js')).coach(state),
};
