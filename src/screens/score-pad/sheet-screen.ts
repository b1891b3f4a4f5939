import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { SHEET_LIMITS, withStep, type Sheet, type Step } from '../../games/throw-six/logic/pad/sheet.js';
import { tallyOf, type Tally } from '../../games/throw-six/logic/pad/tally.js';
import { situation } from '../../games/throw-six/text/house-words.js';
import { copyId, fingerprintOf, hasBeen } from '../../storage/saved.js';
import type { Change } from '../../storage/unsaved.js';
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
import { InPlay } from '../shell/stored/in-play.js';
import { tableStyles } from '../shell/table-styles.js';
import { SheetPanels } from './sheet-panels.js';
import { lineInWords } from './sheet-words.js';
import { sheetIn, toSave, type SavedSheet } from './sheets.js';
import { StayAwake } from './stay-awake.js';
import { keyStyles, padTheme, sheetStyles } from './styles.js';
import { PadCoach } from './pad-coach.js';
import { totals } from './totals.js';
import { TurnPad } from './turn-pad.js';
import { wholeSheetStyles } from './whole-sheet.js';

const KEPT_APART = 'Another tab got there first. What was entered here is kept as a copy, under Past sheets.';

const tallies = new WeakMap<Sheet, Tally>();
const tallied = (sheet: Sheet): Tally => tallies.get(sheet) ?? tallies.set(sheet, tallyOf(sheet)).get(sheet)!;

/** A score sheet in play. The place's detail is its id. */
export class SheetScreen extends Screen {
  static override styles = [
    [Screen.styles, dialogStyles, dieStyles, helpStyles, adviceStyles, copyStyles, fieldStyles, tableStyles],
    [padTheme, keyStyles, sheetStyles, wholeSheetStyles],
  ];

