import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Saved } from '../../core/game-logic.js';
import { SHEET_VERSION } from '../../games/throw-six/logic/pad/sheet.js';
import { tallyOf, type Tally } from '../../games/throw-six/logic/pad/tally.js';
import { nameRules } from '../../games/throw-six/text/rule-names.js';
import { define } from '../../ui/define.js';
import { freshSeed } from '../../ui/seed.js';
import { confirmation } from '../../ui/widgets/dialog.js';
import { shortDate } from '../../ui/words/dates.js';
import { listed, number, plural } from '../../ui/words/format.js';
import { PageScreen } from '../shell/page-screen.js';
import { csvButton } from './csv-button.js';
import { dayOf, ranked, winsByName } from './sheet-words.js';
import { sheetsIn, toSave, type SavedSheet } from './sheets.js';
import { NewSheetForm, newSheetStyles, type Table } from './new-sheet-form.js';
import { padTheme } from './styles.js';

const SHEETS_AT_FIRST = 10;

/** Names that have been typed outlive the screen, so that a visit to House rules loses none. */
let form = new NewSheetForm();

/** Where a score sheet is started, and past ones are kept. */
export class ScorePadScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    padTheme,
    newSheetStyles,
    css`
      .panel {
        overflow-wrap: anywhere;
      }
    `,
  ];

  @state() private past: { sheet: SavedSheet; tally: Tally }[] = [];
  @state() private deleting?: SavedSheet;
  @state() private shown = SHEETS_AT_FIRST;
  #rules: Saved[] = [];
  #unread = 0;
  #starting = false;
  protected override readonly follows = ['saved'] as const;

  get heading(): string {
    return 'Score pad';
  }

  protected override async load(): Promise<void> {
    const { store } = this.shell;
    const [{ sheets, unread }, rules] = await Promise.all([sheetsIn(store), store.saved('rules')]);
    [this.#rules, this.#unread, form.host] = [rules, unread, this];
    this.past = sheets.map((sheet) => ({ sheet, tally: tallyOf(sheet) }));
  }

  #start = async (table: Table): Promise<void> => {
    if (this.#starting) return;
    this.#starting = true;
    const sheet = toSave(freshSeed(), { version: SHEET_VERSION, startedAt: Date.now(), ...table, steps: [], made: 0 });
    await this.shell.store.save('sheets', sheet.id, sheet);
    this.shell.go({ screen: 'sheet', detail: sheet.id });
    form = Object.assign(new NewSheetForm(), { host: this });
  };

  async #delete({ id }: SavedSheet): Promise<void> {
    this.deleting = undefined;
    await this.shell.store.save('sheets', id);
    await this.refresh();
    this.focus();
  }

  #rulesOf({ rules, target }: Table): string {
    return `${nameRules(rules, this.#rules)}, to ${number(target)}`;
  }

  #renderLast(sheet: SavedSheet, { players: all, winner, lines }: Tally): TemplateResult {
    const stayed = all.filter(({ presence }) => presence !== 'left').map(({ name }) => name);
    const table = { players: stayed.length > 1 ? stayed : sheet.players, rules: sheet.rules, target: sheet.target };
    const isOver = winner !== undefined;
    return html`<section class="panel stack">
      <div>
        <h2>${listed(table.players)}</h2>
        <p class="soft">${this.#rulesOf(table)}</p>
      </div>
      <div class="row">
        ${isOver ? '' : this.link({ screen: 'sheet', detail: sheet.id }, 'button primary', 'Continue')}
        ${isOver || lines.length > 0 ? html`<button class="button ${isOver ? 'primary' : ''}" @click=${() => this.#start(table)}>Same table again</button>` : ''}
      </div>
    </section>`;
  }

  #renderSheet(sheet: SavedSheet, tally: Tally, at: number): TemplateResult {
    const { players, standings, winner } = tally;
    return html`<li class="panel stack">
      <div id="sheet-${at}">
        <h3>
          ${winner === undefined ? 'Unfinished' : html`<bdi>${players[winner]!.name}</bdi> won`} ·
          ${shortDate(dayOf(sheet))}
        </h3>
        <p>
          ${ranked(tally).map((seat, place) => html`${place ? ' · ' : ''}<bdi>${players[seat]!.name}</bdi>&nbsp;${number(standings.scores[seat]!)}`)}
        </p>
        <p class="soft">${this.#rulesOf(sheet)}</p>
      </div>
      <div class="row">
        <button
          class="button"
          aria-describedby="sheet-${at}"
          @click=${() => this.shell.go({ screen: 'sheet', detail: sheet.id })}
        >
          Open
        </button>
        <button class="button" aria-describedby="sheet-${at}" @click=${() => (this.deleting = sheet)}>Delete</button>
      </div>
    </li>`;
  }

  #renderPast(): TemplateResult {
    const { past } = this;
    const wins = winsByName(past.map(({ tally }) => tally));
    return html`<h2>Past sheets</h2>
      <table ?hidden=${wins.length === 0}>
        <thead>
          <tr>
            <th scope="col" class="left">Name</th>
            <th scope="col">Won</th>
            <th scope="col">Played</th>
          </tr>
        </thead>
        <tbody>
          ${wins.map(
            ({ name, won, played }) =>
              html`<tr>
                <th scope="row"><bdi>${name}</bdi></th>
                <td>${number(won)}</td>
                <td>${number(played)}</td>
              </tr>`,
          )}
        </tbody>
      </table>
      <ul class="stack">
        ${past.slice(0, this.shown).map(({ sheet, tally }, at) => this.#renderSheet(sheet, tally, at))}
      </ul>
      ${past.length > this.shown ? html`<button class="button" @click=${() => (this.shown *= 4)}>Show more</button>` : ''}
      ${csvButton(past.map(({ sheet }) => sheet))}`;
  }

  protected renderPage(): TemplateResult {
    const [last] = this.past;
    return html`${last ? this.#renderLast(last.sheet, last.tally) : html`<p>Playing Farkle with real dice? This keeps the score.</p>`}
      <section class="panel stack">
        <h2>New table</h2>
        ${form.render(this.#rules, (table) => void this.#start(table))}
      </section>
      <div class="row">
        ${this.link({ screen: 'ask' }, 'button', 'Ask the coach')}
        ${this.link({ screen: 'rules' }, 'button', 'House rules')}
      </div>
      ${last ? this.#renderPast() : ''}
      ${this.#unread > 0 ? html`<p class="soft">${plural(this.#unread, '# sheet is damaged, or from a newer Parlour. It is kept.', '# sheets are damaged, or from a newer Parlour. They are kept.')}</p>` : ''}`;
  }

  protected override renderDialog(): unknown {
    const { deleting } = this;
    if (!deleting) return undefined;
    return confirmation(
      'Delete this sheet?',
      `The game of ${deleting.name} will be gone for good.`,
      () => void this.#delete(deleting),
      () => (this.deleting = undefined),
    );
  }
}

define('parlour-score-pad-screen', ScorePadScreen);
