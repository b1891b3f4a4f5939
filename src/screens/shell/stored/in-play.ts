import type { Saved } from '../../../core/game-logic.js';
import type { Change } from '../../../storage/unsaved.js';
import type { Screen } from '../screen.js';
import type { Live } from './live.js';

/** A sheet or a run, as it is played step by step. */
export class InPlay<Item extends Saved> {
  /** With every step taken, so that a quick finger need not wait for the store. */
  latest?: Item;

  #query: Live<Item | undefined>;
  #openedAt = Date.now();
  #mishaps = 0;

  /** `open` gives nothing for a damaged one. `onRead` also gets what this tab took it to be until then. */
  constructor(
    private readonly host: Screen,
    private readonly kind: 'sheets' | 'runs',
    private readonly id: () => string,
    open: (item: Item) => Item | undefined | Promise<Item | undefined>,
    onRead: (item?: Item, expected?: Item) => void,
  ) {
    this.#query = host.live(
      ['saved'],
      async () => {
        const item = await this.#read();
        return item && open(item);
      },
      (item) => {
        const expected = this.latest;
        [this.latest, this.#mishaps] = [item, host.store.mishaps];
        onRead(item, expected);
      },
    );
  }

  /** With every step saved. */
  get shown(): Item | undefined {
    return this.#query.value;
  }

  get isUnsaved(): boolean {
    return this.host.store.isUnsaved(this.kind, this.shown?.id);
  }

  /** Resolves once it is shown. One that has been deleted stays deleted. */
  change(make: (item: Item) => Item, ...more: Change[]): Promise<unknown> {
    const { id } = (this.latest = make(this.latest!));
    void this.host.store.updateAll([{ kind: this.kind, id, make: (stored?: Item) => stored && make(stored) }, ...more]);
    return this.#query.catchUp();
  }

  async #read(): Promise<Item | undefined> {
    const [{ store }, { kind }] = [this.host, this];
    const [item] = await store.saved<Item>(kind, this.id());
    const { latest } = this;
    if (item || !latest || store.mishaps === this.#mishaps) return item;
    // Storage cannot be read, or has been cleared, and then this is the only copy.
    this.#mishaps = store.mishaps;
    void store.updateAll([{ kind, id: latest.id, make: (stored) => stored ?? latest, madeAt: this.#openedAt }]);
    return latest;
  }
}