  @state() private fault = '';
  #sheet = new InPlay<SavedSheet>(this, 'sheets', sheetIn, (sheet, expected) => this.#follow(sheet, expected));
  /** Names the copy that this tab's entries go to, if another tab turns out to have gone on without them. */
  #copyMark = Date.now();
  #hasEntered = false;
  #inView?: Sheet;
  #announcer = new Announcer();
  #coach = new PadCoach(this);
  #panels = new SheetPanels(this, (step) => this.#enter(step));
  #pad = new TurnPad(this, {
    tally: () => tallied(this.#sheet.latest!),
    enter: (step) => this.#enter(step),
    refuse: (reason) => (this.fault = reason),
    ask: (choice) => this.#coach.ask(choice),
  });

  constructor() {
    super();
    this.addController(
      new StayAwake(() => this.isConnected && !!this.#sheet.shown && this.#tally.winner === undefined),
    );
  }

  get heading(): string {
    return 'Score sheet';
  }

  get #tally(): Tally {
    return tallied(this.#sheet.shown!);
  }

  /** Starts the pad afresh when the sheet is not as this tab left it. */
  #follow(sheet?: SavedSheet, expected?: SavedSheet): void {
    if (!sheet || (expected && fingerprintOf(sheet) === fingerprintOf(expected))) return;
    const isApart = this.#hasEntered && expected && !hasBeen(sheet, expected);
    this.fault = isApart || this.fault === KEPT_APART ? KEPT_APART : '';
    [this.#copyMark, this.#hasEntered] = [Date.now(), false];
    this.#pad.reset();
    if (sheet.steps[sheet.made - 1]?.length === 4) this.#pad.mode = 'dice';
    if (this.#panels.panel instanceof Object) this.#panels.open('sheet');
  }

  /**
   * An entry means something only on the sheet that the player saw. If another tab has gone on from that, it is kept
   * in a copy, as a merge would keep it. `undone` goes back into the pad, to be entered differently or asked about.
   */
  async #save(next: Sheet, said = '', undone?: Step): Promise<void> {
    const seen = this.#sheet.latest!;
    const [mine, id] = [toSave(seen.id, next, seen), copyId(seen.id, this.#copyMark)];
    let isApart = false;
    const goOn = (stored: SavedSheet): SavedSheet => {
      const isAsSeen = fingerprintOf(stored) === fingerprintOf(seen);
      isApart = !isAsSeen && !hasBeen(stored, mine);
      return isAsSeen ? toSave(seen.id, next, stored) : stored;
    };
    const keepApart: Change = { kind: 'sheets', id, make: (copy) => (isApart ? { ...mine, id } : copy) };
    this.#hasEntered ||= !said;
    this.fault = '';
    this.#pad.reset(undone);
    await this.#sheet.change(goOn, ...(this.#hasEntered ? [keepApart] : []));
    const { shown } = this.#sheet;
    if (!shown || fingerprintOf(shown) !== fingerprintOf(mine)) return;
    if (this.#tally.winner !== undefined) this.shell.site?.gameEnded();
    this.#announcer.say(said, this.#lastTurn(), this.#headline(), this.#voidTurns());
  }

  #enter(step: Step): void {
    const sheet = this.#sheet.latest!;
    if (sheet.made < SHEET_LIMITS.steps) void this.#save(withStep(sheet, step));
    else this.fault = `This sheet is full, at ${number(SHEET_LIMITS.steps)} entries. Start another.`;
  }

  #undo = (): void => {
    const sheet = this.#sheet.latest!;
    if (sheet.made > 0) void this.#save({ ...sheet, made: sheet.made - 1 }, 'Undone.', sheet.steps[sheet.made - 1]);
  };

  #redo = (): void => {
    const sheet = this.#sheet.latest!;
    if (sheet.made < sheet.steps.length) void this.#save({ ...sheet, made: sheet.made + 1 }, 'Redone.');
  };

  #setMode(mode: TurnPad['mode']): void {
    [this.#pad.mode, this.fault] = [mode, ''];
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!gameKeyOf(event) && event.key !== 'Enter') return;
    const key = event.key === 'Enter' ? 'enter' : shortcutOf(event);
    const isOnButton = (event.target as Element).matches('button');
    if (key === 'enter' && isOnButton) return;
    if (key === 'u' || key === 'r') (key === 'u' ? this.#undo : this.#redo)();
    else if (key === 'd') this.#setMode(this.#pad.mode === 'dice' ? 'points' : 'dice');
    else if (tallied(this.#sheet.latest!).winner !== undefined || !this.#pad.onKey(key)) return;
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
    return this.#panels.panel || this.dialog ? super.scheduleUpdate() : afterTap(() => super.scheduleUpdate());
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
      ${isOver ? '' : [mode('points', 'Points'), mode('dice', 'Dice')]}
      <button class="tool" data-repeats aria-disabled=${made === 0} @click=${this.#undo}>Undo</button>
      <button class="tool" data-repeats aria-disabled=${made === steps.length} @click=${this.#redo}>Redo</button>
    </div>`;
  }

  #renderEnd(sheet: Sheet): TemplateResult {
    return html`<div class="stack">
      <button class="button" @click=${() => this.#panels.share(sheet)}>Share</button>
      <button class="button primary" @click=${() => this.shell.leave({ screen: 'score-pad' })}>Done</button>
    </div>`;
  }

  protected renderScreen(): TemplateResult {
    const [{ fault }, sheet] = [this, this.#sheet.shown];
    if (!sheet)
      return html`<div class="scroll">
        <div class="failure stack">
          <h1 tabindex="-1">That sheet is not on this device</h1>
          ${this.link({ screen: 'score-pad' }, 'button primary', 'Score pad')}
        </div>
      </div>`;
    const tally = this.#tally;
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
            ${this.#renderTools(sheet, isOver)} ${isOver ? this.#renderEnd(sheet) : this.#pad.render()}
          </div>
        </div>
      </div>
      ${this.#panels.render(sheet, tally)} ${this.#announcer.region}`;
  }
}

define('parlour-sheet-screen', SheetScreen);
