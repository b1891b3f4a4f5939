import type { GameRecord } from '../../../core/record.js';
import { OUTCOME_PLACES, type Scoring } from '../../../core/results.js';
import { peopleIn } from '../../../core/seats.js';
import { figuresFor } from './figures.js';
import { idOf, rulesOf } from './house-rules.js';
import { diceAt, idOfSet } from './loaded.js';
import { bustChance } from './solving/odds.js';
import type { ThrowSixOptions, ThrowSixState } from './rules.js';

/** It ends the level of a game with loaded dice, whose win rates are another matter. */
export const LOADED_LEVEL = '-loaded';

function levelFor({ seats, loaded }: ThrowSixState, seat: number): string {
  if (seats.length > 2) return `${seats.length}-seats`;
  const opponent = seats[1 - seat]!;
  return (opponent.kind === 'computer' ? opponent.level : 'two-people') + (loaded ? LOADED_LEVEL : '');
}

/** With loaded dice, the seat's own set and then the other's. */
function boardOf({ options, seats }: GameRecord, level: string, seat = peopleIn(seats)[0]!): string {
  const { rules, target, loaded } = options as ThrowSixOptions;
  const sets = loaded ? [loaded[seat]!, loaded[1 - seat]!].map(idOfSet) : [];
  return [idOf(rulesOf(rules)), target, level, ...sets].join('/');
}

export const throwSixScoring: Scoring<ThrowSixState> = {
  boardOf,

  score(states, seat, record) {
    const state = states.at(-1)!;
    const level = levelFor(state, seat);
    const figures = figuresFor(states, seat);
    const entry = {
      board: boardOf(record, level, seat),
      rank: [figures.turns, -figures.margin],
    };
    // A win by resignation can take a single turn.
    const isRanked = state.outcomes[seat] === 'won' && state.resigned === undefined;
    return { level, figures, marks: [], ...(isRanked && { entry }) };
  },

  standing: ({ outcome, figures }) => [
    OUTCOME_PLACES[outcome],
    outcome === 'won' ? figures.turns! : 0,
    -figures.margin!,
  ],
  lastThrow({ rules, loaded, last }) {
    if (!last?.thrown.length) return undefined;
    const weights = last.places && diceAt(loaded![last.seat]!, last.places.thrown);
    const chance = bustChance(rulesOf(rules), weights ?? last.thrown.length);
    return { seat: last.seat, dice: last.thrown, weights, bust: { happened: last.result === 'bust', chance } };
  },
};
