import { css, html, render, type TemplateResult } from 'lit';
import { statesOf } from '../../../core/rules.js';
import { cardOf } from '../../../games/catalogue.js';
import { ended, recordsOf, withRecord, withSteps } from '../../../games/hangman/lessons/steps.js';
import { boardStyles } from '../../../games/hangman/view/board-styles.js';
import type { ParlourHangman } from '../../../games/hangman/element.js';
import { withWord } from '../../../games/hangman/lessons/run.js';
import type { Run, Step } from '../../../games/hangman/lessons/saved.js';
import { hangmanRules } from '../../../games/hangman/logic/rules.js';
import { define } from '../../../ui/define.js';
import { gameKeyOf } from '../../../ui/element/frame/input.js';
import { isInAnotherSite } from '../../../ui/framed.js';
import { afterTap } from '../../../ui/input-guards.js';
import { adopt } from '../../../ui/styles/adopt.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { icon } from '../../../ui/widgets/parts.js';
import { named } from '../../../ui/words/names.js';
import { applySettings, createGameElement } from '../../shell/game-setup.js';
import { StayAwake } from '../../shell/stay-awake.js';
import { InPlay } from '../../shell/stored/in-play.js';
import { NOT_SAVED } from '../../shell/stored/shelf.js';
import { LessonPage } from './lesson-page.js';
import { RunEnd, runEndStyles } from './run-end.js';
import { isGoing, placeAfter, progressOf } from './runs.js';
import { teamScores, teamStyles } from './team-scores.js';

const CORNERS = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';

function replays(run: Run): boolean {
  try {
    return (
      run.entries.length > 0 &&
      recordsOf(run).length > 0 &&
      recordsOf(run).every((record) => statesOf(hangmanRules, record))
    );
  } catch {
    return false;
  }
}

/** Plays the run whose id is the place's detail, saving each move, and then shows its end. */
export class LessonScreen extends LessonPage {
  static override styles = [
    LessonPage.styles,
    runEndStyles,
    teamStyles,
    css`
      .in-play {
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
        height: 100%;
      }
      .above:has(.teams) {
        padding: 6px 8px 0;
        outline: none;
      }
      [slot='heading'] {
        display: flex;
        align-items: center;
      }
      [slot='heading'] h1 {
        display: grid;
        margin-right: auto;
        font-size: 1em;
        line-height: 1.15;
        color: var(--accent-ink);
      }
      h1 bdi {
        overflow: hidden;
        white-space: nowrap;
        text-overflow: ellipsis;
      }
      h1 small {
        font:
          0.85em system-ui,
          sans-serif;
        color: var(--ink);
      }
    `,
  ];

  #element?: ParlourHangman;
  #run = new InPlay<Run>(
    this,
    'runs',
    () => this.place.detail ?? '',
    (run) => this.#open(run),
    (run) => run && run.endedAt === undefined && (this.#element!.record = recordsOf(run).at(-1)),
  );
  #take = (step: Step): void => void this.#run.change((run) => withSteps(run, step));
  #end = new RunEnd(this, this.#run);

  constructor() {
    super();
    this.addController(new StayAwake(() => this.isConnected && isGoing(this.#run.shown) && !!this.#run.shown.teams));
  }

  get heading(): string {
    return this.#run.shown?.name ?? 'Word list';
  }

  protected override get isInPlay(): boolean {
    return isGoing(this.#run.shown);
  }

  async #open(run: Run): Promise<Run | undefined> {
    if (this.#element) return run;
    if (!replays(run)) return undefined;
    const { game } = await cardOf('hangman').load();
    const element = (await createGameElement(game, this.store)) as unknown as ParlourHangman;
    const { picture, speak, coach: hasCoach = true } = run.lesson;
    const record = recordsOf(run).at(-1)!;
    // The record goes first, or the element would deal a game of its own.
    Object.assign(element, { record, picture, speak, hasCoach, coach: !!record.options.coached });
    element.save = (played) => this.#run.latest && this.#run.change((stored) => withRecord(stored, played));
    this.#element ??= element;
    return run;
  }

  protected override firstUpdated(): void {
    if (this.#run.shown?.teams) adopt(this.#element!, boardStyles);
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    return afterTap(() => super.scheduleUpdate());
  }

  async #finish(): Promise<void> {
    const now = Date.now();
    this.closeDialog();
    this.shell.site?.gameEnded();
    await this.#run.change((run) => ended(run, now));
    await this.updateComplete;
    this.focus();
  }

  #askToLeave = (): void => {
    const actions = [
      { label: 'Finish now', run: () => void this.#finish() },
      { label: 'Leave', run: () => this.shell.leave(placeAfter(this.shell)), primary: true },
    ];
    const body = (): TemplateResult =>
      this.#run.isUnsaved
        ? html`<p class="fault">${NOT_SAVED}</p>
            <p>Until then, <b>Continue</b> brings you back. Or finish now, and see how it went.</p>`
        : isInAnotherSite()
          ? html`<p>
              <b>Continue</b> brings you back for now, but inside another site the browser may forget your place. Or
              finish now, and see how it went.
            </p>`
          : html`<p>Your place is saved, and <b>Continue</b> brings you back. Or finish now, and see how it went.</p>`;
    this.dialog = () => dialog({ heading: 'Leave this list?', body: body(), close: this.closeDialog, actions });
  };

  #toggleFullScreen = (): void => {
    (document.fullscreenElement ? document.exitFullscreen() : this.requestFullscreen()).catch(() => undefined);
  };

  /** The scores lie outside the game, which hears keys only while it has the focus. */
  #passOnLetter = (event: KeyboardEvent): void => {
    if (!/^\p{L}$/u.test(gameKeyOf(event) ?? '')) return;
    const { key, code } = event;
    event.preventDefault();
    this.#element!.focus();
    this.#element!.shadowRoot!.activeElement?.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true }));
  };

  override focus(): void {
    const element = this.#element;
    if (element?.isConnected) void element.updateComplete.then(() => element.focus());
    else super.focus();
  }

  protected renderPage(): unknown {
    const run = this.#run.shown;
    return run
      ? this.#end.render(run, this.#take)
      : html`<p>This game is not on this device, or is damaged.</p>
          ${this.link(this.parent, 'button primary', 'Word lists')}`;
  }

  protected override renderScreen(): TemplateResult {
    const [run, element] = [this.#run.shown, this.#element];
    if (!run || !element || run.endedAt !== undefined) return super.renderScreen();
    applySettings(element, this.shell.settings);
    const at = recordsOf(run).length;
    element.next =
      at < run.entries.length
        ? { label: 'Next word', run: () => void this.#run.change((stored) => withWord(stored, at)) }
        : { label: 'See how it went', run: () => void this.#finish() };
    const fullScreen = html`<button
      class="tool"
      aria-label="Full screen"
      title="Full screen"
      @click=${this.#toggleFullScreen}
    >
      ${icon(CORNERS)}
    </button>`;
    render(
      html`<div slot="heading">
        ${this.backButton('Leave or finish', this.#askToLeave)}
        <h1 tabindex="-1"><bdi>${named(run.name)}</bdi> <small>${progressOf(run)}</small></h1>
        ${run.teams && document.fullscreenEnabled ? fullScreen : ''}
      </div>`,
      element,
    );
    return html`<div class="in-play">
      <div class="above" tabindex="-1" @keydown=${this.#passOnLetter}>
        ${run.teams ? teamScores(run, this.#take) : ''}
      </div>
      ${element}
    </div>`;
  }
}

define('parlour-lesson-screen', LessonScreen);
