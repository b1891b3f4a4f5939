import { html, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { SHEET_LIMITS, withStep, type Sheet, type Step } from '../../../games/throw-six/logic/pad/sheet.js';
import { tallyOf, type Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { situation } from '../../../games/throw-six/text/house-words.js';
import { define } from '../../../ui/define.js';
import { Announcer } from '../../../ui/element/play/announcer.js';
import { adviceStyles } from '../../../ui/element/frame/coach-view.js';
import { gameKeyOf, shortcutOf } from '../../../ui/element/frame/input.js';
import { afterTap } from '../../../ui/input-guards.js';
import { dialogStyles } from '../../../ui/widgets/dialog.js';
import { dieStyles } from '../../../ui/widgets/die.js';
import { helpStyles } from '../../../ui/widgets/help.js';
import { number, plural } from '../../../ui/words/format.js';
import { named } from '../../../ui/words/names.js';
import { copyStyles } from '../../shell/copy-box.js';
import { fieldStyles } from '../../../ui/widgets/fields.js';
import { Screen } from '../../shell/screen.js';
import type { Place } from '../../shell/shell.js';
import { StayAwake } from '../../shell/stay-awake.js';
import { tableStyles } from '../../shell/table-styles.js';
import { SheetInPlay } from './sheet-in-play.js';
import { SheetPanels, type Panel } from './sheet-panels.js';
import { lineInWords, undoneInWords } from './sheet-words.js';
import { keyStyles, padTheme, sheetStyles } from './styles.js';
import { PadCoach } from './pad-coach.js';
import { totals } from './totals.js';
import { TurnPad } from './turn-pad.js';
import { wholeSheetStyles } from './whole-sheet.js';

const KEPT_APART = 'Another tab got there first. What was entered here is kept as a copy, under Past sheets.';

const tallies = new WeakMap<Sheet, Tally>();
const tallied = (sheet: Sheet): Tally => tallies.get(sheet) ?? tallies.set(sheet, tallyOf(sheet)).get(sheet)!;

/** Where play stands. While that stays the same, so does whatever is being entered. */
function positionOf(sheet: Sheet): string {
  const { lines, turn, inHand, toThrow } = tallied(sheet);
  return [lines.length, turn, inHand, toThrow].join();
}

const clearedInWords = (points: number): string =>
  points > 0 ? `The ${number(points)} that you had begun to enter has been cleared.` : '';

function partsOf({ detail = '' }: Place): { id: string; panel?: Panel } {
  const [, id, panel] = /^(.*?)(?:\/(sheet|players))?$/s.exec(detail)!;
  return { id: id!, panel: panel as Panel | undefined };
}

/** A score sheet in play. The place's detail is its id, and then any open panel: `<id>/players`. */
export class SheetScreen extends Screen {
  static override styles = [
    [Screen.styles, dialogStyles, dieStyles, helpStyles, adviceStyles, copyStyles, fieldStyles, tableStyles],
    [padTheme, keyStyles, sheetStyles, wholeSheetStyles],
  ];

  @state() private fault = '';
  /** What Undo, Redo or another tab has just done. */
  @state() private note = '';
  #sheet = new SheetInPlay(
    this,
    () => partsOf(this.place).id,
    (sheet, expected) => this.#follow(sheet, expected),
  );
  #inView?: Sheet;
  #announcer = new Announcer();
  #coach = new PadCoach(this);
  #panels = new SheetPanels(this, {
    enter: (step) => this.#enter(step),
    costOf: (step) => this.#costOf(step),
    open: (panel) => this.#open(panel),
  });
  #pad = new TurnPad(this, {
    tally: () => tallied(this.#sheet.latest!),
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
    return 'Score sheet';
  }

  get #tally(): Tally {
    return tallied(this.#sheet.shown!);
  }

  override accepts(place: Place): boolean {
    return place.screen === 'sheet' && partsOf(place).id === partsOf(this.place).id;
  }

  #open(panel?: Panel): void {
    const { id } = partsOf(this.place);
    if (panel) this.shell.go({ screen: 'sheet', detail: `${id}/${panel}` });
    else this.shell.leave({ screen: 'sheet', detail: id });
  }

  #follow(sheet: Sheet, expected?: Sheet): void {
    this.fault = this.note = '';
    if (this.#panels.inner instanceof Object) this.#panels.openInner();
    if (expected && positionOf(sheet) === positionOf(expected)) return;
    const cleared = clearedInWords(this.#pad.pending);
    this.#pad.reset();
    this.note = cleared;
    if (sheet.steps[sheet.made - 1]?.length === 4) this.#pad.mode = 'dice';
  }

  /** `undone` goes back into the pad, to be entered differently or asked about. */
  async #save(next: Sheet, isEntry: boolean, undone?: Step): Promise<void> {
    const hasMoved = positionOf(next) !== positionOf(this.#sheet.latest!);
    const cleared = hasMoved && !isEntry ? clearedInWords(this.#pad.pending) : '';
    const saving = this.#sheet.save(next, isEntry);
    if (hasMoved) this.#pad.reset(undone);
    [this.fault, this.note] = ['', `${undone ? undoneInWords(tallied(next), undone) : ''} ${cleared}`.trim()];
    if (!(await saving)) return;
    if (this.#tally.winner !== undefined) this.shell.site?.gameEnded();
    this.#announcer.say(isEntry ? '' : this.note || 'Redone.', this.#lastTurn(), this.#headline(), this.#voidTurns());
  }

  #enter(step: Step): void {
    const sheet = this.#sheet.latest!;
    if (sheet.made < SHEET_LIMITS.steps) void this.#save(withStep(sheet, step), true);
    else this.fault = `This sheet is full, at ${number(SHEET_LIMITS.steps)} entries. Start another.`;
  }

  #costOf(step: Step): string {
    const sheet = this.#sheet.latest!;
    const [now, after, { points }] = [tallied(sheet), tallyOf(withStep(sheet, step)), this.#pad];
    if (step[0] === 'back') return '';
    if (after.winner !== undefined)
      return `Nobody else is owed a last turn, so the game ends and ${named(after.players[after.winner]!.name)} wins.`;
    return after.turn !== now.turn && points > 0 ? `The ${number(points)} of this turn will not count.` : '';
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
    return winner === undefined ? `${named(players[turn]!.name)} to play` : `${named(players[winner]!.name)} wins!`;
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
    return partsOf(this.place).panel || this.dialog ? super.scheduleUpdate() : afterTap(() => super.scheduleUpdate());
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (!changes.has('place')) return;
    this.closeDialog();
    this.#panels.openInner();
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
    const [{ panel }, sheet] = [partsOf(this.place), this.#sheet.shown];
    const fault = this.fault || (this.#sheet.wasKeptApart && !this.#pad.points ? KEPT_APART : '');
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
            <button class="tool" @click=${() => this.#open('players')}>Players</button>
            <button class="tool" @click=${() => this.#open('sheet')}>Sheet</button>
          </header>
          <div class="board">
            <h1 tabindex="-1">${this.#headline()}</h1>
            ${totals(tally)}
          </div>
          <div class="pad">
            <p class="line">
              <span class="fault" role="alert">${fault}</span>
              <span aria-live="polite">${fault || this.note ? '' : this.#pad.summary}</span>
              ${fault ? '' : html`${this.note || (this.#pad.summary ? '' : this.#lastTurn())} <b>${this.#voidTurns() || asked}</b>`}
            </p>
            ${this.#renderTools(sheet, isOver)} ${isOver ? this.#renderEnd(sheet) : this.#pad.render()}
          </div>
        </div>
      </div>
      ${panel && !this.dialog ? this.#panels.render(panel, sheet, tally) : ''} ${this.#announcer.region}`;
  }
}

define('parlour-sheet-screen', SheetScreen);
