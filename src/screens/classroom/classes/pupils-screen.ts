import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Week } from '../../../games/hangman/classes/weeks.js';
import type { Pupil, SavedClass } from '../../../games/hangman/lessons/saved.js';
import { dot } from '../../../text/format.js';
import { define } from '../../../ui/define.js';
import * as m from '../../../text/areas/teaching.js';
import { named } from '../../../text/names.js';
import { savedName } from '../../../text/saved-names.js';
import { emptyPage } from '../../shell/empty.js';
import type { Place } from '../../shell/shell.js';
import { savedNotes } from '../../shell/stored/shelf.js';
import { LessonPage } from '../lessons/lesson-page.js';
import { classSelect } from '../results/actions.js';
import { doubts } from '../results/doubts.js';
import { gridStyles } from '../results/grid-frame.js';
import { CLASS_KEY, markbookIn } from '../results/markbook.js';
import { EDIT, registerOf } from '../results/places.js';
import { resultsStyles } from '../results/results-styles.js';
import { pupilView } from './pupil-view.js';
import { RegisterEditor } from './register-editor.js';
import { weeksView } from './weeks-view.js';

/** A class, week by week. The place's detail is a pupil's id, or `edit/<id>` or `edit/new` for a register. */
export class PupilsScreen extends LessonPage {
  static override styles = [
    LessonPage.styles,
    gridStyles,
    resultsStyles,
    css`
      .page.stack:not(:has(.grid)) {
        --page-width: 64em;
      }
      .names {
        columns: 7.5em;
      }
      .weeks small {
        font-weight: 400;
      }
      .weeks small,
      .day {
        white-space: nowrap;
      }
      .pupil tr > * {
        overflow-wrap: anywhere;
      }
      .pupil :is(thead th, td:last-child) {
        white-space: nowrap;
      }
      .pupil a {
        display: inline-block;
        line-height: 24px;
      }
      .bar {
        width: 35%;
      }
      .bar span {
        display: block;
        width: calc(var(--share) * 100%);
        border: 0.35em solid var(--accent-ink);
        border-inline-width: 1px;
        border-start-end-radius: 4px;
        border-end-end-radius: 4px;
      }
      .bar .low {
        border-color: var(--bad);
      }
      @container frame (min-width: 66em) {
        .few small {
          display: block;
        }
      }
    `,
  ];

  #editor?: RegisterEditor;
  #book = this.live(['saved', 'settings'], markbookIn);

  constructor() {
    super();
    this.live([], async () => {
      const { detail } = this.place;
      if (detail?.startsWith(EDIT))
        this.#editor = new RegisterEditor(this, detail.slice(EDIT.length), () => this.#book.value!);
      await this.#editor?.draft.open();
    });
  }

  get #found(): { group: SavedClass; pupil: Pupil } | undefined {
    const { usual, classes } = this.#book.value!;
    const all = [usual ?? [], classes].flat().flatMap((group) => group.pupils.map((pupil) => ({ group, pupil })));
    return all.find(({ pupil }) => pupil.id === this.place.detail);
  }

  get heading(): string {
    if (!this.#book.value) return m.allWeeks();
    if (this.#editor) return this.#editor.saved ? m.editClass() : m.newClass();
    return this.#found ? named(this.#found.pupil.name) : m.allWeeks();
  }

  protected override get parent(): Place {
    return { screen: this.#found ? 'pupils' : 'results' };
  }

  #weeksOf(group: SavedClass): Week[] {
    return this.#book.value!.weeksOf(group).filter(({ handIns }) => handIns.length > 0);
  }

  #renderClass(group: SavedClass): TemplateResult {
    const book = this.#book.value!;
    const choose = (id: string): unknown => this.store.changeSetting(CLASS_KEY, () => id);
    return html`<div class="lead">
        <div>
          <h2>${savedName(group)}</h2>
          <p class="soft">${m.pupilCount({ count: group.pupils.filter(({ hasLeft }) => !hasLeft).length })}</p>
          ${savedNotes(this.store, 'classes', group)}
        </div>
        <div class="row screen-only">
          ${classSelect(book.classes, group, choose)} ${this.link(registerOf(group.id), 'button', m.editClass())}
          ${this.link(registerOf(), 'button', m.addClass())}
        </div>
      </div>
      <div class="doubts screen-only">${doubts(this.store, book, group)}</div>
      ${guard([book], () => weeksView(this, group, this.#weeksOf(group)))}`;
  }

  protected renderPage(): TemplateResult {
    if (this.#editor) return this.#editor.render();
    const [found, { usual }] = [this.#found, this.#book.value!];
    if (found)
      return html`<h2 class="on-paper">${this.heading}${dot()}${savedName(found.group)}</h2>
        ${pupilView(this, found.pupil, this.#weeksOf(found.group))}`;
    if (usual) return this.#renderClass(usual);
    return emptyPage('hangman', m.noClassYet(), this.link(registerOf(), 'button primary', m.addClass()));
  }
}

define('parlour-pupils-screen', PupilsScreen);
