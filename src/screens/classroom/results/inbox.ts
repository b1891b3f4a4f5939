import { classFor } from '../../../games/hangman/classes/matcher.js';
import { readHeap, type Intake } from '../../../games/hangman/lessons/heap.js';
import { keyOf } from '../../../games/hangman/lessons/run.js';
import type { HandIn, SavedClass } from '../../../games/hangman/lessons/saved.js';
import type { Change } from '../../../storage/unsaved.js';
import { drawn } from '../../../ui/drawn.js';
import * as m from '../../../text/areas/teaching.js';
import { faultInWords } from '../../../text/faults.js';
import { named } from '../../../text/names.js';
import type { Scanned } from '../../shell/scanner.js';
import type { Screen } from '../../shell/screen.js';
import { asLesson } from '../lessons/given-lists.js';
import { listsIn } from '../lessons/runs.js';
import { changeHandIn, idOf, markbookIn, type Markbook } from './markbook.js';

/** Puts each new or renamed result in its class and, where there is no doubt, with its pupil. */
function filed({ added, renamed, ...rest }: Intake, book: Markbook, viewed?: SavedClass): Intake {
  const matchers = new Map(
    [...book.classes, ...(viewed ? [viewed] : [])].map((group) => [idOf(group), book.matcherOf(group)]),
  );
  const file = (handIn: HandIn, group?: string): HandIn => {
    const matcher = matchers.get(group ?? '');
    if (!matcher) return handIn;
    const pupil = matcher.match(handIn).pupil?.id ?? handIn.pupil;
    // A moment later than it ended, so that a merge prefers it to one that is in no class.
    const placed = { ...handIn, class: group, ...(pupil && { pupil }), editedAt: handIn.editedAt + 1 };
    matcher.learn(placed);
    return placed;
  };
  return {
    ...rest,
    added: added.map((handIn) => file(handIn, classFor(handIn, matchers, viewed && idOf(viewed)))),
    renamed: renamed.map((handIn) => file(handIn, handIn.class)),
  };
}

function inWords({ added, renamed, repeats }: Intake, book: Markbook): string {
  const say = (some: HandIn[], one: typeof m.addedResultOf, many: typeof m.addedResults): string =>
    some.length === 1
      ? one({ name: named(book.pupilOf(some[0]!)?.name ?? some[0]!.name) })
      : some.length > 1
        ? many({ count: some.length })
        : '';
  return [
    say(added, m.addedResultOf, m.addedResults),
    say(renamed, m.correctedNameOf, m.correctedNames),
    say(repeats, m.repeatedResultOf, m.repeatedResults),
  ].join(' ');
}

/** Takes in results, however they come, and says what became of them. */
export class Inbox {
  @drawn news = '';
  @drawn faults: string[] = [];
  /** One at a time, so that each knows of those before it. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly host: Screen,
    /** Hears of the first result in each delivery. */
    private readonly show: (handIn: HandIn, book: Markbook) => void,
  ) {}

  clear(): void {
    [this.news, this.faults] = ['', []];
  }

  async #take(heap: string | Promise<string>, viewed: (book: Markbook) => SavedClass | undefined): Promise<Scanned> {
    const { store, shell } = this.host;
    const [lists, book] = await Promise.all([listsIn(store), markbookIn(store)]);
    const byKey = new Map([...lists, ...book.lists].map((list) => [keyOf(list.entries), list]));
    const intake = filed(await readHeap(await heap, byKey, book.handIns), book, viewed(book));
    const keys = new Set(intake.added.map(({ lesson }) => lesson));
    for (const { id } of book.lists) keys.delete(id);
    await store.updateAll([
      ...[...keys].map((key) => asLesson(byKey.get(key)!)),
      ...intake.added.map((item): Change => ({ kind: 'handIns', id: item.id, make: (stored) => stored ?? item })),
      ...intake.renamed.map(({ id, name, given, signed, attempt, player, pupil }) =>
        changeHandIn(id, { name, given, signed, attempt, player, pupil }),
      ),
    ]);
    const [first] = [...intake.added, ...intake.renamed, ...intake.repeats];
    if (first) this.show(first, book);
    [this.news, this.faults] = [inWords(intake, book), intake.faults];
    shell.site?.gameEnded();
    if (store.isUnsaved('handIns') || !first) return 'refused';
    return intake.repeats.includes(first) ? 'again' : 'taken';
  }

  /** `viewed` tells the class that is on view. */
  take(heap: string | Promise<string>, viewed: (book: Markbook) => SavedClass | undefined): Promise<Scanned> {
    [this.news, this.faults] = [m.checkingResults(), []];
    const fail = (error: unknown): Scanned => {
      [this.news, this.faults] = ['', [faultInWords(error)]];
      return 'refused';
    };
    return (this.#queue = this.#queue.then(() => this.#take(heap, viewed)).catch(fail));
  }
}
