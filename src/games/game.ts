import type { TemplateResult } from 'lit';
import type { GameRecord, Seat } from '../core/record.js';
import type { Scoring } from '../core/results.js';
import type { GameState, Rules } from '../core/rules.js';
import { capitalise } from '../core/wording.js';
import type { Commentary } from './commentary.js';

/** One control of a game's options panel. */
export interface Field {
  name: string;
  label: string;
  fallback: string;
  options: { value: string; label: string; hint?: string }[];
}

/** Options whose labels are their values, capitalised. */
export function named(values: readonly string[]): Field['options'] {
  return values.map((value) => ({ value, label: capitalise(value) }));
}

/** The value of each field, by name. */
export type Choices = Record<string, string>;

/** The attributes of a game element. In `seats`, each `person` is asked for initials. */
export type Setup = Record<string, string> & { seats: string };

/** What the title screen and a menu need. It is part of the first download, so it stays small. */
export interface GameCard {
  id: string;
  name: string;
  tagline: string;
  welcome: string;
  accent: string;
  emblem: TemplateResult;
  /** Loads the rest, and defines the element `parlour-<id>`. */
  load(): Promise<{ game: Game }>;
}

/** All that the screens need to know about a game. */
export interface Game<State extends GameState = GameState> {
  rules: Rules<State>;
  scoring: Scoring<State>;
  help(): TemplateResult;
  /** The fields on offer, given what has been chosen so far and the player's word lists. */
  fields(choices: Choices, lists: readonly { id: string; name: string }[]): Field[];
  setup(choices: Choices): Setup;
  /** A game in progress, for its card on the title screen: a line, and the dice or letters on the table. */
  glance(state: State): { text: string; dice?: readonly number[]; letters?: string };
  review(record: GameRecord, seat: number): Promise<Commentary>;
  /** The game of a calendar day, counted from 1970, for this seed and player. */
  daily(day: number, seed: string, player: Seat): Promise<GameRecord>;
}
