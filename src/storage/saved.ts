/** What a player makes and names: how it is edited, and the line of versions by which two copies of it are compared. */
import { fingerprint } from '../core/draws.js';
import type { Saved, SavedKind, SavedRun } from '../core/game-logic.js';
import type { GameRecord } from '../core/record.js';

const BOOKKEEPING = ['id', 'editedAt', 'earlier', 'pasts', 'copy'];

/** Nothing is changed once it is saved, and a long list takes a while. */
const prints = new WeakMap<object, string>();

const sortedFields = (value: object): [string, unknown][] => Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));

/** Equal for two things with the same name and contents. */
export function fingerprintOf(item: Pick<Saved, 'name'> & { lesson?: unknown }): string {
  if (prints.has(item)) return prints.get(item)!;
  // A lesson's choices are stored in the order in which they were made.
  const lesson = item.lesson instanceof Object && { lesson: Object.fromEntries(sortedFields(item.lesson)) };
  const fields = sortedFields({ ...item, ...lesson }).filter(
    ([field, value]) => value !== undefined && !BOOKKEEPING.includes(field),
  );
  return prints.set(item, fingerprint(fields)).get(item)!;
}

/** The id that a thing shares with its copies. A mark follows it after `~` or, up to version 3, after `-`. */
export const familyOf = (id: string): string => /^[\da-z]{10,14}(?=(?:-[\da-z]{5,14})+$)|^[^~]*/.exec(id)![0];

/** More than one where a merge found that two things were the same. */
export const familiesOf = ({ id, pasts }: Saved): string[] => pasts?.map(([family]) => family!) ?? [familyOf(id)];

export function editsOf(item: Saved): string[][] {
  const pasts = item.pasts ?? [[familyOf(item.id), ...(item.earlier ?? [])]];
  return pasts.map((past) => [...past, fingerprintOf(item)]);
}

/**
 * How a thing came to be: its family, and then each step or edit. A line that starts with another is a later version
 * of it. There are several where the same contents were reached in different ways.
 */
export function linesOf(kind: SavedKind, item: Saved): string[][] {
  if (kind !== 'runs') return editsOf(item);
  // What a step deals follows from the run itself.
  const steps = (item as SavedRun).steps.map((step) => step.filter((part) => typeof part !== 'object').join(' '));
  return [[familyOf(item.id), ...steps]];
}

/** Numbers the copies that have one name, in an order that is the same on every device and that no edit changes. */
export function numbered<Item extends Saved>(kind: SavedKind, items: Item[]): Item[] {
  const [groups, numbers] = [new Map<string, Item[]>(), new Map<Item, number>()];
  for (const item of items) {
    // Rules are chosen by their name alone, so any two with one name are told apart.
    const keys = (kind === 'rules' ? [''] : familiesOf(item)).map((family) => `${family} ${item.name}`);
    const group = keys.map((key) => groups.get(key)).find(Boolean) ?? [];
    group.push(item);
    for (const key of keys) groups.set(key, group);
  }
  for (const copies of new Set(groups.values())) {
    if (copies.length === 1) continue;
    const lines = copies.map((item) => ({ item, line: linesOf(kind, item).sort().join() }));
    lines.sort((a, b) => (a.line < b.line ? -1 : 1)).forEach(({ item }, at) => numbers.set(item, at + 1));
  }
  return items.map((item) => (numbers.has(item) ? { ...item, copy: numbers.get(item) } : item));
}

/** Up to version 3, a run held its games and its teams' corrections in place of steps. */
interface RunOfRecords {
  records: GameRecord[];
  teams?: { name: string; correction: number }[];
  pupil?: string;
  endedAt?: number;
}

function runInSteps({ records, teams, pupil, ...run }: RunOfRecords): object {
  const steps = [
    ...(teams ?? []).flatMap(({ correction }, team) => (correction === 0 ? [] : [['correct', team, correction]])),
    ...records.flatMap(({ moves, ...dealt }) => [
      ['deal', { ...dealt, moves: [] }],
      ...moves.map((move) => ['move', move]),
    ]),
    ...(run.endedAt === undefined ? [] : [['end', run.endedAt]]),
    ...(pupil === undefined ? [] : [['pupil', pupil]]),
  ];
  return { ...run, ...(teams && { teams: teams.map(({ name }) => name) }), steps };
}

/** A row of the database or of a backup, as this release reads it. One that is damaged stays as it is. */
export function upgraded(kind: string, row: unknown): unknown {
  try {
    return kind === 'runs' && (row as Partial<RunOfRecords> | undefined)?.records
      ? runInSteps(row as RunOfRecords)
      : row;
  } catch {
    return row;
  }
}

/** A quick look, as much as comparing and listing need. */
export function isSaved(kind: SavedKind, row: unknown): row is Saved {
  const { name, steps } = (row ?? {}) as Partial<SavedRun>;
  return typeof name === 'string' && (kind !== 'runs' || (Array.isArray(steps) && steps.every(Array.isArray)));
}
