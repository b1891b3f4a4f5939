import { OUTCOME_PLACES, type Scoring } from '../../../core/results.js';
import { GOAL, isDuel, type TwentyThreeState } from './rules.js';

export const SOLO = 'solo';

export const twentyThreeScoring: Scoring<TwentyThreeState> = {
  score(states, seat) {
    const state = states.at(-1)!;
    const figures = { total: state.totals[seat]!, rounds: state.rounds[seat]!, dice: state.diceThrown[seat]! };
    if (isDuel(state)) {
      const opponent = state.seats[1 - seat]!;
      const level = `duel-${opponent.kind === 'computer' ? opponent.level : 'two-people'}`;
      return { level, figures, marks: [], entry: { board: level, runCost: figures.dice } };
    }
    // A total scores only when the game is won or ended by choice.
    const score = state.over && figures.total <= GOAL ? figures.total : 0;
    const rank = [-score, figures.rounds, figures.dice];
    return { level: SOLO, figures: { score, ...figures }, marks: [], entry: { board: SOLO, rank } };
  },

  // Solo, the scoreboard's order holds, but two who went over did equally badly.
  standing: ({ outcome, figures: { score, rounds, dice } }) =>
    score === undefined ? [OUTCOME_PLACES[outcome], 0, 0] : score > 0 ? [-score, rounds!, dice!] : [0, 0, 0],
  lastThrow: (state) => state.last,
};
