import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { labelled } from '../../../games/fields.js';
import { standingsOver } from '../../../games/throw-six/logic/pad/record.js';
import type { Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { nameRules } from '../../../games/throw-six/text/rule-names.js';
import { playersIn } from '../../../storage/players/players.js';
import { localDate } from '../../../storage/stored-game.js';
import type { Change } from '../../../storage/unsaved.js';
import { define } from '../../../ui/define.js';
import { field } from '../../../ui/widgets/fields.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/score-pad.js';
import { worded } from '../../../text/messages.js';
import { shortDate } from '../../../text/dates.js';
import { dot, listed, number } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { clothOf } from '../../shell/backdrop.js';
import { confirm } from '../../shell/confirm.js';
import { emptyPage } from '../../shell/empty.js';
import { PageScreen } from '../../shell/page-screen.js';
import { token } from '../../shell/players/token.js';
import { savedNotes } from '../../shell/stored/shelf.js';
import { padHomeStyles } from './home-styles.js';
import { NewSheetForm, newSheetStyles } from './new-sheet-form.js';
import { dayOf, downloadSheets, ranked } from './sheet-words.js';
import { finishedIn, isOver, rematchOf, sheetsIn, startSheet, type Table, type Tallied } from './sheets.js';
import { standingsStyles, standingsTable } from './standings-view.js';
import { padTheme } from './styles.js';

const SHEETS_AT_FIRST = 5;
const SPANS = worded({ year: m.standingsThisYear, ever: m.standingsEver });

/** The home of Real dice: the last table, the standings and past sheets. With `new` for a detail, it starts a sheet. */
export class ScorePadScreen extends PageScreen {
  static override styles = [PageScreen.styles, padTheme, newSheetStyles, standingsStyles, padHomeStyles];

  @state() private shown = SHEETS_AT_FIRST;
  @state() private span?: string;
  #form = new NewSheetForm(this);
  #starting = false;
  #saved = this.live(['saved', 'players'], async (store) => {
    const players = await playersIn(store);
    return { ...(await sheetsIn(store, players)), players, rules: await store.saved('rules') };
  });

  get heading(): string {
    return this.isInner ? m.newTable() : m.scorePadHeading();
  }

  protected override get isInner(): boolean {
    return this.place.detail === 'new';
  }

  /** The page must not show the new sheet on the way to it. */
  protected override shouldUpdate(): boolean {
    return !this.#starting;
  }

  async #start(table: Table, ...more: Change[]): Promise<void> {
    if (this.#starting) return;
    this.#starting = true;
    this.shell.go({ screen: 'sheet', detail: await startSheet(this.store, table, ...more) }, { replace: this.isInner });
  }

  #askToDelete({ sheet, tally }: Tallied): void {
    const names = listed(tally.players.map(({ name }) => named(name)));
    confirm(this, m.deleteSheetHeading(), m.deleteSheetWarning({ names }), () =>
      this.store.update('sheets', sheet.id, () => undefined),
    );
  }

  #rulesOf({ rules, standings }: Tally): string {
    return m.rulesAndTarget({ rules: nameRules(rules, this.#saved.value!.rules), target: standings.target });
  }

  #renderLast(last: Tallied): TemplateResult {
    const [{ sheet, tally }, { players }] = [last, this.#saved.value!];
    const rematch = rematchOf(tally);
    const seat = (id: string, name: string, note: string): TemplateResult =>
      html`<li>${token(players.get(id, name))} <bdi>${named(name)}</bdi> <b>${note}</b></li>`;
    return html`<section class="table backdrop stack" ${clothOf('throw-six')}>
      <div>
        <h2>${isOver(last) ? m.lastTableHeading() : m.inProgressHeading()}</h2>
        <p>${this.#rulesOf(tally)}</p>
      </div>
      <ol class=${isOver(last) ? '' : 'scores'}>
        ${
          isOver(last)
            ? rematch.ids.map((id, at) => seat(id, rematch.players[at]!, at === 0 ? m.startsNote() : ''))
            : tally.players.map(({ id, name }, at) => seat(id!, name, number(tally.standings.scores[at]!)))
        }
      </ol>
      <div class="row">
        ${isOver(last) ? html`<button class="button gold" @click=${() => this.#start(rematch)}>${m.rematchButton()}</button>` : this.link({ screen: 'sheet', detail: sheet.id }, 'button gold', buttons.resume())}
        ${this.link({ screen: 'score-pad', detail: 'new' }, 'button', m.newTable())}
      </div>
    </section>`;
  }

  #renderStandings(): TemplateResult {
    const { all, players } = this.#saved.value!;
    const ever = finishedIn(all);
    const year = ever.filter(({ sheet }) => dayOf(sheet).slice(0, 4) === localDate().slice(0, 4));
    const span = this.span ?? (year.length > 0 ? 'year' : 'ever');
    const standings = standingsOver((span === 'year' ? year : ever).map(({ tally }) => tally));
    const spans = { name: 'span', label: m.standingsHeading(), options: labelled(SPANS) };
    return html`<section class="record panel stack">
      ${ever.length > 0 ? field(spans, span, (chosen) => (this.span = chosen)) : html`<h2>${m.standingsHeading()}</h2>`}
      ${standings.length > 0 ? standingsTable(m.standingsHeading(), standings, players) : html`<p class="soft">${m.noStandingsYet()}</p>`}
    </section>`;
  }

  #renderSheet = (each: Tallied, at: number): TemplateResult => {
    const { sheet, tally } = each;
    const { players, standings, winner } = tally;
    const scores = ranked(tally).map((seat) => `${named(players[seat]!.name)}\u00a0${number(standings.scores[seat]!)}`);
    const words = html`<b
        >${winner === undefined ? m.unfinishedSheet() : m.sheetWonBy({ name: named(players[winner]!.name) })}</b
      >
      <span>${scores.join(dot())}</span>
      <span class="soft">${shortDate(dayOf(sheet))}${dot()}${this.#rulesOf(tally)}</span>`;
    return html`<li class="past panel">
      <div id="sheet-${at}">
        ${this.link({ screen: 'sheet', detail: sheet.id }, '', words)} ${savedNotes(this.store, 'sheets', sheet)}
      </div>
      <button class="tool quiet soft" aria-describedby="sheet-${at}" @click=${() => this.#askToDelete(each)}>
        ${buttons.remove()}
      </button>
    </li>`;
  };

  #renderPast(all: Tallied[]): TemplateResult {
    return html`<h2>${m.pastSheetsHeading()}</h2>
      <ul class="halves">
        ${all.slice(0, this.shown).map(this.#renderSheet)}
      </ul>
      ${all.length > this.shown ? html`<button class="button" @click=${() => (this.shown *= 4)}>${buttons.showMore()}</button>` : ''}
      <button class="tool quiet" @click=${() => downloadSheets(all)}>${m.exportCsvButton()}</button>`;
  }

  protected renderPage(): unknown {
    const { all, unread, rules } = this.#saved.value!;
    const form = (): unknown => this.#form.render(rules, (table) => void this.#start(table, this.#form.draft.spend()));
    if (this.isInner) return form();
    const [top, beside] = all[0]
      ? [this.#renderLast(all[0]), this.#renderStandings()]
      : [emptyPage('throw-six', m.purpose()), html`<section class="panel stack">${form()}</section>`];
    return html`<div class="halves">${top} ${beside}</div>
      ${all[0] ? this.#renderPast(all) : ''}
      ${unread > 0 ? html`<p class="soft">${m.unreadSheets({ count: unread })}</p>` : ''}`;
  }
}

define('parlour-score-pad-screen', ScorePadScreen);
