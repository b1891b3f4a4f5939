/** All that a teacher keeps: her classes, the lists that she has given out, and their results. */
import { Matcher } from '../../../games/hangman/classes/matcher.js';
import { weeksOf, type Week } from '../../../games/hangman/classes/weeks.js';
import { byName } from '../../../games/hangman/classes/grid.js';
import type { GivenList, HandIn, Pupil, SavedClass } from '../../../games/hangman/lessons/saved.js';
import { edited } from '../../../storage/editing.js';
import { familyOf } from '../../../storage/saved.js';
import type { Store } from '../../../storage/store.js';
import type { Change } from '../../../storage/unsaved.js';
import { listsIn } from '../lessons/runs.js';

/** The setting with the id of the class that was last on view. */
export const CLASS_KEY = 'choices/class';

/** What a result holds of its class. The copies that a merge can make of a class share it. */
export const idOf = ({ id }: Pick<SavedClass, 'id'>): string => familyOf(id);

export class Markbook {
  #matchers = new Map<SavedClass, Matcher>();

  constructor(
    readonly classes: SavedClass[],
    readonly lists: GivenList[],
    /** The earliest first. */
    readonly handIns: HandIn[],
    /** The class that was last on view. */
    readonly usual: SavedClass | undefined,
  ) {}

  classOf(handIn: HandIn): SavedClass | undefined {
    return [this.usual ?? [], this.classes].flat().find((each) => idOf(each) === handIn.class);
  }

  pupilOf(handIn: HandIn): Pupil | undefined {
    return this.classOf(handIn)?.pupils.find(({ id }) => id === handIn.pupil);
  }

  /** With no class, those that have none, or one that has been deleted. */
  handInsOf(group?: SavedClass): HandIn[] {
    const ids = new Set((group ? [group] : this.classes).map(idOf));
    return this.handIns.filter((handIn) => ids.has(handIn.class ?? '') === !!group);
  }

  /** Those of a class that are no pupil's yet. */
  doubtsOf(group: SavedClass): HandIn[] {
    const ids = new Set(group.pupils.map(({ id }) => id));
    return this.handInsOf(group).filter(({ pupil = '' }) => !ids.has(pupil));
  }

  /** `next` is a list that may not have been given out yet. */
  weeksOf(group?: SavedClass, next?: GivenList): Week[] {
    const byId = new Map([next ?? [], this.lists].flat().map((list) => [list.id, list]));
    return weeksOf([...byId.values()], this.handInsOf(group));
  }

  besides(group: SavedClass): SavedClass[] {
    return this.classes.filter((other) => idOf(other) !== idOf(group));
  }

  matcherOf(group: SavedClass): Matcher {
    const others = (): Matcher[] => this.besides(group).map((other) => this.matcherOf(other));
    if (!this.#matchers.has(group)) this.#matchers.set(group, new Matcher(group.pupils, this.handInsOf(group), others));
    return this.#matchers.get(group)!;
  }
}

export async function markbookIn(store: Store): Promise<Markbook> {
  const [rows, lists, handIns, usual] = await Promise.all([
    store.saved<SavedClass>('classes'),
    listsIn(store, 'lessons'),
    store.saved<HandIn>('handIns'),
    store.setting(CLASS_KEY),
  ]);
  const classes = rows.filter(({ pupils }) => Array.isArray(pupils)).sort((a, b) => byName().compare(a.name, b.name));
  const whole = handIns.filter(({ marks, spellings }) => Array.isArray(marks ?? spellings));
  whole.sort((a, b) => a.endedAt - b.endedAt);
  return new Markbook(classes, lists, whole, classes.find(({ id }) => id === usual) ?? classes[0]);
}

/** A merge keeps a result as it was last changed, so its time goes up even if the pupil's clock was ahead. */
export function changeHandIn(id: string, fields: Partial<HandIn>): Change<HandIn> {
  const make = (stored?: HandIn): HandIn | undefined => {
    if (!stored) return undefined;
    const changed = { ...stored, ...fields, editedAt: Math.max(Date.now(), stored.editedAt + 1) };
    for (const field of Object.keys(fields) as (keyof HandIn)[]) if (fields[field] === undefined) delete changed[field];
    return changed;
  };
  return { kind: 'handIns', id, make };
}

export function changePupils(id: string, change: (pupils: Pupil[]) => Pupil[]): Change<SavedClass> {
  return {
    kind: 'classes',
    id,
    make: (stored) => stored && edited(id, { name: stored.name, pupils: change(stored.pupils) }, stored),
  };
}

export const putInto = (group: Pick<SavedClass, 'id'>, handIns: HandIn[]): Change[] =>
  handIns.map(({ id }) => changeHandIn(id, { class: idOf(group), pupil: undefined }));

/** Makes these changes, and then matches every result that they have put beyond doubt. */
export async function changeAndMatch(store: Store, changes: Change[]): Promise<void> {
  await store.updateAll(changes);
  const book = await markbookIn(store);
  const matched = book.classes.flatMap((group) =>
    book.doubtsOf(group).flatMap((handIn) => {
      // One that belongs to a pupil in another copy of the class stays theirs.
      const pupil = handIn.pupil ? undefined : book.matcherOf(group).match(handIn).pupil?.id;
      book.matcherOf(group).learn({ ...handIn, pupil });
      return pupil ? changeHandIn(handIn.id, { pupil }) : [];
    }),
  );
  if (matched.length > 0) await store.updateAll(matched);
}
