/**
 * What two devices' lists, rules, sheets, runs or classes become. Every version that nobody has gone on from is kept,
 * and no other. That depends on no order and no clock, so devices that exchange backups settle on the same things.
 */
import type { Saved, SavedKind } from '../../core/game-logic.js';
import { copyId, withPasts } from '../editing.js';
import { familiesOf, fingerprintOf, isSaved, linesOf, numbered, upgraded } from '../saved.js';

/** What a player would see happen. `here` is the name of what is replaced, or of what the item is kept beside. */
export interface Arrival {
  kind: SavedKind;
  /** `removes` is for a copy here that another has gone on from. */
  effect: 'added' | 'replaces' | 'beside' | 'removes';
  item: Saved;
  here?: string;
}

export interface Merge {
  arrivals: Arrival[];
  puts: Saved[];
  deletes: string[];
}

/** A point in the tree of all lines, with the points that follow it. */
type Point = Map<string, Point>;

interface Version {
  item: Saved;
  line: string[];
  path: Point[];
  end: Point;
}

function versionsIn(tree: Point, kind: SavedKind, items: readonly Saved[]): Version[] {
  return items.flatMap((item) =>
    linesOf(kind, item).map((line) => {
      let end = tree;
      const path = line.map((step) => (end = end.get(step) ?? end.set(step, new Map()).get(step)!));
      return { item, line, path, end };
    }),
  );
}

/** The things to keep, each with its versions. What is here stays itself, and what comes with equal contents joins it. */
function latestOf(here: Version[], incoming: Version[]): Map<Saved, Version[]> {
  const [kept, byContents, held] = [new Map<Saved, Version[]>(), new Map<string, Saved>(), new Set<Point>()];
  for (const [at, version] of [...here, ...incoming].entries()) {
    const isHere = at < here.length;
    if (version.end.size > 0 || (!isHere && held.has(version.end))) continue;
    const print = fingerprintOf(version.item);
    if (!byContents.has(print)) byContents.set(print, version.item);
    const item = isHere ? version.item : byContents.get(print)!;
    (kept.get(item) ?? kept.set(item, []).get(item)!).push(version);
    held.add(version.end);
  }
  return kept;
}

/** Results find their lesson by its id, and a result counts once. So there are no copies: the last changed is kept. */
function mergeById(kind: SavedKind, stored: readonly Saved[], incoming: readonly Saved[]): Merge {
  const kept = new Map(stored.map((item) => [item.id, item]));
  const merge: Merge = { arrivals: [], puts: [], deletes: [] };
  for (const item of incoming) {
    const [here, print] = [kept.get(item.id), fingerprintOf(item)];
    if (here && (here.editedAt === item.editedAt ? fingerprintOf(here) >= print : here.editedAt > item.editedAt))
      continue;
    kept.set(item.id, item);
    merge.puts.push(item);
    if (!here || fingerprintOf(here) !== print)
      merge.arrivals.push({ kind, effect: here ? 'replaces' : 'added', item, here: here?.name });
  }
  return merge;
}

/** What is here keeps its id, so a choice, a draft or an open tab goes on meaning the same thing. */
export function mergeSaved(kind: SavedKind, rows: readonly Saved[], incoming: readonly Saved[]): Merge {
  const stored = new Set(rows.map((row) => upgraded(kind, row)).filter((row) => isSaved(kind, row)));
  if (kind === 'lessons' || kind === 'handIns') return mergeById(kind, [...stored], incoming);
  const tree: Point = new Map();
  const here = versionsIn(tree, kind, [...stored]);
  const kept = latestOf(here, versionsIn(tree, kind, incoming));
  const outgrown = new Set([...stored].filter((item) => !kept.has(item)));
  const endingAt = new Map(here.map(({ end, item }) => [end, item]));
  const families = new Map([...stored].flatMap((item) => familiesOf(item).map((family) => [family, item])));
  const ids = new Set(rows.map(({ id }) => id));
  const [arrivals, puts]: [Arrival[], Saved[]] = [[], []];

  for (const [item, versions] of kept) {
    const pasts = versions.map(({ line }) => line.slice(0, -1));
    const under = (id: string): Saved => (kind === 'runs' ? { ...item, id } : withPasts({ ...item, id }, pasts));
    if (stored.has(item)) {
      if (versions.some((each) => each.item !== item) || versions.length < (item.pasts?.length ?? 1))
        puts.push(under(item.id));
      continue;
    }
    const before = versions
      .flatMap(({ path }) => path.map((point) => endingAt.get(point)!))
      .findLast((each) => outgrown.has(each));
    let { id } = before ?? item;
    if (before) outgrown.delete(before);
    else while (ids.has(id)) id = copyId(id, [id, fingerprintOf(item)]);
    ids.add(id);
    puts.push(under(id));
    const other = before ?? pasts.map(([family]) => families.get(family!)).find(Boolean);
    arrivals.push({
      kind,
      effect: before ? 'replaces' : other ? 'beside' : 'added',
      item: puts.at(-1)!,
      here: other?.name,
    });
  }

  const afterwards = [...arrivals.map(({ item }) => item), ...[...stored].filter((item) => kept.has(item))];
  const named = numbered(kind, afterwards);
  return {
    arrivals: [
      ...arrivals.map((arrival, at) => ({ ...arrival, item: named[at]! })),
      ...[...outgrown].map((item): Arrival => ({ kind, effect: 'removes', item, here: item.name })),
    ],
    puts,
    deletes: [...outgrown].map(({ id }) => id),
  };
}
