import { html } from 'lit';
import { sum } from '../../core/numbers.js';
import { seatName, subject, whoseTurn } from '../../core/seats.js';
import { count, figure, listed } from '../../core/wording.js';
import { diceRow } from '../../ui/die.js';
import type { Voice } from '../../ui/voice.js';
import { winnerHeading, type Verdict } from '../../ui/result.js';
import { help } from './help.js';
import { GOAL, isDuel, throwsLeft, type TwentyThreeState } from './logic/rules.js';

function event(state: TwentyThreeState): string {
  if (!state.last) return '';
  const { seat, dice } = state.last;
  const who = subject(state.seats, seat);
  const total = state.totals[seat]!;
  if (dice.length === 0) return `${who} ${isDuel(state) ? 'stood' : 'ended the game'} at ${total}.`;
  const thrown = dice.length > 1 ? `${listed(dice)} for ${sum(dice)}` : `a ${dice[0]}`;
  return `${who} threw ${thrown}. The total is ${total}.`;
}

function prompt(state: TwentyThreeState): string {
  const { seats, turn } = state;
  if (!isDuel(state)) return state.last ? 'How many dice next?' : 'Reach exactly 23. How many dice will you throw?';
  return `${whoseTurn(seats, turn)} ${count(throwsLeft(state, turn), 'throw')} left.`;
}

function soloVerdict({ outcomes, totals, rounds, diceThrown }: TwentyThreeState): Verdict {
  const total = totals[0]!;
  const figures = [figure('Total', total), figure('Rounds', rounds[0]!), figure('Dice thrown', diceThrown[0]!)];
  if (outcomes[0] === 'won') return { heading: 'You win!', message: 'Congratulations: exactly 23.', figures };
  if (outcomes[0] === 'ended') return { heading: 'Game ended', message: `Your score of ${total} stands.`, figures };
  return { heading: 'Over 23', message: `You lose, ${total - GOAL} too many. Why not try again?`, figures };
}

function duelVerdict(state: TwentyThreeState): Verdict {
  const { seats, totals } = state;
  const { seat } = state.last!;
  const total = totals[seat]!;
  const sudden = `${subject(seats, seat)} ${total === GOAL ? 'landed on exactly' : 'went over'} 23.`;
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
  verdict: (state) => ({
    ...(isDuel(state) ? duelVerdict(state) : soloVerdict(state)),
    detail: state.last?.dice.length ? html`<p>${diceRow(state.last.dice)}</p>` : undefined,
  }),
  help,
  coach: async (state) => (await import('./advice.js')).coach(state),
};
