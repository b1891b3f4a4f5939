/** What the games have in common when they are played by link. */
import type { GameRecord } from '../core/record.js';
import type { GameState } from '../core/rules.js';
import { number } from '../text/format.js';
import type { Field, Option } from './fields.js';

/** The choice of opponent, and that opponent among a setup's `seats`. */
export const FRIEND = 'friend';

/** A game's own part. Seat 1 may be someone who makes no move, like one who hides a word. */
export interface ByLink<State extends GameState = GameState> {
  /** The button that makes the link. */
  sendLabel(state: State): string;
  /** What the person in `seat` says with the link. */
  message(state: State, seat: number): string;
  /** For whoever is asked to play. */
  terms(record: GameRecord): string;
  /** Which of the mover's own turns this is, from 1. */
  turnOf(state: State): number;
  /** Where the next game cannot be dealt until somebody has hidden something: the attributes that ask for it. */
  hiding?(after: GameRecord): Record<string, string>;
}

export const friendOption = (hint: string): Option => ({ value: FRIEND, label: 'By link', hint });

export const COACH_FIELD: Field = {
  name: 'coach',
  label: 'Coach',
  fallback: 'false',
  options: [
    { value: 'false', label: 'Off' },
    { value: 'true', label: 'Allowed', hint: 'Either of you may use it, and the game is marked as coached.' },
  ],
};

/** For where there are no links. */
export const withoutFriend = (fields: Field[]): Field[] =>
  fields.map((field) => ({ ...field, options: field.options.filter(({ value }) => value !== FRIEND) }));

export const turnLabel = ({ resigned, last }: GameState & { last?: unknown }): string =>
  resigned !== undefined ? 'Send result' : last ? 'Send turn' : 'Send invitation';

export function scoreMessage(game: string, state: GameState, seat: number, scores?: readonly number[]): string {
  if (!scores) return `Another game of ${game}? You start.`;
  const [mine, theirs] = [seat, 1 - seat].map((each) => number(scores[each]!));
  if (state.resigned === seat) return `I resign our game of ${game}. I had ${mine}, and you had ${theirs}.`;
  return state.over
    ? `That ends our game of ${game}: I have ${mine}, and you have ${theirs}.`
    : `Your turn at ${game}: I have ${mine}, and you have ${theirs}.`;
}
