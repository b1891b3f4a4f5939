import { css, html, render, type LitElement, type TemplateResult } from 'lit';
import { statesOf } from '../../../core/rules.js';
import { cardOf } from '../../../games/catalogue.js';
import { ended, recordsOf, withRecord, withSteps } from '../../../games/hangman/lessons/steps.js';
import { boardStyles } from '../../../games/hangman/view/board-styles.js';
import type { ParlourHangman } from '../../../games/hangman/element.js';
import { lengthOf, roundAt } from '../../../games/hangman/lessons/order.js';
import { withWord } from '../../../games/hangman/lessons/run.js';
import type { Run, Step } from '../../../games/hangman/lessons/saved.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import { hangmanRules } from '../../../games/hangman/logic/rules.js';
import { dot } from '../../../text/format.js';
import * as shellText from '../../../text/areas/shell.js';
import { define } from '../../../ui/define.js';
import { gameKeyOf } from '../../../ui/element/frame/input.js';
import { isInAnotherSite } from '../../../ui/framed.js';
import { afterTap } from '../../../ui/input-guards.js';
import { keyed } from '../../../ui/keyed.js';
import { adopt } from '../../../ui/styles/adopt.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { icon } from '../../../ui/widgets/icons.js';
import type { Action } from '../../../ui/widgets/parts.js';
import * as m from '../../../text/areas/lesson.js';
import { named } from '../../../text/names.js';
import { applySettings, createGameElement } from '../../shell/game-setup.js';
import { livePlayers } from '../../shell/players/lineup.js';
import { whoIsPlaying } from '../../shell/players/player-row.js';
import { StayAwake } from '../../shell/stay-awake.js';
import { InPlay } from '../../shell/stored/in-play.js';
import { LessonPage } from './lesson-page.js';
import { RunEnd, runEndStyles } from './run-end.js';
import { isGoing, listsIn, placeAfter, progressOf, startOf } from './runs.js';
import './spell-it.js';
import { teamScores, teamStyles } from './team-scores.js';

const CORNERS = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';

