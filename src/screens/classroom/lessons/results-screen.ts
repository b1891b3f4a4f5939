import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { messageOf } from '../../../core/check.js';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import { encodingOfOwnFile } from '../../../formats/own-file.js';
import { decodeText } from '../../../formats/text.js';
import { gridOf, type Grid } from '../../../games/hangman/lessons/grid.js';
import { MAX_HEAP_LENGTH, readHeap, type Intake } from '../../../games/hangman/lessons/heap.js';
import { keyOf } from '../../../games/hangman/lessons/run.js';
import type { HandIn } from '../../../games/hangman/lessons/saved.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import { received } from '../../../storage/saved.js';
import type { Change } from '../../../storage/unsaved.js';
import { define } from '../../../ui/define.js';
import { plural } from '../../../ui/words/format.js';
import { named } from '../../../ui/words/names.js';
import { installedAppHint } from '../../shell/installed-app-hint.js';
import { confirm } from '../../shell/confirm.js';
import { download } from '../../shell/download.js';
import { emptyPage } from '../../shell/empty.js';
import { fileButton } from '../../shell/file-button.js';
import { select, textArea } from '../../../ui/widgets/fields.js';
import { gridAsCsv, gridStyles, gridView, nameOf } from './grid-view.js';
import { asLesson } from './lesson-link.js';
import { LessonPage } from './lesson-page.js';
import { listsIn } from './runs.js';

const RESULTS_NOT_SAVED =
  'Not saved: storage is blocked or full. The latest changes below will be lost if you reload or close this page, so keep the pupils’ messages.';

async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MAX_HEAP_LENGTH + 1).arrayBuffer());
  return `File ${file.name}\n${decodeText(bytes, await encodingOfOwnFile(file))}\n`;
}

function intakeInWords({ added, repeats }: Intake): string {
  const one = added.length === 1 && `Added the result of ${named(added[0]!.name)}.`;
  const again =
    repeats.length === 1
      ? `That of ${named(repeats[0]!.name)} was here already.`
      : `${repeats.length} were here already.`;
  return `${one || `Added ${added.length} results.`} ${repeats.length > 0 ? again : ''}`;
}

/** Takes in pupils' results, and shows those of one lesson as a grid. The place's detail is a result to take in. */
export class ResultsScreen extends LessonPage {
  static override styles = [LessonPage.styles, gridStyles];

