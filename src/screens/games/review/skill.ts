/** What a review says of a game, in a few numbers that are kept, since it can take a solve to get them. */
import type { Result } from '../../../core/results.js';
import { cardOf } from '../../../games/catalogue.js';
import { accuracyOf, notesOf } from '../../../games/grades.js';
import { finding, keepFinding } from '../../../storage/findings.js';
import type { Store } from '../../../storage/store.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import type { Waiting } from '../../../ui/wait.js';

export interface Skill {
  accuracy?: number;
  /** How many were marked. */
  decisions: number;
  /** The lowest that the chance of winning fell, in a game that has one. */
  lowest?: number;
}

/** Raise it whenever marks or chances change. */
export const SKILL_VERSION = 1;

// A merge can give a game's id to a copy that went another way, and that one ended at another time.
const keyOf = ({ id, endedAt }: StoredGame, seat: number): string => `skill/${SKILL_VERSION}/${id}/${endedAt}/${seat}`;

/** Played to its end, with no coach and no clue. */
export const isUnaided = ({ outcome, marks, aside }: Result): boolean =>
  outcome !== 'ended' && marks.length === 0 && !aside;

/** Nothing until `skillIn` has worked it out. */
export const knownSkill = (store: Store, stored: StoredGame, seat: number): Promise<Skill | undefined> =>
  finding(store, keyOf(stored, seat));

/** For an ended game. Rejects when the wait is given up, or a download fails. */
export async function skillIn(store: Store, stored: StoredGame, seat: number, waiting: Waiting): Promise<Skill> {
  const known = await knownSkill(store, stored, seat);
  if (known) return known;
  const { game } = await cardOf(stored.record.game).load();
  const { notes, chart } = await game.review(stored.record, seat, store, waiting);
  const marked = notesOf(notes, seat).filter(({ mark }) => mark !== undefined);
  const lowest = chart?.max === 1 ? Math.min(...chart.values) : undefined;
  const skill = { accuracy: accuracyOf(marked), decisions: marked.length, lowest };
  await keepFinding(store, keyOf(stored, seat), skill);
  return skill;
}
