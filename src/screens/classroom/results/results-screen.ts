import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { encodingOfOwnFile } from '../../../formats/own-file.js';
import { decodeText } from '../../../formats/text.js';
import { labelled } from '../../../games/fields.js';
import { gridOf } from '../../../games/hangman/classes/grid.js';
import type { Week } from '../../../games/hangman/classes/weeks.js';
import { MAX_HEAP_LENGTH } from '../../../games/hangman/lessons/heap.js';
import type { HandIn, Round, SavedClass } from '../../../games/hangman/lessons/saved.js';
import { FORMAT } from '../../../storage/backup/file.js';
import { dot } from '../../../text/format.js';
import { define } from '../../../ui/define.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { field, select, textArea } from '../../../ui/widgets/fields.js';
import * as m from '../../../text/areas/teaching.js';
import { named } from '../../../text/names.js';
import { savedName } from '../../../text/saved-names.js';
import { BackupPanel } from '../../settings/backup-panel.js';
import { clearsAfterAWeek } from '../../shell/device.js';
import { emptyPage } from '../../shell/empty.js';
import { fileButton } from '../../shell/file-button.js';
import { scanner, type Scanned } from '../../shell/scanner.js';
import type { Place } from '../../shell/shell.js';
import { asGiven } from '../lessons/given-lists.js';
import { LessonPage } from '../lessons/lesson-page.js';
import { ownList } from '../lessons/runs.js';
import { classSelect } from './actions.js';
import { doubts } from './doubts.js';
import { gridStyles } from './grid-frame.js';
import { ROUNDS } from './grid-view.js';
import { Inbox } from './inbox.js';
import { changeAndMatch, CLASS_KEY, markbookIn, putInto, type Markbook } from './markbook.js';
import { ownResult, ownResultIn, type OwnResult } from './own-result.js';
import { OF_LIST, OF_WEEK, registerOf, resultsOfWeek } from './places.js';
import { resultsStyles } from './results-styles.js';
import { awaitedIn, countOf, dayOf, headingOf, weekView, type WeekOnView } from './week-view.js';

async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MAX_HEAP_LENGTH + 1).arrayBuffer());
  const text = decodeText(bytes, await encodingOfOwnFile(file));
  if (text.includes(`"${FORMAT}"`)) throw new Error(m.fileIsBackup({ file: named(file.name) }));
  return `${m.fileCalled({ file: file.name })}\n${text}\n`;
}

const classIn = ({ classes, usual }: Markbook, id?: string): SavedClass | undefined =>
  id === undefined ? usual : classes.find((each) => each.id === id);

const titleOf = ({ group, week }: WeekOnView): string =>
  [named(week.list.name), ...(group ? [savedName(group)] : [])].join(dot());

const lastUseOf = ({ list, handIns }: Week): number => handIns.at(-1)?.endedAt ?? list.editedAt;

/** Takes in pupils' results, and shows those of one list. The place's detail names the list, or is a result to take in. */
export class ResultsScreen extends LessonPage {
  static override styles = [LessonPage.styles, gridStyles, resultsStyles];

