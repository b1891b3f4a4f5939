import type { TemplateResult } from 'lit';
import type { GameRecord } from '../../../core/record.js';
import type { Coaching } from './coach.js';
import type { Effect } from '../../sound/effects.js';
import type { Verdict } from '../frame/result.js';

/** How a game puts its states into words and sound. */
export interface Voice<State> {
  name: string;
  /** What the last move did. Empty when there is nothing to tell. */
  event(state: State): string;
  /** What to do next. */
  prompt(state: State): string;
  /** What a listener needs that others can see. */
  describe(state: State): string;
  effects(state: State): Effect[];
  /** With `once` there is no other try. */
  verdict(state: State, history: readonly State[], record: GameRecord, once: boolean): Verdict;
  /** There is no state until a game has been dealt. */
  help(state?: State): TemplateResult;
  coach(state: State): Promise<Coaching>;
}