  @state() private chosen?: string;
  @state() private text = '';
  @state() private news = '';
  @state() private faults: string[] = [];
  /** `lessons` are those that have results, the latest first. */
  #results = this.live(['saved'], async (store) => {
    const [lessons, handIns] = await Promise.all([listsIn(store, 'lessons'), store.saved<HandIn>('handIns')]);
    const keys = [...new Set(handIns.map(({ lesson }) => lesson))];
    return {
      handIns: handIns.filter(({ marks }) => Array.isArray(marks)),
      lessons: keys.flatMap((key) => lessons.find(({ id }) => id === key) ?? []),
    };
  });

  constructor() {
    super();
    this.live([], async () => this.place.detail && this.#take(`/results#${this.place.detail}`));
  }

  get heading(): string {
    return 'Results';
  }

  /** Resolves to whether the messages are needed no more. */
  async #take(heap: string | Promise<string>): Promise<boolean> {
    const { shell } = this;
    [this.news, this.faults] = ['Checking…', []];
    // The answer comes above the results, and the box is below them.
    this.renderRoot?.querySelector('.scroll')?.scrollTo(0, 0);
    try {
      const [lists, lessons] = await Promise.all([listsIn(shell.store), listsIn(shell.store, 'lessons')]);
      const byKey = new Map([...lists, ...lessons].map((list) => [keyOf(list.entries), list]));
      await this.#results.catchUp();
      const intake = await readHeap(await heap, byKey, this.#results.value!.handIns);
      const keys = new Set(intake.added.map(({ lesson }) => lesson));
      await shell.store.updateAll([
        ...[...keys].map((key) => asLesson(byKey.get(key)!)),
        ...intake.added.map((item): Change => ({ kind: 'handIns', id: item.id, make: (stored) => stored ?? item })),
      ]);
      this.chosen = (intake.added[0] ?? intake.repeats[0])?.lesson ?? this.chosen;
      await this.#results.catchUp();
      [this.news, this.faults] = [intakeInWords(intake), intake.faults];
      shell.site?.gameEnded();
      return !shell.store.isUnsaved('handIns');
    } catch (error) {
      [this.news, this.faults] = ['', [messageOf(error)]];
      return false;
    }
  }

  #askToDelete(what: string, handIns: HandIn[]): void {
    confirm(this, 'Delete?', `${what} will be gone for good.`, async () => {
      [this.news, this.faults] = ['', []];
      await this.store.updateAll(handIns.map(({ id }) => ({ kind: 'handIns', id, make: () => undefined })));
      // A reload of a result's own link would add it again.
      if (this.place.detail) this.shell.go({ screen: 'results' }, { replace: true });
    });
  }

  async #makeList({ name, lesson }: SavedList, { words }: Grid): Promise<void> {
    const entries = words.filter(({ missedBy }) => missedBy > 0).map(({ entry }) => entry);
    const { store } = this.shell;
    const list = received(
      { name: `Missed: ${name}`.slice(0, MAX_NAME_LENGTH), entries, ...(lesson && { lesson }) },
      await listsIn(store),
    );
    await store.update('lists', list.id, (stored) => stored ?? list);
    this.shell.go({ screen: 'lists' });
  }

  #renderLesson(lesson: SavedList): TemplateResult {
    const handIns = this.#results.value!.handIns.filter((handIn) => handIn.lesson === lesson.id);
    const grid = gridOf(lesson.entries, handIns);
    const count = plural(handIns.length, '# result', '# results');
    return html`<h2>${named(lesson.name)}: ${count}</h2>
      ${gridView(grid, (row) => this.#askToDelete(`The result of ${nameOf(row)}`, [row]))}
      <div class="row screen-only">
        <button class="button" @click=${() => print()}>Print</button>
        <button class="button" @click=${() => download(`${lesson.name} results.csv`, 'text/csv', gridAsCsv(grid))}>
          Export CSV
        </button>
        ${grid.words[0]!.missedBy > 0 ? html`<button class="button" @click=${() => this.#makeList(lesson, grid)}>New list of missed words</button>` : ''}
      </div>
      <button
        class="tool quiet screen-only"
        @click=${() => this.#askToDelete(`${count} for “${named(lesson.name)}”`, handIns)}
      >
        Delete all
      </button>`;
  }

  protected renderPage(): TemplateResult {
    const [{ faults }, { lessons, handIns }] = [this, this.#results.value!];
    const lesson = lessons.find(({ id }) => id === this.chosen) ?? lessons[0];
    const add = async (): Promise<unknown> => (await this.#take(this.text)) && (this.text = '');
    const open = (...files: File[]): unknown =>
      this.#take(Promise.all(files.map(textOf)).then((texts) => texts.join('')));
    const choices = lessons.map(({ id, name, entries }) => ({
      value: id,
      label: `${named(name)} (${plural(entries.length, '# word', '# words')})`,
    }));
    const none = (): TemplateResult =>
      emptyPage(
        'hangman',
        'Pupils tap Hand in at the end of a list: scan their code, open their link or file, or paste their messages here.',
      );
    return html`<div class="screen-only" role="status">
        ${this.store.isUnsaved('handIns') ? html`<p class="fault">${RESULTS_NOT_SAVED}</p>` : html`<p>${this.news}</p>`}
        ${faults.map((fault) => html`<p class="fault">${fault}</p>`)}
      </div>
      ${faults.length > 0 && this.place.detail ? installedAppHint(this.shell, this.place) : ''}
      ${lessons.length > 1 ? html`<div class="screen-only">${select('List', choices, lesson!.id, (id) => (this.chosen = id))}</div>` : ''}
      ${lesson ? guard([lesson, handIns], () => this.#renderLesson(lesson)) : none()}
      <div class="panel stack screen-only">
        ${textArea('Paste pupils’ messages, with any other text', this.text, (text) => (this.text = text), { rows: 2 })}
        <div class="row">
          ${fileButton('Open files', open, { multiple: true })}
          <button class="button primary" @click=${add}>Add results</button>
        </div>
      </div>
      <p class="soft screen-only">
        This is for practice, not for tests: a determined pupil can forge a result. Results stay on this device and in
        its backups.
      </p>`;
  }
}

define('parlour-results-screen', ResultsScreen);
