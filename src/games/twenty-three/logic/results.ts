import { average, fewest, valuesOf, winsIn, type Scoring } from '../../../core/results.js';
import { capitalise, count, diceCount, figure } from '../../../core/wording.js';
import { GOAL, isDuel, type TwentyThreeState } from './rules.js';

const SOLO = 'solo';

export const twentyThreeScoring: Scoring<TwentyThreeState> = {
  score(states, seat) {
    const state = states.at(-1)!;
    const figures = { total: state.totals[seat]!, rounds: state.rounds[seat]!, dice: state.diceThrown[seat]! };
    if (isDuel(state)) {
      const opponent = state.seats[1 - seat]!;
      const level = `duel, ${opponent.kind === 'computer' ? opponent.level : 'two people'}`;
      return { level, figures, marks: [], entry: { board: level, runCost: figures.dice } };
    }
    // A total scores only when the game is won or ended by choice.
    const score = state.over && figures.total <= GOAL ? figures.total : 0;
    const rank = [-score, figures.rounds, figures.dice];
    return { level: SOLO, figures: { score, ...figures }, marks: [], entry: { board: SOLO, rank } };
  },

  boardName: capitalise,
  columns: (board): Record<string, string> =>
    board === SOLO ? { score: 'Score', rounds: 'Rounds', dice: 'Dice' } : { run: 'Wins in a row', cost: 'Dice' },
  summary: ({ figures }) => `${figures.total} in ${count(figures.rounds!, 'round')} with ${diceCount(figures.dice!)}`,

  statistics: (results) => [
    figure('Rounds a game', average(valuesOf(results, 'rounds'))),
    figure('Dice a game', average(valuesOf(results, 'dice'))),
  ],
  bests(results) {
    const exact = winsIn(results).filter(({ figures }) => figures.total === GOAL);
    return [
      figure('Fewest rounds to 23', fewest(valuesOf(exact, 'rounds'))),
      figure('Fewest dice to 23', fewest(valuesOf(exact, 'dice'))),
    ];
  },
  spread: { figure: 'rounds', label: 'Rounds a game', width: 1, bars: 10 },
  lastThrow: (state) => state.last,
};
