import { css, html, type TemplateResult } from 'lit';
import type { Saved, SavedKind } from '../../../core/game-logic.js';
import type { Store } from '../../../storage/store.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/shell.js';
import type { Action } from '../../../ui/widgets/parts.js';
import { dayAndTime } from '../../../text/dates.js';
import { savedName } from '../../../text/saved-names.js';
import { confirm } from '../confirm.js';
import type { Screen } from '../screen.js';
import type { Live } from './live.js';

/** What a player must know of a thing besides what is in it: that it is one of two copies, or is not saved. */
export function savedNotes(store: Store, kind: SavedKind, { id, copy, editedAt }: Saved): TemplateResult {
  return html`${copy ? html`<p class="soft">${m.copyLastChanged({ copy, dayAndTime: dayAndTime(editedAt) })}</p>` : ''}
  ${store.isUnsaved(kind, id) ? html`<p class="fault">${m.notSaved()}</p>` : ''}`;
}

/** The things of one kind that a player has made, each with its buttons and Delete. */
export class Shelf {
  #drafts: Live<Map<string, unknown>>;

  constructor(
    private readonly host: Screen,
    private readonly kind: 'lists' | 'rules',
    private readonly question: string,
    /** What deleting one leaves alone, and what else it changes. */
    private readonly effect: (item: Saved) => string,
  ) {
    // An editor writes its draft at every key, and has no use for these.
    this.#drafts = host.live(['drafts'], async (store) => (host.place.detail ? new Map() : store.rows('drafts')));
  }

  /** With no `id`, of a new one. */
  hasDraft(id = 'new'): boolean {
    return this.#drafts.value!.has(`${this.kind}/${id}`);
  }

  #askToDelete(item: Saved): void {
    const [{ host, kind }, { id }, make] = [this, item, (): undefined => undefined];
    confirm(host, this.question, `${m.deleteWarning({ name: savedName(item) })} ${this.effect(item)}`, () =>
      host.store.updateAll([
        { kind, id, make },
        { kind: 'drafts', id: `${kind}/${id}`, make },
      ]),
    );
  }

  render<Item extends Saved>(
    items: Item[],
    describe: (item: Item) => unknown,
    actionsOf: (item: Item) => (Action | false | undefined)[],
  ): TemplateResult {
    const renderItem = (item: Item, at: number): TemplateResult =>
      html`<li class="panel">
        <div>
          <h2 id="item-${at}">${savedName(item)}</h2>
          <p class="soft">${describe(item)}</p>
          ${savedNotes(this.host.store, this.kind, item)}
          ${this.hasDraft(item.id) ? html`<p class="soft">${m.draftLeft()}</p>` : ''}
        </div>
        <div class="row">
          ${actionsOf(item).map((action) =>
            action
              ? html`<button
                  class="button ${action.primary ? 'primary' : ''}"
                  aria-describedby="item-${at}"
                  @click=${action.run}
                >
                  ${action.label}
                </button>`
              : '',
          )}
        </div>
        <button class="delete tool soft" aria-describedby="item-${at}" @click=${() => this.#askToDelete(item)}>
          ${buttons.remove()}
        </button>
      </li>`;
    return html`<ul class="shelf stack">
      ${items.map(renderItem)}
    </ul>`;
  }
}

export const shelfStyles = css`
  .shelf {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 26em), 1fr));
  }
  .shelf > li {
    display: grid;
    align-content: space-between;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.8em 0.4em;
  }
  .shelf .row {
    grid-column: 1 / -1;
  }
  /* Last for the keyboard, but in the corner, away from the buttons in daily use. */
  .shelf .delete {
    grid-area: 1 / 2;
    align-self: start;
    margin-block: -10px 0;
    margin-inline: 0 -6px;
    padding-inline: 6px;
    font-weight: 400;
    text-decoration: underline;
  }
  .shelf .button {
    padding-inline: 0.5em;
  }
  /* Four buttons fit one line of a small phone. */
  @container frame (max-width: 22em) {
    .shelf .row {
      gap: 6px;
    }
    .shelf .button {
      padding-inline: 0.3em;
      font-size: 0.9em;
    }
  }
  h2 {
    overflow-wrap: anywhere;
  }
`;
