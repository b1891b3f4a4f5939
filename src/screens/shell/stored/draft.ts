import { html } from 'lit';
import type { Change } from '../../../storage/unsaved.js';
import * as m from '../../../text/areas/shell.js';
import { drawn } from '../../../ui/drawn.js';
import { confirm } from '../confirm.js';
import type { Screen } from '../screen.js';

const isSame = (value: unknown, saved: unknown): boolean =>
  saved !== undefined && JSON.stringify(value) === JSON.stringify(saved);

/** A row holds one of these for each tab that has changed the form, the latest last. */
interface Left {
  /** Names one visit to the form, and one state of it. */
  visit: number;
  count: number;
  changes: object;
}

/**
 * What has been changed in a form, and nothing else, so that saving it undoes no other work. It is kept on the device
 * until it is saved or discarded.
 */
export class Draft<Fields extends object> {
  @drawn changes: Partial<Fields> = {};
  /** Milliseconds that it waits for typing to pause, before it is stored. */
  pause = 0;

  #isFromEarlier = false;
  isSpent = false;
  #own = { visit: Math.random(), count: 0 };
  /** The one that it opened on and takes the place of, unless the tab which left that has gone on with it. */
  #taken?: Left;
  #timer = 0;
  #keep: Change<Left[]>;

  /** `saved` gives the fields as they are without the draft. */
  constructor(
    private readonly host: Screen,
    private readonly id: string,
    private readonly saved: () => Fields,
  ) {
    this.#keep = { kind: 'drafts', id, make: (stored) => this.#written(stored) };
  }

  async open(): Promise<void> {
    this.#taken = ((await this.host.store.rows('drafts', this.id)).get(this.id) as Left[] | undefined)?.at(-1);
    this.changes = structuredClone({ ...this.#taken?.changes });
    this.#isFromEarlier = !!this.#taken;
  }

  get fields(): Fields {
    return { ...this.saved(), ...this.changes };
  }

  /** A field that is put back as it is saved, or given as undefined, is no longer a change. */
  set(change: Partial<Fields>): void {
    const [saved, changes] = [this.saved(), { ...this.changes, ...change }];
    for (const name of Object.keys(change) as (keyof Fields)[]) {
      if (change[name] === undefined || isSame(change[name], saved[name])) delete changes[name];
    }
    this.changes = changes;
    this.#own.count++;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void this.host.store.updateAll([this.#keep]), this.pause);
  }

  /** The change that forgets it, to be written along with what it has become. */
  spend(): Change {
    this.isSpent = true;
    return this.#keep;
  }

  #written(stored: Left[] = []): Left[] | undefined {
    const [{ changes }, own, taken] = [this, this.#own, this.#taken];
    const drafts = stored.filter(
      ({ visit, count }) => visit !== own.visit && (visit !== taken?.visit || count !== taken.count),
    );
    if (!this.isSpent && Object.keys(changes).length > 0) drafts.push({ ...own, changes });
    return drafts.length > 0 ? drafts : undefined;
  }

  #renderDiscard(onDiscard?: () => void): unknown {
    const discard = (): void => {
      [this.changes, this.#isFromEarlier] = [{}, false];
      void this.host.store.updateAll([this.#keep]);
      onDiscard?.();
    };
    const ask = (): void => confirm(this.host, m.discardQuestion(), m.discardWarning(), discard);
    return html`<button class="button" ?disabled=${Object.keys(this.changes).length === 0} @click=${ask}>
      ${m.discardButton()}
    </button>`;
  }

  /** For the top of the form, when it opens on what was left there before. */
  renderNote(onDiscard?: () => void): unknown {
    if (!this.#isFromEarlier) return '';
    return html`<div class="draft panel">
      <p>${m.draftNote()}</p>
      ${this.#renderDiscard(onDiscard)}
    </div>`;
  }

  /** For beside Save, unless the note has it. */
  renderButton(onDiscard: () => void): unknown {
    return this.#isFromEarlier ? '' : this.#renderDiscard(onDiscard);
  }
}
