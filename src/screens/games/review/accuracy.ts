import { html, type TemplateResult } from 'lit';
import type { GameRecord } from '../../../core/record.js';
import { cardOf } from '../../../games/catalogue.js';
import { accuracyOf, notesOf, type Note } from '../../../games/grades.js';
import type { Store } from '../../../storage/store.js';
import { define } from '../../../ui/define.js';
import { keyed } from '../../../ui/keyed.js';
import type { Waiting } from '../../../ui/wait.js';
import { Live } from '../../shell/stored/live.js';
import { WordedElement } from '../../../ui/worded-element.js';
import * as m from '../../../text/areas/review.js';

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
class Accuracy extends WordedElement {
  store!: Store;
  of!: { record: GameRecord; seat: number };

  #accuracy = new Live(this, [], async (store, waiting) =>
    accuracyOf(await decisionsOf(this.of.record, this.of.seat, store, waiting)),
  );

  protected override render(): TemplateResult {
    const { value } = this.#accuracy;
    return value === undefined ? html`&nbsp;` : html`<span>${m.accuracyFigure({ accuracy: value })}</span>`;
  }
}

define('parlour-accuracy', Accuracy);

export function accuracy(record: GameRecord, seat: number, store: Store): unknown {
  const key = JSON.stringify([record.seed, record.moves, seat]);
  return keyed(key, html`<parlour-accuracy .store=${store} .of=${{ record, seat }}></parlour-accuracy>`);
}
