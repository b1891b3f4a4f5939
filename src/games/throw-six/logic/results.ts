import { sum } from '../../../core/numbers.js';
import { average, fewest, most, valuesOf, winsIn, type Scoring } from '../../../core/results.js';
import { capitalise, count, figure, number } from '../../../core/wording.js';
import type { ThrowSixState } from './rules.js';

function levelFor({ seats }: ThrowSixState, seat: number): string {
  if (seats.length > 2) return `${seats.length} seats`;
  const opponent = seats[1 - seat]!;
  return opponent.kind === 'computer' ? opponent.level : 'two people';
}

export function figuresFor(
  states: readonly ThrowSixState[],
  seat: number,
): Record<'score' | 'margin' | 'turns' | 'bestTurn' | 'busts', number> {
  const { scores, turns } = states.at(-1)!;
  const events = states.flatMap(({ last }) => (last?.seat === seat ? [last] : []));
  return {
    score: scores[seat]!,
    margin: scores[seat]! - Math.max(...scores.filter((_, other) => other !== seat)),
    turns: turns[seat]!,
    bestTurn: Math.max(0, ...events.map((event) => (event.result === 'banked' ? event.points : 0))),
    busts: events.filter((event) => event.result === 'bust').length,
  };
}

export const throwSixScoring: Scoring<ThrowSixState> = {
  score(states, seat) {
    const state = states.at(-1)!;
    const level = levelFor(state, seat);
    const figures = figuresFor(states, seat);
    const entry = { board: `${state.rules}/${state.target}/${level}`, rank: [figures.turns, -figures.margin] };
    return { level, figures, marks: [], ...(state.outcomes[seat] === 'won' && { entry }) };
  },

  boardName(board) {
    const [rules, target, level] = board.split('/');
    return `${capitalise(rules!)} to ${number(Number(target))}, ${level}`;
  },
  columns: () => ({ turns: 'Turns', margin: 'Margin' }),
  summary: ({ figures: { score, margin, turns } }) =>
    `${number(score!)} to ${number(score! - margin!)} in ${count(turns!, 'turn')}`,

  statistics: (results) => [
    figure('Best turn', most(valuesOf(results, 'bestTurn'))),
    figure('Busts', sum(valuesOf(results, 'busts'))),
    figure('Busts a game', average(valuesOf(results, 'busts'))),
  ],
  bests: (results) => [
    figure('Fewest turns to win', fewest(valuesOf(winsIn(results), 'turns'))),
    figure('Widest margin', most(valuesOf(winsIn(results), 'margin'))),
  ],
  spread: { figure: 'score', label: 'Final scores', width: 1000, bars: 7 },
  lastThrow: ({ last }) => last && { seat: last.seat, dice: last.thrown, bust: last.result === 'bust' },
};
