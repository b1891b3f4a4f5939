import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { labelled } from '../../../games/fields.js';
import { proposeLanguage } from '../../../games/hangman/languages/language.js';
import { wordsOf } from '../../../games/hangman/lessons/run.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import { define } from '../../../ui/define.js';
import { field } from '../../../ui/widgets/fields.js';
import * as m from '../../../text/areas/teaching.js';
import { worded } from '../../../text/messages.js';
import { named } from '../../../text/names.js';
import { qrCode } from '../../shell/qr-code.js';
import type { Place } from '../../shell/shell.js';
import { asLesson } from './given-lists.js';
import { lessonLink, MAX_BOARD_LENGTH } from './lesson-link.js';
import { LessonPage } from './lesson-page.js';
import { ownList } from './runs.js';

const MAX_PRINTED = 500;
const SHEETS = worded({ home: m.takeHomeSheet, cover: m.lookAndCoverSheet });
const TRIES = [m.columnFirstTry, m.columnSecondTry, m.columnThirdTry];

function takeHome({ entries, lesson }: SavedList, language: string, code?: TemplateResult): TemplateResult {
  const hasClues = lesson?.clue !== 'none';
  return html`${
      code &&
      html`<figure>
        ${code}
        <figcaption>${m.scanToPlay()}</figcaption>
      </figure>`
    }
    <ol class=${hasClues && entries.some(({ clue }) => clue) ? '' : 'plain'}>
      ${entries.map(({ word, clue }) => html`<li><b dir="auto" lang=${language}>${word}</b> <bdi>${hasClues ? clue : ''}</bdi></li>`)}
    </ol>`;
}

function lookAndCover({ entries }: SavedList, language: string): TemplateResult {
  return html`<p>${m.lookAndCoverSteps()}</p>
    <table>
      <thead>
        <tr>
          ${[m.columnLook, ...TRIES].map((heading) => html`<th scope="col" class="left">${heading()}</th>`)}
        </tr>
      </thead>
      ${entries.map(
        ({ word }) =>
          html`<tr>
            <th scope="row"><bdi lang=${language}>${word}</bdi></th>
            ${TRIES.map(() => html`<td></td>`)}
          </tr>`,
      )}
    </table>`;
}

/** The list whose id is the place's detail, on paper. */
export class PrintScreen extends LessonPage {
  static override styles = [
    LessonPage.styles,
    css`
      .page {
        --page-width: 52em;
      }
      .paper {
        display: flow-root;
        padding: clamp(0.8em, 5cqw, 2.5em);
        color: #000;
        background: #fff;
        box-shadow: 0 2px 10px #0004;
        overflow-wrap: anywhere;
      }
      .paper > * {
        margin-bottom: 1em;
      }
      .paper h2 {
        font-size: 1.8em;
      }
      .name {
        max-width: 20em;
        border-bottom: 1px solid;
      }
      figure {
        width: min(100%, 7cm);
        margin-inline: auto;
        font-size: 0.85em;
        text-align: center;
      }
      ol {
        padding-inline-start: 2.2em;
        list-style: decimal;
      }
      li {
        padding: 0.3em 0;
        break-inside: avoid;
      }
      li b {
        margin-inline-end: 0.5em;
        font-size: 1.25em;
      }
      .plain:has(li:nth-child(16)) {
        columns: 8em;
        column-gap: 2.5em;
      }
      table {
        table-layout: fixed;
      }
      tr > * {
        position: relative;
        padding-inline: 0.4em;
        border: 1px solid #777;
      }
      th[scope='row'] {
        height: 2.6em;
        font-size: clamp(0.75em, 3cqw, 1.15em);
      }
      td::after {
        content: '';
        position: absolute;
        inset-block-end: 3px;
        inset-inline-end: 3px;
        padding: 0.4em;
        border: 1px solid #777;
      }
      @media print, (min-width: 40em) {
        figure {
          float: inline-end;
          margin-inline: 1em 0;
        }
      }
      @media print {
        .paper {
          padding: 0;
          box-shadow: none;
        }
      }
    `,
  ];

  @state() private sheet = 'home';
  #given?: string;
  #shown = this.live(['saved'], async (store) => {
    const list = await ownList(store, this.place.detail);
    if (!list || list.entries.length > MAX_PRINTED) return { list };
    const { url } = await lessonLink(this.shell, list);
    // The browser's own menu can print it too, so it counts as given out once it is on show.
    if (url !== this.#given) void store.updateAll([asLesson(list)]);
    this.#given = url;
    return { list, code: url.length > MAX_BOARD_LENGTH ? undefined : await qrCode(url) };
  });

  get heading(): string {
    return m.printHeading();
  }

  protected override get parent(): Place {
    return { screen: 'class', detail: this.place.detail };
  }

  protected renderPage(): TemplateResult {
    const { list, code } = this.#shown.value!;
    if (!list)
      return html`<p>${m.notYourList()}</p>
        ${this.link({ screen: 'lists' }, 'button primary', m.wordListsButton())}`;
    if (list.entries.length > MAX_PRINTED)
      return html`<p class="fault">${m.tooLongForSheet({ most: MAX_PRINTED })}</p>`;
    const [isHome, language] = [this.sheet === 'home', list.lesson?.language ?? proposeLanguage(wordsOf(list.entries))];
    return html`<div class="row screen-only">
        ${field({ name: 'sheet', label: m.sheetToPrint(), options: labelled(SHEETS) }, this.sheet, (sheet) => (this.sheet = sheet))}
        <button class="button primary" @click=${() => print()}>${m.printButton()}</button>
      </div>
      ${isHome && !code ? html`<p class="fault screen-only">${m.tooLongForPrintedCode()}</p>` : ''}
      <article class="paper" translate="no">
        <h2>${named(list.name)}</h2>
        <p class="name">${m.pupilNameOnSheet()}</p>
        ${isHome ? takeHome(list, language, code) : lookAndCover(list, language)}
      </article>`;
  }
}

define('parlour-print-screen', PrintScreen);
