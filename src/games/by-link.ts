/** What the games have in common when they are played by link. */
import type { GameRecord } from '../core/record.js';
import type { GameState } from '../core/rules.js';

import { worded } from '../text/messages.js';
import * as m from '../text/areas/link-turns.js';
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

export const friendOption = (hint: string): Option => ({ value: FRIEND, label: m.opponentOption(), hint });

export const COACH_FIELD: Field = worded({
  name: 'coach',
  label: m.coachField,
  fallback: 'false',
  options: [
    worded({ value: 'false', label: m.coachOff }),
    worded({ value: 'true', label: m.coachAllowed, hint: m.coachAllowedHint }),
  ],
});

/** For where there are no links. */
export const withoutFriend = (fields: Field[]): Field[] =>
  fields.map((field) => ({ ...field, options: field.options.filter(({ value }) => value !== FRIEND) }));

export const turnLabel = ({ resigned, last }: GameState & { last?: unknown }): string =>
  resigned !== undefined ? m.sendResult() : last ? m.sendTurn() : m.sendInvitation();

export function scoreMessage(game: string, state: GameState, seat: number, scores?: readonly number[]): string {
  if (!scores) return m.rematchMessage({ game });
  const [mine, theirs] = [scores[seat]!, scores[1 - seat]!];
  if (state.resigned === seat) return m.resignMessage({ game, mine, theirs });
  return state.over ? m.lastTurnMessage({ game, mine, theirs }) : m.turnMessage({ game, mine, theirs });
}
