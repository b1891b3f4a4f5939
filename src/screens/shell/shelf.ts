import { css, html, type TemplateResult } from 'lit';
import type { Saved, SavedKind } from '../../core/game-logic.js';
import { confirmation } from '../../ui/widgets/dialog.js';
import type { Action } from '../../ui/widgets/parts.js';
import type { Screen } from './screen.js';

/** The things of one kind that a player has saved, each with its buttons and Delete. */
export class Shelf {
  #deleting?: Saved;

  constructor(
    private readonly host: Screen,
    private readonly kind: SavedKind,
    private readonly question: string,
    /** What deleting one leaves alone. */
    private readonly stays: string,
  ) {}

  #ask(item?: Saved): void {
    this.#deleting = item;
    this.host.requestUpdate();
  }

  async #delete({ id }: Saved): Promise<void> {
    this.#ask();
    await this.host.shell.store.save(this.kind, id);
    await this.host.refresh();
    this.host.focus();
  }

  render<Item extends Saved>(
    items: Item[],
    describe: (item: Item) => string,
    actionsOf: (item: Item) => (Action | false | undefined)[],
  ): TemplateResult {
    const renderItem = (item: Item, at: number): TemplateResult =>
      html`<li class="panel stack">
        <div>
          <h2 id="item-${at}" dir="auto">${item.name}</h2>
          <p class="soft">${describe(item)}</p>
        </div>
        <div class="row">
          ${[...actionsOf(item), { label: 'Delete', run: () => this.#ask(item) }].map((action) =>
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
      </li>`;
    return html`<ul class="shelf stack">
      ${items.map(renderItem)}
    </ul>`;
  }

  renderDialog(): unknown {
    const item = this.#deleting;
    return (
      item &&
      confirmation(
        this.question,
        `“${item.name}” will be gone for good. ${this.stays}`,
        () => void this.#delete(item),
        () => this.#ask(),
      )
    );
  }
}

export const shelfStyles = css`
  .shelf .button {
    padding-inline: 0.5em;
  }
  h2 {
    overflow-wrap: anywhere;
  }
`;
