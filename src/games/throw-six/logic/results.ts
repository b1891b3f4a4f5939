import type { GameRecord } from '../../../core/record.js';
import { OUTCOME_PLACES, type Scoring } from '../../../core/results.js';
import { figuresFor } from './figures.js';
import { idOf, rulesOf } from './house-rules.js';
import { bustChance } from './solving/odds.js';
import type { ThrowSixOptions, ThrowSixState } from './rules.js';

function levelFor({ seats }: ThrowSixState, seat: number): string {
  if (seats.length > 2) return `${seats.length}-seats`;
  const opponent = seats[1 - seat]!;
  return opponent.kind === 'computer' ? opponent.level : 'two-people';
}

function boardOf({ options }: GameRecord, level: string): string {
  const { rules, target } = options as ThrowSixOptions;
  return `${idOf(rulesOf(rules))}/${target}/${level}`;
}

export const throwSixScoring: Scoring<ThrowSixState> = {
  boardOf,

  score(states, seat, record) {
    const state = states.at(-1)!;
    const level = levelFor(state, seat);
    const figures = figuresFor(states, seat);
    const entry = {
      board: boardOf(record, level),
      rank: [figures.turns, -figures.margin],
    };
    return { level, figures, marks: [], ...(state.outcomes[seat] === 'won' && { entry }) };
  },

  standing: ({ outcome, figures }) => [
    OUTCOME_PLACES[outcome],
    outcome === 'won' ? figures.turns! : 0,
    -figures.margin!,
  ],
  lastThrow({ rules, last }) {
    if (!last?.thrown.length) return undefined;
    const bust = { happened: last.result === 'bust', chance: bustChance(rulesOf(rules), last.thrown.length) };
    return { seat: last.seat, dice: last.thrown, bust };
  },
};
