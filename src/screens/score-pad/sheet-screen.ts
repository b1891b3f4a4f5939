import { html, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { SHEET_LIMITS, withStep, type Sheet, type Step } from '../../games/throw-six/logic/pad/sheet.js';
import { tallyOf, type Tally } from '../../games/throw-six/logic/pad/tally.js';
import { situation } from '../../games/throw-six/text/house-words.js';
import { define } from '../../ui/define.js';
import { Announcer } from '../../ui/element/play/announcer.js';
import { adviceStyles } from '../../ui/element/frame/coach-view.js';
import { gameKeyOf, shortcutOf } from '../../ui/element/frame/input.js';
import { afterTap } from '../../ui/input-guards.js';
import { dialogStyles } from '../../ui/widgets/dialog.js';
import { dieStyles } from '../../ui/widgets/die.js';
import { helpStyles } from '../../ui/widgets/help.js';
import { number, plural } from '../../ui/words/format.js';
import { copyStyles } from '../shell/copy-box.js';
import { fieldStyles } from '../shell/fields.js';
import { Screen } from '../shell/screen.js';
import { tableStyles } from '../shell/table-styles.js';
import { SheetPanels } from './sheet-panels.js';
import { lineInWords } from './sheet-words.js';
import { sheetsIn, toSave, type SavedSheet } from './sheets.js';
import { StayAwake } from './stay-awake.js';
import { keyStyles, padTheme, sheetStyles } from './styles.js';
import { PadCoach } from './pad-coach.js';
import { totals } from './totals.js';
import { TurnPad } from './turn-pad.js';
import { wholeSheetStyles } from './whole-sheet.js';

interface Tallied {
  sheet: SavedSheet;
  tally: Tally;
}

/** A score sheet in play. The place's detail is its id. */
export class SheetScreen extends Screen {
  static override styles = [
    [Screen.styles, dialogStyles, dieStyles, helpStyles, adviceStyles, copyStyles, fieldStyles, tableStyles],
    [padTheme, keyStyles, sheetStyles, wholeSheetStyles],
  ];

  /** What is on show, which is always what has been saved. */
  @state() private shown?: Tallied;
  @state() private fault = '';
  /** Input goes on from this, so a quick finger need not wait for the store. */
  #latest?: Tallied;
  #announcer = new Announcer();
  #coach = new PadCoach(this);
  #panels = new SheetPanels(this, (step) => this.#enter(step));
  #pad = new TurnPad(this, {
    tally: () => this.#latest!.tally,
    enter: (step) => this.#enter(step),
    refuse: (reason) => (this.fault = reason),
    ask: (choice) => this.#coach.ask(choice, this.shell.store),
  });
  protected override readonly follows = ['saved'] as const;

  constructor() {
    super();
    this.addController(new StayAwake(() => this.isConnected && !!this.shown && this.#tally.winner === undefined));
  }

  get heading(): string {
    return 'Score sheet';
  }

  get #tally(): Tally {
    return this.shown!.tally;
  }

  protected override async load(): Promise<void> {
    const [{ store }, before] = [this.shell, this.#latest];
    const sheet = (await sheetsIn(store)).sheets.find(({ id }) => id === this.place.detail);
    const isNews = JSON.stringify(sheet) !== JSON.stringify(before?.sheet);
    if (!isNews || before !== this.#latest || before !== this.shown || (before && !store.reading)) return;
    this.shown = this.#latest = sheet && { sheet, tally: tallyOf(sheet) };
    this.#pad.reset();
    if (sheet?.steps[sheet.made - 1]?.length === 4) this.#pad.mode = 'dice';
    if (this.#panels.panel instanceof Object) this.#panels.open('sheet');
  }

  /** `undone` goes back into the pad, to be entered differently or asked about. */
  #save(next: Sheet, said = '', undone?: Step): void {
    const before = this.#latest!.sheet;
    const sheet = toSave(before.id, next, before);
    const latest = (this.#latest = { sheet, tally: tallyOf(sheet) });
    this.fault = '';
    this.#pad.reset(undone);
    void this.shell.store.save('sheets', sheet.id, sheet).then(() => {
      if (latest !== this.#latest) return;
      this.shown = latest;
      if (latest.tally.winner !== undefined) this.shell.site?.gameEnded();
      this.#announcer.say(said, this.#lastTurn(), this.#headline(), this.#voidTurns());
    });
  }

  #enter(step: Step): void {
    const { sheet } = this.#latest!;
    if (sheet.made < SHEET_LIMITS.steps) this.#save(withStep(sheet, step));
    else this.fault = `This sheet is full, at ${number(SHEET_LIMITS.steps)} entries. Start another.`;
  }

  #undo = (): void => {
    const { sheet } = this.#latest!;
    if (sheet.made > 0) this.#save({ ...sheet, made: sheet.made - 1 }, 'Undone.', sheet.steps[sheet.made - 1]);
  };

  #redo = (): void => {
    const { sheet } = this.#latest!;
    if (sheet.made < sheet.steps.length) this.#save({ ...sheet, made: sheet.made + 1 }, 'Redone.');
  };

  #setMode(mode: TurnPad['mode']): void {
    [this.#pad.mode, this.fault] = [mode, ''];
    this.requestUpdate();
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!gameKeyOf(event) && event.key !== 'Enter') return;
    const key = event.key === 'Enter' ? 'enter' : shortcutOf(event);
    const isOnButton = (event.target as Element).matches('button');
    if (key === 'enter' && isOnButton) return;
    if (key === 'u' || key === 'r') (key === 'u' ? this.#undo : this.#redo)();
    else if (key === 'd') this.#setMode(this.#pad.mode === 'dice' ? 'points' : 'dice');
    else if (this.#latest!.tally.winner !== undefined || !this.#pad.onKey(key)) return;
    event.preventDefault();
    // Or the Enter that follows would press that button.
    if (isOnButton) this.focus();
  }

  #headline(): string {
    const { players, winner, turn } = this.#tally;
    return winner === undefined ? `${players[turn]!.name} to play` : `${players[winner]!.name} wins!`;
  }

  #lastTurn(): string {
    const { lines, inHand } = this.#tally;
    const last = lines.findLast(({ fault }) => !fault);
    return inHand > 0 ? `${number(inHand)} in hand.` : last ? lineInWords(this.#tally, last) : '';
  }

  #voidTurns(): string {
    const { length } = this.#tally.lines.filter(({ fault }) => fault);
    return length > 0
      ? plural(length, '# turn no longer counts: see the sheet.', '# turns no longer count: see the sheet.')
      : '';
  }

  /** A panel does not wait, since a phone opens its keyboard only during the tap. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    return this.#panels.panel ? super.scheduleUpdate() : afterTap(() => super.scheduleUpdate());
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.has('shown'))
      this.renderRoot.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
    // The control in focus may have gone with the last entry, and keys work only while the focus is inside.
    if (document.activeElement === document.body && document.hasFocus()) this.focus();
  }

  #renderTools({ made, steps }: Sheet, isOver: boolean): TemplateResult {
    const mode = (name: TurnPad['mode'], label: string): TemplateResult =>
      html`<button class="button" aria-pressed=${this.#pad.mode === name} @click=${() => this.#setMode(name)}>
        ${label}
      </button>`;
    return html`<div class="tools">
      ${isOver ? '' : [mode('points', 'Points'), mode('dice', 'Dice')]}
      <button class="tool" data-repeats aria-disabled=${made === 0} @click=${this.#undo}>Undo</button>
      <button class="tool" data-repeats aria-disabled=${made === steps.length} @click=${this.#redo}>Redo</button>
    </div>`;
  }

  #renderEnd(): TemplateResult {
    return html`<div class="stack">
      <button class="button" @click=${() => this.#panels.open('share')}>Share</button>
      <button class="button primary" @click=${() => this.shell.leave({ screen: 'score-pad' })}>Done</button>
    </div>`;
  }

  protected renderScreen(): TemplateResult {
    const { shown, fault } = this;
    if (!shown)
      return html`<div class="scroll">
        <div class="failure stack">
          <h1 tabindex="-1">That sheet is not on this device</h1>
          ${this.link({ screen: 'score-pad' }, 'button primary', 'Score pad')}
        </div>
      </div>`;
    const { sheet, tally } = shown;
    const isOver = tally.winner !== undefined;
    const asked = isOver ? '' : situation(sheet.rules, tally.standings, tally.turn, this.#pad.points);
    return html`<div class="scroll" @keydown=${this.#onKeyDown}>
        <div class="play">
          <header>
            ${this.backButton('Back', () => this.shell.back({ screen: 'score-pad' }))}
            <button class="tool" @click=${() => this.#panels.open('players')}>Players</button>
            <button class="tool" @click=${() => this.#panels.open('sheet')}>Sheet</button>
          </header>
          <div class="board">
            <h1 tabindex="-1" dir="auto">${this.#headline()}</h1>
            ${totals(tally)}
          </div>
          <div class="pad">
            <p class="line">
              <span class="fault" role="alert">${fault}</span>
              <span aria-live="polite">${fault ? '' : this.#pad.summary}</span>
              ${fault ? '' : html`${this.#pad.summary ? '' : this.#lastTurn()} <b>${this.#voidTurns() || asked}</b>`}
            </p>
            ${this.#renderTools(sheet, isOver)} ${isOver ? this.#renderEnd() : this.#pad.render()}
          </div>
        </div>
      </div>
      ${this.#coach.render() ?? this.#panels.render(sheet, tally)} ${this.#announcer.region}`;
  }
}

define('parlour-sheet-screen', SheetScreen);