  /** What has been chosen here, or brought into view by a result. An empty `classId` is no class. */
  @state() private chosen: { classId?: string; listKey?: string; round?: Round } = {};
  @state() private text = '';
  @state() private own?: OwnResult;
  #known?: { inputs: unknown[]; weeks: Week[]; view?: WeekOnView };
  #backup = new BackupPanel(this);
  #inbox = new Inbox(this, (handIn, book) => this.#show(handIn, book));
  /** `next` is the list that she came from, as it would be given out. */
  #stored = this.live(['saved', 'settings'], async (store) => {
    const { detail = '' } = this.place;
    const list = detail.startsWith(OF_LIST) ? await ownList(store, detail.slice(OF_LIST.length)) : undefined;
    return { book: await markbookIn(store), next: list && asGiven(list) };
  });

  constructor() {
    super();
    this.live([], async (store) => {
      const { detail } = this.place;
      if (!detail || detail.includes('/')) return;
      this.own = await ownResultIn(store, detail);
      if (!this.own) await this.#take(`/results#${detail}`);
    });
  }

  get heading(): string {
    return m.results();
  }

  override accepts(place: Place): boolean {
    const { listKey } = this.chosen;
    return super.accepts(place) || (place.screen === 'results' && !!listKey && place.detail === OF_WEEK + listKey);
  }

  #chooseClass = (classId: string): void => {
    this.chosen = { ...this.chosen, classId };
    if (classId && classId !== this.#stored.value?.book.usual?.id)
      void this.store.changeSetting(CLASS_KEY, () => classId);
  };

  /** The address follows, for Back and a reload. That of a result's own link would add it again. */
  #chooseList = (listKey: string): void => {
    this.chosen = { ...this.chosen, listKey };
    this.#inbox.clear();
    this.shell.go(resultsOfWeek(listKey), { replace: true });
  };

  #show(handIn: HandIn, book: Markbook): void {
    this.chosen = { listKey: handIn.lesson, round: handIn.spellings ? 'spellings' : 'marks' };
    this.#chooseClass(book.classOf(handIn)?.id ?? '');
  }

  #take = (heap: string | Promise<string>, classId = this.chosen.classId): Promise<Scanned> => {
    this.own = undefined;
    // The answer comes above the results, and the box is below them.
    this.renderRoot?.querySelector('.scroll')?.scrollTo(0, 0);
    return this.#inbox.take(heap, (book) => classIn(book, classId));
  };

  /** Worked out once for each change, and not for each key in the box. */
  get #now(): { weeks: Week[]; view?: WeekOnView } {
    const [{ chosen, place }, { book, next }] = [this, this.#stored.value!];
    if (this.#known?.inputs[0] === book && this.#known.inputs[1] === chosen) return this.#known;
    const group = classIn(book, chosen.classId);
    const weeks = book.weeksOf(group, next).reverse();
    const key = chosen.listKey ?? next?.id ?? place.detail?.replace(OF_WEEK, '') ?? '';
    const week =
      weeks.find(({ places }) => places.has(key)) ?? weeks.toSorted((a, b) => lastUseOf(b) - lastUseOf(a))[0];
    const round = ([chosen.round ?? [], 'spellings'].flat() as Round[]).find((each) =>
      week?.handIns.some((handIn) => handIn[each]),
    );
    const view = week && { book, group, week, grid: gridOf(week, round ?? 'marks', group?.pupils) };
    this.#known = { inputs: [book, chosen], weeks, view };
    return this.#known;
  }

  #renderNews(): TemplateResult {
    const { news, faults } = this.#inbox;
    return html`${this.store.isUnsaved('handIns') ? html`<p class="fault">${m.resultsNotSaved()}</p>` : html`<p>${news}</p>`}
    ${faults.map((fault) => html`<p class="fault">${fault}</p>`)}`;
  }

  #scan = (): void => {
    // One stray code from another class must not send the rest there.
    const classId = this.chosen.classId ?? this.#stored.value!.book.usual?.id;
    const take = async (text: string): Promise<Scanned> => {
      if (text.includes('/results')) return this.#take(text, classId);
      [this.#inbox.news, this.#inbox.faults] = ['', [m.codeIsNoResult()]];
      return 'refused';
    };
    const actions = [{ label: m.scanDone(), run: this.closeDialog, primary: true }];
    this.#inbox.clear();
    this.dialog = this.#renderScan = () => {
      const [{ view }, { book }] = [this.#now, this.#stored.value!];
      const body = html`${scanner(this, take)}
        <div class="scanned" role="status">
          ${this.#renderNews()}
          ${
            view &&
            html`<p class="count">${countOf(view)}</p>
              <p class="soft">${titleOf(view)}</p>`
          }
        </div>
        ${doubts(this.store, book, classIn(book, this.chosen.classId))} ${view && awaitedIn(view)}
        <p class="soft">${m.scanHint()}</p>`;
      return dialog({ heading: m.scanHeading(), body, close: this.closeDialog, actions, wide: true });
    };
  };

  #renderScan?: () => unknown;

  #renderChoices(weeks: Week[], { book, group, week, grid }: WeekOnView): TemplateResult {
    const lists = weeks.map((each) => ({ value: each.list.id, label: `${named(each.list.name)} (${dayOf(each)})` }));
    const hasBoth = week.handIns.some(({ marks }) => marks) && week.handIns.some(({ spellings }) => spellings);
    const chooseRound = (round: string): void => void (this.chosen = { ...this.chosen, round: round as Round });
    return html`<div class="row choices screen-only">
      ${classSelect(book.classes, group, this.#chooseClass, !group || book.handInsOf().length > 0 ? m.noClass() : '')}
      ${lists.length > 1 ? select(m.listLabel(), lists, week.list.id, this.#chooseList) : ''}
      ${hasBoth ? field({ name: 'round', label: m.roundToShow(), options: labelled(ROUNDS) }, grid.round, chooseRound) : ''}
    </div>`;
  }

  /** Results for this list that came before there was a class. */
  #renderStrays({ book, group, week }: WeekOnView): unknown {
    const strays = book.handInsOf().filter(({ lesson }) => week.places.has(lesson));
    const target = group ?? book.usual;
    if (!target || strays.length === 0) return '';
    const put = (): void => {
      this.#chooseClass(target.id);
      void changeAndMatch(this.store, putInto(target, strays));
    };
    return html`<div class="draft panel screen-only">
      <p>${m.resultsInNoClass({ count: strays.length })}</p>
      <button class="button" @click=${put}>${m.putIntoClass({ className: savedName(target) })}</button>
    </div>`;
  }

  #renderWeek(weeks: Week[], view: WeekOnView, isScanning: boolean): TemplateResult {
    const { book, group, week, grid } = view;
    return html`<div class="lead">
        <div>
          <h2>${headingOf(view)}</h2>
          <p class="soft">
            ${[group && savedName(group), dayOf(week), grid.rows.length > 0 && ROUNDS[grid.round]].filter(Boolean).join(dot())}
          </p>
        </div>
        <div class="row screen-only">
          <button class="button primary" @click=${this.#scan}>${m.scanButton()}</button>
          ${book.usual ? this.link({ screen: 'pupils' }, 'button', m.allWeeks()) : this.link(registerOf(), 'button', m.addClass())}
        </div>
      </div>
      ${this.#renderChoices(weeks, view)} ${this.#renderStrays(view)}
      ${isScanning ? '' : html`<div class="doubts screen-only">${doubts(this.store, book, group)}</div>`}
      ${awaitedIn(view)}
      ${grid.rows.length > 0 ? guard([view], () => weekView(this, view, () => this.#chooseList(week.list.id))) : ''}`;
  }

  #renderNone({ usual }: Markbook): TemplateResult {
    const step = usual
      ? this.link({ screen: 'lists' }, 'button primary', m.wordListsButton())
      : this.link(registerOf(), 'button primary', m.addClass());
    const more = html`${usual && this.link({ screen: 'pupils' }, 'tool quiet', savedName(usual))}
      <button class="tool quiet" @click=${this.#scan}>${m.scanButton()}</button>`;
    return emptyPage('hangman', m.noResultsYet(), [step, more]);
  }

  protected renderPage(): TemplateResult {
    if (this.own) return ownResult(this, this.own, () => void this.#take(`/results#${this.place.detail}`));
    const [{ weeks, view }, { book }] = [this.#now, this.#stored.value!];
    const isScanning = !!this.dialog && this.dialog === this.#renderScan;
    const add = async (): Promise<unknown> => (await this.#take(this.text)) !== 'refused' && (this.text = '');
    const open = (...files: File[]): unknown =>
      this.#take(Promise.all(files.map(textOf)).then((texts) => texts.join('')));
    const risk = book.handIns.length + book.classes.length > 0 ? this.#backup.renderRisk() : '';
    return html`<div class="news screen-only" role="status">${isScanning ? '' : this.#renderNews()}</div>
      ${clearsAfterAWeek() ? risk : ''} ${view ? this.#renderWeek(weeks, view, isScanning) : this.#renderNone(book)}
      <div class="halves screen-only">
        <div class="panel stack">
          ${textArea(m.pasteMessages(), this.text, (text) => (this.text = text), { rows: 2 })}
          <div class="row">
            ${fileButton(m.openFiles(), open, { multiple: true })}
            <button class="button" @click=${add}>${m.addResults()}</button>
          </div>
        </div>
        ${clearsAfterAWeek() ? '' : risk}
      </div>
      <p class="soft screen-only">${m.resultsNotForTests()}</p>`;
  }
}

define('parlour-results-screen', ResultsScreen);
