import { html, type TemplateResult } from 'lit';
import { SHEET_LIMITS, type Sheet, type Step } from '../../games/throw-six/logic/pad/sheet.js';
import type { Line, Tally } from '../../games/throw-six/logic/pad/tally.js';
import { drawn } from '../../ui/drawn.js';
import { dialog } from '../../ui/widgets/dialog.js';
import { readNumber } from '../../ui/words/read-number.js';
import { rulesInFull } from '../house-rules/rules-editor.js';
import { textBox } from '../shell/fields.js';
import type { Screen } from '../shell/screen.js';
import { share } from '../shell/share.js';
import { downloadSheets, sheetAsText } from './sheet-words.js';
import { nameFault, tidyName, turnFault } from './typed.js';
import { raceChart, sheetTable } from './whole-sheet.js';

/** A line stands for the change of that turn. */
type Panel = 'sheet' | 'players' | 'rules' | Line;

/** The dialogs over a sheet in play. */
export class SheetPanels {
  @drawn panel?: Panel;
  @drawn private text = '';
  @drawn private fault = '';

  constructor(
    private readonly host: Screen,
    private readonly enter: (step: Step) => void,
  ) {}

  open(panel?: Panel): void {
    this.panel = panel;
    this.#type(panel instanceof Object ? String(panel.points || '') : '');
  }

  #type = (text: string, fault = ''): void => {
    [this.text, this.fault] = [text, fault];
  };

  #form(label: string, mode: 'text' | 'numeric', submit: () => void): TemplateResult {
    return html`<div
      @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.isComposing && (event.preventDefault(), submit())}
    >
      ${textBox(label, this.text, this.#type, { mode })}
      <p class="fault" role="alert">${this.fault}</p>
    </div>`;
  }

  #renderChange({ rules, players }: Tally, line: Line): unknown {
    const close = (): void => this.open('sheet');
    const change = (points: number): void => {
      const fault = turnFault(points, line.least, line.least > rules.minimum);
      if (fault) return this.#type(this.text, fault);
      if (points !== line.points) this.enter(['change', line.step, points]);
      close();
    };
    const save = (): void => change(readNumber(this.text));
    const actions = [
      { label: 'Cancel', run: close },
      { label: 'Bust', run: () => change(0) },
      { label: 'Change', run: save, primary: true },
    ];
    const heading = `${players[line.seat]!.name}, round ${line.round}`;
    return dialog({ heading, body: this.#form('Points', 'numeric', save), close, actions, focus: 'input' });
  }

  #renderPlayers({ players }: Tally): TemplateResult {
    const here = players.filter(({ presence }) => presence === 'here').length;
    const hasRoom = players.filter(({ presence }) => presence !== 'left').length < SHEET_LIMITS.players;
    const join = (): void => {
      const name = tidyName(this.text);
      const fault = nameFault(
        name,
        players.map((player) => player.name),
      );
      if (!fault) this.enter(['join', name]);
      this.#type(fault && this.text, fault);
    };
    const row = ({ name, presence }: Tally['players'][number], seat: number): TemplateResult => {
      const button = (label: string, kind: 'away' | 'back' | 'leave'): TemplateResult =>
        html`<button class="button" aria-describedby="player-${seat}" @click=${() => this.enter([kind, seat])}>
          ${label}
        </button>`;
      // Someone must be left to play.
      const mayGo = presence === 'away' || (presence === 'here' && here > 1);
      return html`<li>
        <b id="player-${seat}" dir="auto">${name}</b>
        ${presence === 'here' ? (mayGo ? button('Sit out', 'away') : '') : presence === 'away' || hasRoom ? button('Back in', 'back') : ''}
        ${mayGo ? button('Leave', 'leave') : ''}
      </li>`;
    };
    return html`<ul class="people">
        ${players.map(row)}
      </ul>
      ${
        hasRoom && players.length < 2 * SHEET_LIMITS.players
          ? html`${this.#form('Another player', 'text', join)} <button class="button" @click=${join}>Join</button>`
          : html`<p class="soft">The sheet has room for no more players.</p>`
      }`;
  }

  share(sheet: Sheet): void {
    this.open();
    share(this.host, { text: sheetAsText(sheet), more: [{ label: 'Export CSV', run: () => downloadSheets([sheet]) }] });
  }

  render(sheet: Sheet, tally: Tally): unknown {
    const { panel } = this;
    const close = (): void => this.open();
    if (panel instanceof Object) return this.#renderChange(tally, panel);
    if (panel === 'players') return dialog({ heading: 'Players', body: this.#renderPlayers(tally), close, wide: true });
    if (panel === 'rules') return dialog({ heading: 'Rules', body: rulesInFull(sheet.rules), close, wide: true });
    if (!panel) return undefined;
    const body = html`${raceChart(tally)}
      <p class="soft">${tally.lines.length > 0 ? 'Tap any turn to change it.' : 'No turn has been entered yet.'}</p>
      ${sheetTable(tally, (line) => this.open(line))}`;
    const actions = [
      { label: 'Rules', run: () => this.open('rules') },
      { label: 'Share', run: () => this.share(sheet) },
      { label: 'OK', run: close, primary: true },
    ];
    return dialog({ heading: 'The sheet', body, close, actions, wide: true });
  }
}
