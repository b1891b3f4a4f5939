import fc from 'fast-check';
import { newRecord } from '../../../src/core/rules.js';
import { throwSixRules } from '../../../src/games/throw-six/logic/rules.js';
import { keepsOf } from '../../../src/games/throw-six/logic/scoring.js';
import { faces } from './throws.js';
import { LIMITS, PRESETS } from '../../../src/games/throw-six/logic/house-rules.js';
import { faultIn, ORDINARY, ORDINARY_SETS } from '../../../src/games/throw-six/logic/loaded.js';
import { RULE_SETS } from './reference.js';

export const matchOf = (rules, target, sets = ORDINARY_SETS) => ({ rules, target, sets });

export const person = { kind: 'person' };
export const computer = (level) => ({ kind: 'computer', level });

/** Seat 0 in the middle of a turn. */
export function stateAt(
  { rules = 'classic', target = 5000, score = 0, opponentScore = 0, inHand = 0, dice },
  seats = [person, person],
) {
  const thrown = typeof dice === 'string' ? faces(dice) : dice;
  return {
    ...throwSixRules.start({ rules, target }, seats),
    scores: seats.map((_, seat) => (seat === 0 ? score : opponentScore)),
    opened: seats.map((_, seat) => (seat === 0 ? score : opponentScore) > 0),
    throws: 1,
    inHand,
    dice: thrown,
    last: { seat: 0, result: 'thrown', kept: [], aside: Array(6 - thrown.length).fill(1), thrown, points: inHand },
  };
}

/** Plays on until the game ends or has `limit` moves. */
export async function playOut(seed, options, seats, choose, limit = Infinity) {
  const record = newRecord(throwSixRules, seed, options, seats);
  const states = [throwSixRules.start(options, seats)];
  while (!states.at(-1).over && record.moves.length < limit) {
    const move = await choose(states.at(-1), record.moves.length);
    record.moves.push(move);
    states.push(throwSixRules.play(states.at(-1), move, seed));
  }
  return { record, states };
}

const steps = (max) => fc.integer({ min: 0, max: max / 50 }).map((count) => count * 50);

export const anyRules = fc.constantFrom(...RULE_SETS);
const points = (max) => fc.oneof(fc.constant(0), steps(max));
export const anyHouseRules = fc.record(
  Object.fromEntries(
    Object.entries(LIMITS).map(([field, limit]) => [
      field,
      Array.isArray(limit) ? fc.constantFrom(...limit) : points(field === 'minimum' ? 600 : Math.min(limit, 1500)),
    ]),
  ),
  { noNullPrototype: true },
);
export const anyRulesForLoaded = fc
  .tuple(anyHouseRules, fc.constantFrom('bank', 'choose'))
  .map(([rules, allSix]) => ({ ...rules, allSix, lastRound: false, bustPenalty: 0 }));
const weight = fc.oneof(fc.nat(3), fc.nat(99));
export const anyDie = fc.array(weight, { minLength: 6, maxLength: 7 }).filter((die) => !faultIn(die));
/** Of up to three kinds, which keeps the solver quick. */
export const anySet = fc
  .tuple(anyDie, fc.oneof(anyDie, fc.constant(ORDINARY)), fc.array(fc.nat(2), { minLength: 5, maxLength: 5 }))
  .map(([first, second, picks]) => [first, ...picks.map((pick) => [first, second, ORDINARY][pick])]);
export const anySeed = fc.string({ minLength: 1 });
export const anyTarget = fc.integer({ min: 2, max: 20 }).map((count) => count * 500);
export const anyPosition = anyTarget.chain((target) =>
  fc.record({
    rules: anyRules,
    target: fc.constant(target),
    score: steps(target - 50),
    opponentScore: steps(target - 50),
    inHand: fc.oneof(steps(500), steps(target)),
    dice: fc
      .array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 6 })
      .filter((dice) => keepsOf(PRESETS.classic, dice).length > 0),
  }),
);
