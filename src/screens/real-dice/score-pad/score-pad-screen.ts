import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { SHEET_VERSION } from '../../../games/throw-six/logic/pad/sheet.js';
import { tallyOf, type Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { nameRules } from '../../../games/throw-six/text/rule-names.js';
import type { Change } from '../../../storage/unsaved.js';
import { define } from '../../../ui/define.js';
import { freshSeed } from '../../../ui/seed.js';
import { shortDate } from '../../../ui/words/dates.js';
import { listed, number, plural } from '../../../ui/words/format.js';
import { named } from '../../../ui/words/names.js';
import { confirm } from '../../shell/confirm.js';
import { PageScreen } from '../../shell/page-screen.js';
import { savedNotes } from '../../shell/stored/shelf.js';
import { dayOf, downloadSheets, ranked, winsByName } from './sheet-words.js';
import { sheetsIn, toSave, type SavedSheet } from './sheets.js';
import { NewSheetForm, newSheetStyles, type Lineup } from './new-sheet-form.js';
import { padTheme } from './styles.js';

const SHEETS_AT_FIRST = 10;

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

  @state() private shown = SHEETS_AT_FIRST;
  #form = new NewSheetForm(this);
  #starting = false;
  #saved = this.live(['saved'], async (store) => {
    const [{ sheets, unread }, rules] = await Promise.all([sheetsIn(store), store.saved('rules')]);
    return { past: sheets.map((sheet) => ({ sheet, tally: tallyOf(sheet) })), unread, rules };
  });

  get heading(): string {
    return 'Score pad';
  }

  async #start(lineup: Lineup, ...more: Change[]): Promise<void> {
    if (this.#starting) return;
    this.#starting = true;
    const sheet = toSave(freshSeed(), { version: SHEET_VERSION, startedAt: Date.now(), ...lineup, steps: [], made: 0 });
    await this.store.updateAll([{ kind: 'sheets', id: sheet.id, make: () => sheet }, ...more]);
    this.shell.go({ screen: 'sheet', detail: sheet.id });
  }

  #askToDelete(sheet: SavedSheet): void {
    confirm(this, 'Delete this sheet?', `The game of ${listed(sheet.players.map(named))} will be gone for good.`, () =>
      this.store.update('sheets', sheet.id, () => undefined),
    );
  }

  #rulesOf({ rules, target }: Lineup): string {
    return `${nameRules(rules, this.#saved.value!.rules)}, to ${number(target)}`;
  }

  #renderLast(sheet: SavedSheet, { players: all, winner, lines }: Tally): TemplateResult {
    const stayed = all.filter(({ presence }) => presence !== 'left').map(({ name }) => name);
    const lineup = { players: stayed.length > 1 ? stayed : sheet.players, rules: sheet.rules, target: sheet.target };
    const isOver = winner !== undefined;
    return html`<section class="panel stack">
      <div>
        <h2>${listed(lineup.players.map(named))}</h2>
        <p class="soft">${this.#rulesOf(lineup)}</p>
        ${savedNotes(this.store, 'sheets', sheet)}
      </div>
      <div class="row">
        ${isOver ? '' : this.link({ screen: 'sheet', detail: sheet.id }, 'button primary', 'Continue')}
        ${isOver || lines.length > 0 ? html`<button class="button ${isOver ? 'primary' : ''}" @click=${() => this.#start(lineup)}>Same players again</button>` : ''}
      </div>
    </section>`;
  }

  #renderSheet(sheet: SavedSheet, tally: Tally, at: number): TemplateResult {
    const { players, standings, winner } = tally;
    return html`<li class="panel stack">
      <div id="sheet-${at}">
        <h3>
          ${winner === undefined ? 'Unfinished' : `${named(players[winner]!.name)} won`} · ${shortDate(dayOf(sheet))}
        </h3>
        <p>
          ${ranked(tally).map((seat, place) => html`${place ? ' · ' : ''}${named(players[seat]!.name)}&nbsp;${number(standings.scores[seat]!)}`)}
        </p>
        <p class="soft">${this.#rulesOf(sheet)}</p>
        ${savedNotes(this.store, 'sheets', sheet)}
      </div>
      <div class="row">
        <button
          class="button"
          aria-describedby="sheet-${at}"
          @click=${() => this.shell.go({ screen: 'sheet', detail: sheet.id })}
        >
          Open
        </button>
        <button class="button" aria-describedby="sheet-${at}" @click=${() => this.#askToDelete(sheet)}>Delete</button>
      </div>
    </li>`;
  }

  #renderPast(): TemplateResult {
    const { past } = this.#saved.value!;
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
                <th scope="row">${named(name)}</th>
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
      <button class="button" @click=${() => downloadSheets(past.map(({ sheet }) => sheet))}>Export CSV</button>`;
  }

  protected renderPage(): TemplateResult {
    const { past, unread, rules } = this.#saved.value!;
    const [last] = past;
    return html`${last ? this.#renderLast(last.sheet, last.tally) : html`<p>Playing Farkle with real dice? This keeps the score.</p>`}
      <section class="panel stack">
        <h2>New sheet</h2>
        ${this.#form.render(rules, (lineup) => void this.#start(lineup, this.#form.draft.spend()))}
      </section>
      <div class="row">
        ${this.link({ screen: 'ask' }, 'button', 'Ask the coach')}
        ${this.link({ screen: 'rules' }, 'button', 'House rules')}
      </div>
      ${last ? this.#renderPast() : ''}
      ${unread > 0 ? html`<p class="soft">${plural(unread, '# sheet is damaged, or from a newer Parlour. It is kept.', '# sheets are damaged, or from a newer Parlour. They are kept.')}</p>` : ''}`;
  }
}

define('parlour-score-pad-screen', ScorePadScreen);
