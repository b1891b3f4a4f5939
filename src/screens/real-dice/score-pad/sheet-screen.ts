import { html, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { isThrow, SHEET_LIMITS, withStep, type Sheet, type Step } from '../../../games/throw-six/logic/pad/sheet.js';
import type { Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { situation } from '../../../games/throw-six/text/house-words.js';
import { define } from '../../../ui/define.js';
import { Announcer } from '../../../ui/element/play/announcer.js';
import { adviceStyles } from '../../../ui/element/frame/advice-view.js';
import { gameKeyOf, shortcutOf } from '../../../ui/element/frame/input.js';
import { afterTap } from '../../../ui/input-guards.js';
import { dialogStyles } from '../../../ui/widgets/dialog.js';
import { dieStyles } from '../../../ui/widgets/die.js';
import { helpStyles } from '../../../ui/widgets/help.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/score-pad.js';
import { plainDigits } from '../../../text/read-number.js';
import { copyStyles } from '../../shell/copy-box.js';
import { fieldStyles } from '../../../ui/widgets/fields.js';
import { Screen } from '../../shell/screen.js';
import type { Place } from '../../shell/shell.js';
import { StayAwake } from '../../shell/stay-awake.js';
import { tableStyles } from '../../shell/table-styles.js';
import { SheetInPlay } from './sheet-in-play.js';
import type { PanelName, PanelSheet } from './sheet-panels.js';
import { PlayersPanel } from './players-panel.js';
import { RoundsPanel } from './rounds-panel.js';
import { rematchOf, sheetsIn, startSheet, tallyFor, type Tallied } from './sheets.js';
import { standingsStyles } from './standings-view.js';
import { newSheetStyles } from './new-sheet-form.js';
import { celebration } from './win.js';
import { Players, playersIn } from '../../../storage/players/players.js';
import { resultStyles } from '../../../ui/element/frame/result.js';
import { actionButton, type Action } from '../../../ui/widgets/parts.js';
import { confirm } from '../../shell/confirm.js';
import {
  clearedInWords,
  costInWords,
  headline,
  lastTurnInWords,
  shareSheet,
  undoneInWords,
  voidTurnsInWords,
} from './sheet-words.js';
import { keyStyles } from './key-styles.js';
import { padTheme, sheetStyles } from './styles.js';
import { PadCoach } from './pad-coach.js';
import { totals } from './totals.js';
import { TurnPad } from './turn-pad.js';
import { wholeSheetStyles } from './whole-sheet.js';

/** Where play stands. While that stays the same, so does whatever is being entered. */
function positionOf({ lines, turn, inHand, toThrow }: Tally): string {
  return [lines.at(-1)?.step, turn, inHand, toThrow].join();
}

function partsOf({ detail = '' }: Place): { id: string; panel?: PanelName } {
  const [, id, panel] = /^(.*?)(?:\/(sheet|players))?$/s.exec(detail)!;
  return { id: id!, panel: panel as PanelName | undefined };
}

/** A score sheet in play. The place's detail is its id, and then any open panel: `<id>/players`. */
export class SheetScreen extends Screen {
  static override styles = [
    [Screen.styles, dialogStyles, dieStyles, helpStyles, adviceStyles, copyStyles, fieldStyles, tableStyles],
    [resultStyles, padTheme, keyStyles, sheetStyles, wholeSheetStyles, standingsStyles, newSheetStyles],
  ];

  @state() private fault = '';
  /** What Undo, Redo or another tab has just done. */
  @state() private note = '';
  /** Every sheet, while the win that has just been entered is celebrated. */
  @state() private celebrating?: Tallied[];
  #tallies = new WeakMap<Sheet, Tally>();
  #players = this.live(['players'], playersIn, () => (this.#tallies = new WeakMap()));
  #isLeaving = false;
  #sheet = new SheetInPlay(
    this,
    () => partsOf(this.place).id,
    (sheet, expected) => this.#follow(sheet, expected),
  );
  #inView?: Sheet;
  #announcer = new Announcer();
  #coach = new PadCoach(this);
  #forPanels: PanelSheet = { enter: (step, question) => this.#enter(step, question), close: () => this.#open() };
  #rounds = new RoundsPanel(this, this.#forPanels);
  #people = new PlayersPanel(this, this.#forPanels);
  #pad = new TurnPad(this, {
    tally: () => this.#tallied(this.#sheet.latest!),
    enter: (step) => this.#enter(step),
    refuse: (reason) => ([this.fault, this.note] = [reason, '']),
    ask: (choice) => this.#coach.ask(choice),
  });

  constructor() {
    super();
    this.addController(
      new StayAwake(() => this.isConnected && !!this.#sheet.shown && this.#tally.winner === undefined),
    );
  }

  get heading(): string {
    return m.scoreSheetHeading();
  }

  protected override get isInPlay(): boolean {
    return !!this.#sheet.shown;
  }

  #tallied(sheet: Sheet): Tally {
    const players = this.#players.value ?? new Players([]);
    return this.#tallies.get(sheet) ?? this.#tallies.set(sheet, tallyFor(sheet, players)).get(sheet)!;
  }

  get #tally(): Tally {
    return this.#tallied(this.#sheet.shown!);
  }

  override accepts(place: Place): boolean {
    return place.screen === 'sheet' && partsOf(place).id === partsOf(this.place).id;
  }

  #open(panel?: PanelName): void {
    const { id } = partsOf(this.place);
    if (panel) this.shell.go({ screen: 'sheet', detail: `${id}/${panel}` });
    else this.shell.leave({ screen: 'sheet', detail: id });
  }

  #follow(sheet: Sheet, expected?: Sheet): void {
    this.fault = this.note = '';
    this.celebrating = undefined;
    if (this.#rounds.inner instanceof Object) this.#rounds.openInner();
    if (expected && positionOf(this.#tallied(sheet)) === positionOf(this.#tallied(expected))) return;
    const cleared = clearedInWords(this.#pad.pending);
    this.#pad.reset();
    this.note = cleared;
    if (isThrow(sheet.steps[sheet.made - 1])) this.#pad.mode = 'dice';
  }

  /** `undone` goes back into the pad, to be entered differently or asked about. */
  async #save(next: Sheet, isEntry: boolean, undone?: Step): Promise<void> {
    const before = this.#tallied(this.#sheet.latest!);
    const hasMoved = positionOf(this.#tallied(next)) !== positionOf(before);
    const cleared = hasMoved && !isEntry ? clearedInWords(this.#pad.pending) : '';
    const saving = this.#sheet.save(next, isEntry);
    if (hasMoved) this.#pad.reset(undone);
    [this.fault, this.note] = ['', `${undone ? undoneInWords(this.#tallied(next), undone) : ''} ${cleared}`.trim()];
    if (!(await saving)) return;
    if (this.#tally.winner !== undefined) this.shell.site?.gameEnded();
    const isWon = this.#tally.winner !== undefined && before.winner === undefined && !partsOf(this.place).panel;
    this.celebrating = isWon ? (await sheetsIn(this.store, this.#players.value!)).all : undefined;
    const tally = this.#tally;
    this.#announcer.say(
      isEntry ? '' : this.note || m.redone(),
      lastTurnInWords(tally),
      headline(tally),
      voidTurnsInWords(tally),
    );
  }

  #enter(step: Step, question?: string): void {
    const sheet = this.#sheet.latest!;
    const cost =
      question && costInWords(step, this.#tallied(sheet), this.#tallied(withStep(sheet, step)), this.#pad.points);
    if (question && cost) confirm(this, question, cost, () => this.#enter(step));
    else if (sheet.made < SHEET_LIMITS.steps) void this.#save(withStep(sheet, step), true);
    else this.fault = m.sheetFull({ most: SHEET_LIMITS.steps });
  }

  #undo = (): void => {
    const sheet = this.#sheet.latest!;
    if (sheet.made > 0) void this.#save({ ...sheet, made: sheet.made - 1 }, false, sheet.steps[sheet.made - 1]);
  };

  #redo = (): void => {
    const sheet = this.#sheet.latest!;
    if (sheet.made < sheet.steps.length) void this.#save({ ...sheet, made: sheet.made + 1 }, false);
  };

  #setMode(mode: TurnPad['mode']): void {
    [this.#pad.mode, this.fault, this.note] = [mode, '', ''];
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!gameKeyOf(event) && event.key !== 'Enter') return;
    const key = event.key === 'Enter' ? 'enter' : plainDigits(shortcutOf(event));
    const isOnButton = (event.target as Element).matches('button');
    if (key === 'enter' && isOnButton) return;
    if (key === 'u' || key === 'r') (key === 'u' ? this.#undo : this.#redo)();
    else if (key === 'd') this.#setMode(this.#pad.mode === 'dice' ? 'points' : 'dice');
    else if (this.#tallied(this.#sheet.latest!).winner !== undefined || !this.#pad.onKey(key)) return;
    event.preventDefault();
    // Or the Enter that follows would press that button.
    if (isOnButton) this.focus();
  }

  /** A panel does not wait, since a phone opens its keyboard only during the tap. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    return partsOf(this.place).panel || this.dialog ? super.scheduleUpdate() : afterTap(() => super.scheduleUpdate());
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (!changes.has('place')) return;
    this.closeDialog();
    this.#rounds.scrolled = undefined;
    for (const panel of [this.#rounds, this.#people]) panel.openInner();
  }

  protected override updated(): void {
    if (this.#inView !== this.#sheet.shown)
      this.renderRoot.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
    this.#inView = this.#sheet.shown;
    // The control in focus may have gone with the last entry, and keys work only while the focus is inside.
    if (document.activeElement === document.body && document.hasFocus()) this.focus();
  }

  #renderTools({ made, steps }: Sheet, isOver: boolean): TemplateResult {
    const mode = (name: TurnPad['mode'], label: string): TemplateResult =>
      html`<button class="button" aria-pressed=${this.#pad.mode === name} @click=${() => this.#setMode(name)}>
        ${label}
      </button>`;
    return html`<div class="tools">
      ${isOver ? '' : [mode('points', m.pointsModeButton()), mode('dice', m.diceModeButton())]}
      <button class="tool" data-repeats aria-disabled=${made === 0} @click=${this.#undo}>${buttons.undo()}</button>
      <button class="tool" data-repeats aria-disabled=${made === steps.length} @click=${this.#redo}>
        ${m.redoButton()}
      </button>
    </div>`;
  }

  async #rematch(): Promise<void> {
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    this.shell.go({ screen: 'sheet', detail: await startSheet(this.store, rematchOf(this.#tally)) }, { replace: true });
  }

  #endActions(tallied: Tallied): Action[] {
    return [
      { label: m.rematchButton(), run: () => void this.#rematch(), primary: true },
      { label: buttons.share(), run: () => shareSheet(this, tallied) },
      { label: m.doneButton(), run: () => this.shell.leave({ screen: 'score-pad' }) },
    ];
  }

  #renderOver(tallied: Tallied): unknown {
    const [{ panel }, players] = [partsOf(this.place), this.#players.value!];
    if (this.dialog) return '';
    if (panel) return panel === 'sheet' ? this.#rounds.render(tallied) : this.#people.render(tallied.tally, players);
    if (!this.celebrating || tallied.tally.winner === undefined) return '';
    const scores = { label: m.seeScoresButton(), run: () => (this.celebrating = undefined) };
    return celebration(tallied.tally, this.celebrating, players, this.#endActions(tallied).toSpliced(1, 0, scores));
  }

  protected renderScreen(): TemplateResult {
    const sheet = this.#sheet.shown;
    const fault = this.fault || (this.#sheet.wasKeptApart && !this.#pad.points ? m.keptApart() : '');
    if (!sheet)
      return html`<div class="scroll">
        <div class="failure stack">
          <h1 tabindex="-1">${m.sheetMissing()}</h1>
          ${this.link({ screen: 'score-pad' }, 'button primary', m.scorePadHeading())}
        </div>
      </div>`;
    const tally = this.#tally;
    const isOver = tally.winner !== undefined;
    const asked = isOver ? '' : situation(sheet.rules, tally.standings, tally.turn, this.#pad.points);
    return html`<div class="scroll" @keydown=${this.#onKeyDown}>
        <div class="play">
          <header>
            ${this.backButton(buttons.back(), () => this.shell.back({ screen: 'score-pad' }))}
            <button class="tool" @click=${() => this.#open('players')}>${m.playersHeading()}</button>
            <button class="tool" @click=${() => this.#open('sheet')}>${m.sheetButton()}</button>
          </header>
          <div class="board">
            <h1 tabindex="-1">${headline(tally)}</h1>
            ${totals(tally)}
          </div>
          <div class="pad">
            <p class="line">
              <span class="fault" role="alert">${fault}</span>
              <span aria-live="polite">${fault || this.note ? '' : this.#pad.summary}</span>
              ${fault ? '' : html`${this.note || (this.#pad.summary ? '' : lastTurnInWords(tally))} <b>${voidTurnsInWords(tally) || asked}</b>`}
            </p>
            ${this.#renderTools(sheet, isOver)}
            ${isOver ? html`<div class="stack">${this.#endActions({ sheet, tally }).map(actionButton)}</div>` : this.#pad.render()}
          </div>
        </div>
      </div>
      ${this.#renderOver({ sheet, tally })} ${this.#announcer.region}`;
  }
}

define('parlour-sheet-screen', SheetScreen);
