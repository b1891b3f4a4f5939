import { css, html, type CSSResultGroup, type TemplateResult } from 'lit';
import * as buttons from '../../text/areas/buttons.js';
import { dialogStyles } from '../../ui/widgets/dialog.js';
import { fieldStyles } from '../../ui/widgets/fields.js';
import { backdropStyles } from './backdrop.js';
import { emptyStyles } from './empty.js';
import { homeOf, partAt, UNDER_GEAR } from './parts.js';
import { Screen } from './screen.js';
import { tableStyles } from './table-styles.js';
import type { Place } from './shell.js';

/** A screen that is a page to read: a heading with its part's tabs or a way back, and a column that scrolls. */
export abstract class PageScreen extends Screen {
  static override styles: CSSResultGroup = [
    Screen.styles,
    dialogStyles,
    fieldStyles,
    tableStyles,
    backdropStyles,
    emptyStyles,
    css`
      .page {
        gap: 1em;
        width: min(100%, var(--page-width, 40em));
        margin: 0 auto;
        padding: 0 14px 2em;
        overflow-wrap: break-word;
      }
      header {
        display: flex;
        align-items: center;
        margin-top: 4px;
        padding-bottom: 4px;
        border-bottom: 3px double #b9892c;
      }
      header .tool {
        margin-inline-start: -10px;
      }
      .tabs {
        display: flex;
        flex-wrap: wrap;
        width: 100%;
        margin-bottom: -7px;
      }
      .tab {
        flex: 1 1 auto;
        display: grid;
        place-content: center;
        min-height: 48px;
        padding: 0 0.2em;
        border-bottom: 5px solid transparent;
        font: 700 clamp(0.9em, 4.4cqw, 1.2em) / 1.1 var(--display);
        text-align: center;
        text-decoration: none;
        color: var(--soft);
        outline-offset: -3px;
      }
      .tab[aria-current] {
        border-color: var(--accent-ink);
        color: var(--accent-ink);
      }
      .tab:not([aria-current]) {
        border-bottom-style: none;
        padding-bottom: 5px;
      }
      .tabbed {
        --page-width: 60em;
      }
      /* Side by side, where there is room. */
      .halves {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
        align-items: start;
        gap: 1em 1.5em;
      }
      .fold > summary {
        padding: 12px 0;
        font-weight: 600;
        cursor: pointer;
      }
      h1 {
        min-width: 0;
        font-size: clamp(1.25em, 5cqw, 1.8em);
      }
      h2 {
        font-size: 1.15em;
      }
      .panel {
        padding: 0.9em;
        border: 1px solid var(--line);
        border-radius: 14px;
        background: var(--card);
      }
      .page .fault:empty {
        position: absolute;
      }
      .draft {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 0.8em;
        border-inline-start: 5px solid var(--gold);
      }
      .draft .button {
        flex: none;
      }
      .row {
        display: flex;
        flex-wrap: wrap;
        align-items: end;
        gap: 10px;
      }
      .row > * {
        flex: 1 1 auto;
      }
    `,
  ];

  protected abstract renderPage(): unknown;

  protected renderDialog(): unknown {
    return undefined;
  }

  /** Where Back leads for someone who came by a link. */
  protected get parent(): Place {
    const { shell, place } = this;
    if (place.screen !== 'settings' && UNDER_GEAR.includes(place.screen)) return { screen: 'settings' };
    return place.game ? { screen: 'menu', game: place.game } : homeOf(shell, partAt(shell, place));
  }

  /** An editor or a link's page has a way back, though its screen has a tab. */
  protected get isInner(): boolean {
    return false;
  }

  #renderTabs(): TemplateResult | undefined {
    const part = partAt(this.shell, this.place);
    if (!part || this.isInner || !(this.place.screen in part.pages)) return undefined;
    const tab = ([screen, name]: [string, string]): TemplateResult =>
      this.link({ screen } as Place, 'tab', name, screen === this.place.screen);
    return html`<nav class="tabs" aria-label=${part.name}>${Object.entries(part.pages).map(tab)}</nav>`;
  }

  protected renderScreen(): TemplateResult {
    const tabs = this.#renderTabs();
    return html`<div class="scroll">
        <div class="page stack ${tabs ? 'tabbed' : ''}">
          <header>
            ${tabs ?? this.backButton(buttons.back(), () => this.shell.back(this.parent))}
            <h1 tabindex="-1" class=${tabs ? 'unseen' : ''}>${this.heading}</h1>
          </header>
          ${this.renderPage()}
        </div>
      </div>
      ${this.renderDialog()}`;
  }
}
