import { html, LitElement, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { GameRecord } from '../../core/record.js';
import { cardOf } from '../../games/catalogue.js';
import { accuracyOf, notesOf, type Note } from '../../games/grades.js';
import type { Store } from '../../storage/store.js';
import { define } from '../../ui/define.js';
import { keyed } from '../../ui/keyed.js';
import { Wait, type Waiting } from '../../ui/wait.js';

/** The notes on one seat's decisions. There are none when the solver could not be had, or was not waited for. */
export async function decisionsOf(record: GameRecord, seat: number, store: Store, waiting: Waiting): Promise<Note[]> {
  try {
    const { game } = await cardOf(record.game).load();
    return notesOf((await game.review(record, seat, store, waiting)).notes, seat);
  } catch {
    return [];
  }
}

/** Accuracy needs the solver, so it is never stored. This says it once it is known, and nothing waits for that. */
class Accuracy extends LitElement {
  of!: { record: GameRecord; seat: number; store: Store };

  @state() private value?: number;

  #wait = new Wait(this);

  override connectedCallback(): void {
    super.connectedCallback();
    const { record, seat, store } = this.of;
    void decisionsOf(record, seat, store, this.#wait.waiting).then((notes) => (this.value ??= accuracyOf(notes)));
  }

  protected override render(): TemplateResult {
    return this.value === undefined ? html`&nbsp;` : html`<span>Accuracy <b>${this.value}</b></span>`;
  }
}

define('parlour-accuracy', Accuracy);

export function accuracy(record: GameRecord, seat: number, store: Store): unknown {
  const key = JSON.stringify([record.seed, record.moves, seat]);
  return keyed(key, html`<parlour-accuracy .of=${{ record, seat, store }}></parlour-accuracy>`);
}
