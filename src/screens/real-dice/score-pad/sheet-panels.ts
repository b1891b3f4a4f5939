import { html, type TemplateResult } from 'lit';
import { SHEET_LIMITS, type Sheet, type Step } from '../../../games/throw-six/logic/pad/sheet.js';
import type { Line, Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { drawn } from '../../../ui/drawn.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { named, tidyName } from '../../../ui/words/names.js';
import { readNumber } from '../../../ui/words/read-number.js';
import { rulesInFull } from '../house-rules/rules-editor.js';
import { confirm } from '../../shell/confirm.js';
import { textBox } from '../../../ui/widgets/fields.js';
import type { Screen } from '../../shell/screen.js';
import { share } from '../../shell/share.js';
import { downloadSheets, sheetAsText } from './sheet-words.js';
import { nameFault, NO_POINTS, turnFault } from './typed.js';
import { raceChart, sheetTable } from './whole-sheet.js';

/** These have an address of their own, so that Back closes them. */
export type Panel = 'sheet' | 'players';

/** What the panels need of their screen. */
export interface PanelSheet {
  enter(step: Step): void;
  /** What that step would end or drop, if anything. */
  costOf(step: Step): string;
  /** With nothing, it closes the panel. */
  open(panel?: Panel): void;
}

/** The dialogs over a sheet in play. */
export class SheetPanels {
  /** What the Sheet panel has opened. A line stands for the change of that turn. */
  @drawn inner?: 'rules' | Line;
  @drawn private text = '';
  @drawn private fault = '';

  constructor(
    private readonly host: Screen,
    private readonly sheet: PanelSheet,
  ) {}

  openInner(inner?: 'rules' | Line): void {
    if (inner instanceof Object || this.inner instanceof Object)
      this.#type(inner instanceof Object ? String(inner.points || '') : '');
    this.inner = inner;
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
    const close = (): void => this.openInner();
    const change = (points: number): void => {
      const fault = turnFault(points, line.least, line.least > rules.minimum);
      if (fault) return this.#type(this.text, fault);
      if (points !== line.points) this.sheet.enter(['change', line.step, points]);
      close();
    };
    const save = (): void => (this.text.trim() ? change(readNumber(this.text)) : this.#type('', NO_POINTS));
    const actions = [
      { label: 'Cancel', run: close },
      { label: 'Bust', run: () => change(0) },
      { label: 'Change', run: save, primary: true },
    ];
    const heading = `${named(players[line.seat]!.name)}, round ${line.round}`;
    return dialog({ heading, body: this.#form('Points', 'numeric', save), close, actions, focus: 'input' });
  }

  #renderPlayers({ players, winner, mayReopen }: Tally): unknown {
    const here = players.filter(({ presence }) => presence === 'here').length;
    const hasRoom = players.filter(({ presence }) => presence !== 'left').length < SHEET_LIMITS.players;
    const isOver = winner !== undefined;
    const mayJoin = !isOver && hasRoom && players.length < 2 * SHEET_LIMITS.players;
    const join = (): void => {
      const name = tidyName(this.text);
      const fault = nameFault(
        name,
        players.map((player) => player.name),
      );
      if (!fault) this.sheet.enter(['join', name]);
      this.#type(fault && this.text, fault);
    };
    const row = ({ name, presence }: Tally['players'][number], seat: number): TemplateResult => {
      const button = (label: string, kind: 'away' | 'back' | 'leave'): TemplateResult => {
        const enter = (): void => this.sheet.enter([kind, seat]);
        const run = (): void => {
          const cost = this.sheet.costOf([kind, seat]);
          return cost ? confirm(this.host, `Go on without ${named(name)}?`, cost, enter) : enter();
        };
        return html`<button class="button" aria-describedby="player-${seat}" @click=${run}>${label}</button>`;
      };
      // Someone must be left to play.
      const mayGo = !isOver && (presence === 'away' || (presence === 'here' && here > 1));
      const mayReturn = (!isOver || mayReopen) && (presence === 'away' || (presence === 'left' && hasRoom));
      return html`<li>
        <b id="player-${seat}" dir="auto">${named(name)}</b>
        ${mayReturn ? button('Back in', 'back') : mayGo ? button('Sit out', 'away') : ''}
        ${mayGo ? button('Leave', 'leave') : ''}
      </li>`;
    };
    const body = html`<ul class="people">
        ${players.map(row)}
      </ul>
      ${
        mayJoin
          ? html`${this.#form('Another player', 'text', join)} <button class="button" @click=${join}>Join</button>`
          : html`<p class="soft">
              ${isOver ? 'The game is over, so nobody can join.' : 'The sheet has room for no more players.'}
            </p>`
      }`;
    const close = (): void => this.sheet.open();
    const finish = (): void => {
      if (mayJoin && this.text.trim()) join();
      if (!mayJoin || !this.text.trim()) close();
    };
    return dialog({
      heading: 'Players',
      body,
      close,
      actions: [{ label: 'OK', run: finish, primary: true }],
      wide: true,
    });
  }

  share(sheet: Sheet): void {
    share(this.host, { text: sheetAsText(sheet), more: [{ label: 'Export CSV', run: () => downloadSheets([sheet]) }] });
  }

  render(panel: Panel, sheet: Sheet, tally: Tally): unknown {
    const { inner } = this;
    if (panel === 'players') return this.#renderPlayers(tally);
    if (inner instanceof Object) return this.#renderChange(tally, inner);
    if (inner)
      return dialog({ heading: 'Rules', body: rulesInFull(sheet.rules), close: () => this.openInner(), wide: true });
    const close = (): void => this.sheet.open();
    const body = html`${raceChart(tally)}
      <p class="soft">${tally.lines.length > 0 ? 'Tap any turn to change it.' : 'No turn has been entered yet.'}</p>
      ${sheetTable(tally, (line) => this.openInner(line))}`;
    const actions = [
      { label: 'Rules', run: () => this.openInner('rules') },
      { label: 'Share', run: () => this.share(sheet) },
      { label: 'OK', run: close, primary: true },
    ];
    return dialog({ heading: 'The sheet', body, close, actions, wide: true });
  }
}