function replays(run: Run): boolean {
  try {
    return (
      run.entries.length > 0 &&
      recordsOf(run).length > 0 &&
      recordsOf(run).length <= lengthOf(run) &&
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
      .spelling {
        padding: var(--safe);
      }
      .spelling [slot='heading'] {
        padding: 2px 4px;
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
        margin-inline-end: auto;
        font-size: 1em;
        line-height: 1.15;
        color: var(--accent-ink);
      }
      h1 :is(bdi, small) {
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
  /** The run that this one practises. */
  #practised?: Run;
  /** Read ahead, since practice must start within its tap for iOS to speak. */
  #list?: SavedList;
  #players = livePlayers(this);
  #run = new InPlay<Run>(
    this,
    'runs',
    () => this.place.detail ?? '',
    (run) => this.#open(run),
    (run) => isGoing(run) && roundAt(run) === 'marks' && (this.#element!.record = recordsOf(run).at(-1)),
  );
  #take = (step: Step): void => void this.#run.change((run) => withSteps(run, step));
  #end = new RunEnd(this);

  constructor() {
    super();
    this.addController(new StayAwake(() => this.isConnected && isGoing(this.#run.shown) && !!this.#run.shown.teams));
  }

  get heading(): string {
    return this.#run.shown?.name ?? m.wordListHeading();
  }

  protected override get isInPlay(): boolean {
    return isGoing(this.#run.shown) && !this.#owner;
  }

  /** The name of the player whose run it is, if somebody else is playing. */
  get #owner(): string | undefined {
    const [run, players] = [this.#run.shown, this.#players.value!];
    const isOthers = run?.player && !players.runsOf()(run) && !players.get(run.player).removed;
    return isOthers ? players.nameOf(run.player!) : undefined;
  }

  async #open(run: Run): Promise<Run | undefined> {
    if (run.practises) [this.#practised] = await this.store.saved<Run>('runs', run.practises);
    if (this.#element) return run;
    if (!replays(run)) return undefined;
    const { listId } = this.#practised ?? run;
    if (listId) [this.#list] = await listsIn(this.store, 'lists', listId);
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
    const { listId, teams } = this.#run.shown!;
    const actions = [
      { label: m.keepPlaying(), run: this.closeDialog },
      { label: m.finishNow(), run: () => void this.#finish() },
      {
        label: m.leaveButton(),
        run: () => this.shell.leave(listId && !teams ? startOf(listId) : placeAfter(this.shell)),
        primary: true,
      },
    ];
    const body = (): TemplateResult =>
      this.#run.isUnsaved
        ? html`<p class="fault">${shellText.notSaved()}</p>
            <p>${m.leaveUnsaved()}</p>`
        : isInAnotherSite()
          ? html`<p>${m.leaveInAnotherSite()}</p>`
          : html`<p>${m.leaveSaved()}</p>`;
    this.dialog = () => dialog({ heading: m.leaveHeading(), body: body(), close: this.closeDialog, actions });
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
    const element = this.renderRoot.querySelector<LitElement>('parlour-hangman, parlour-spell-it');
    if (element) void element.updateComplete.then(() => element.focus());
    else super.focus();
  }

  protected renderPage(): unknown {
    const run = this.#run.shown;
    if (!run)
      return html`<p>${m.gameNotHere()}</p>
        ${this.link(this.parent, 'button primary', m.wordListsButton())}`;
    const [players, first] = [this.#players.value!, this.#practised ?? run];
    if (!this.#owner) return this.#end.render(run, first, players, this.#take, this.#list);
    return html`<p>${m.onlyOwnerSees({ name: this.#owner })}</p>
      ${whoIsPlaying(this, players)}
      ${first.listId ? this.link(startOf(first.listId), 'button primary', m.playItYourself()) : ''}`;
  }

  #nextIn(run: Run): Action {
    const at = recordsOf(run).length;
    if (at === lengthOf(run)) return { label: m.seeHowItWent(), run: () => void this.#finish() };
    const label = at === run.entries.length ? m.nowSpellThem() : m.nextWord();
    return { label, run: () => void this.#run.change((stored) => withWord(stored, at)) };
  }

  #renderHeading(run: Run): TemplateResult {
    const fullScreen = html`<button
      class="tool"
      aria-label=${m.fullScreen()}
      title=${m.fullScreen()}
      @click=${this.#toggleFullScreen}
    >
      ${icon(CORNERS)}
    </button>`;
    const who = run.player ? `${dot().trimStart()}${this.#players.value!.nameOf(run.player)}` : '';
    return html`<div slot="heading">
      ${this.backButton(m.leaveOrFinish(), this.#askToLeave)}
      <h1 tabindex="-1"><bdi>${named(run.name)}</bdi> <small>${progressOf(run)} ${who}</small></h1>
      ${run.teams && document.fullscreenEnabled ? fullScreen : ''}
    </div>`;
  }

  #renderSpelling(run: Run, { keys }: ParlourHangman): TemplateResult {
    const { sound, vibrate } = this.shell.settings;
    const word = html`<parlour-spell-it
      .run=${run}
      .next=${this.#nextIn(run)}
      .change=${(make: (stored: Run) => Run) => this.#run.change(make)}
      .keys=${keys}
      .sound=${sound}
      .vibrate=${vibrate}
    ></parlour-spell-it>`;
    return html`<div class="in-play spelling">${this.#renderHeading(run)} ${keyed(recordsOf(run).length, word)}</div>`;
  }

  protected override renderScreen(): TemplateResult {
    const [run, element] = [this.#run.shown, this.#element];
    if (!run || !element || !this.isInPlay) return super.renderScreen();
    if (roundAt(run) === 'spellings') return this.#renderSpelling(run, element);
    applySettings(element, this.shell.settings);
    element.next = this.#nextIn(run);
    render(this.#renderHeading(run), element);
    return html`<div class="in-play">
      <div class="above" tabindex="-1" @keydown=${this.#passOnLetter}>
        ${run.teams ? teamScores(run, this.#take) : ''}
      </div>
      ${element}
    </div>`;
  }
}

define('parlour-lesson-screen', LessonScreen);
