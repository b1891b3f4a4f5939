import { css, html, type CSSResultGroup, type TemplateResult } from 'lit';
import { dialogStyles } from '../../ui/widgets/dialog.js';
import { fieldStyles } from '../../ui/widgets/fields.js';
import { Screen } from './screen.js';
import { tableStyles } from './table-styles.js';
import type { Place } from './shell.js';

/** A screen that is a page to read: a heading with a way back, and a column that scrolls. */
export abstract class PageScreen extends Screen {
  static override styles: CSSResultGroup = [
    Screen.styles,
    dialogStyles,
    fieldStyles,
    tableStyles,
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
        margin-left: -10px;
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
        border-left: 5px solid var(--gold);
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
    return this.place.game ? { screen: 'menu', game: this.place.game } : { screen: 'title' };
  }

  protected renderScreen(): TemplateResult {
    return html`<div class="scroll">
        <div class="page stack">
          <header>
            ${this.backButton('Back', () => this.shell.back(this.parent))}
            <h1 tabindex="-1">${this.heading}</h1>
          </header>
          ${this.renderPage()}
        </div>
      </div>
      ${this.renderDialog()}`;
  }
}
