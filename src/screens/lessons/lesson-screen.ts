import { css, html, render, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { continues } from '../../core/record.js';
import { statesOf } from '../../core/rules.js';
import { cardOf } from '../../games/catalogue.js';
import { boardStyles } from '../../games/hangman/view/board-styles.js';
import type { ParlourHangman } from '../../games/hangman/element.js';
import { withNextWord } from '../../games/hangman/lessons/run.js';
import type { Run } from '../../games/hangman/lessons/saved.js';
import { hangmanRules } from '../../games/hangman/logic/rules.js';
import { define } from '../../ui/define.js';
import { afterTap } from '../../ui/input-guards.js';
import { dialog } from '../../ui/widgets/dialog.js';
import { icon } from '../../ui/widgets/parts.js';
import { applySettings, createGameElement, type AnyGameElement } from '../play/game-setup.js';
import { Sharing } from '../shell/share.js';
import { LessonPage } from './lesson-page.js';
import { RunEnd, runEndStyles } from './run-end.js';
import { progressOf, runsIn } from './runs.js';
import { teamScores, teamStyles } from './team-scores.js';

const CORNERS = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';

function replays(run: Run): boolean {
  try {
    return run.records.every((record) => statesOf(hangmanRules, record));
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

  @state() private run?: Run;
  @state() private leaving = false;
  #element?: ParlourHangman;
  #sharing = new Sharing(this);
  #end = new RunEnd(this, this.#sharing, (run) => void this.#save(run));
  /** Counts this tab's changes, so that a read which began before one does not undo it. */
  #changes = 0;
  #saving?: Promise<void>;

  get heading(): string {
    return this.run?.name ?? 'Word list';
  }

  protected override async load(): Promise<void> {
    const [{ store }, changes] = [this.shell, this.#changes];
    const [[stored], { game }] = await Promise.all([runsIn(store, this.place.detail ?? ''), cardOf('hangman').load()]);
    const element = this.#element ?? ((await createGameElement(game, store)) as unknown as ParlourHangman);
    if (changes !== this.#changes || (!stored && !store.reading)) return;
    this.run = stored && replays(stored) ? stored : undefined;
    if (!this.run || this.run.endedAt !== undefined) return;
    const { picture, speak, coach = true } = this.run.lesson;
    const record = this.run.records.at(-1)!;
    // The record goes first, or the element would deal a game of its own.
    Object.assign(element, { record, picture, speak, hasCoach: coach });
    if (this.#element) return;
    element.coach = !!record.options.coached;
    element.save = (record) => this.#keep(record as Run['records'][number]);
    this.#element = element;
  }

  protected override firstUpdated(): void {
    if (this.run?.teams) this.#element?.shadowRoot!.adoptedStyleSheets.push(boardStyles.styleSheet!);
  }

  #save(run: Run): Promise<void> {
    this.#changes++;
    this.run = { ...run, editedAt: Date.now() };
    return (this.#saving = this.shell.store.save('runs', run.id, this.run));
  }

  /** No score is shown before it is saved. */
  protected override async scheduleUpdate(): Promise<void> {
    for (let saved; saved !== this.#saving;) await (saved = this.#saving);
    await afterTap(() => super.scheduleUpdate());
  }

  #keep(record: Run['records'][number]): unknown {
    const { run } = this;
    return (
      run && continues(record, run.records.at(-1)!) && this.#save({ ...run, records: run.records.with(-1, record) })
    );
  }

  #finish(): void {
    this.leaving = false;
    void this.#save({ ...this.run!, endedAt: Date.now() });
    void this.updateComplete.then(() => this.focus());
    this.shell.site?.gameEnded();
  }

  #next(): void {
    const run = this.run!;
    if (run.records.length === run.entries.length) return this.#finish();
    void this.#save(withNextWord(run));
    // The update waits for the save, so the word and its number appear together, once they are safe.
    void this.updateComplete.then(() => (this.#element!.record = this.run?.records.at(-1)));
  }

  #toggleFullScreen = (): void => {
    (document.fullscreenElement ? document.exitFullscreen() : this.requestFullscreen()).catch(() => undefined);
  };

  override focus(): void {
    const element = this.#element;
    if (element?.isConnected) void element.updateComplete.then(() => element.focus());
    else super.focus();
  }

  protected renderPage(): unknown {
    return this.run
      ? this.#end.render(this.run)
      : html`<p>This game is not on this device, or is damaged.</p>
          ${this.link(this.parent, 'button primary', 'Word lists')}`;
  }

  protected override renderDialog(): unknown {
    if (!this.leaving) return this.#sharing.render();
    const close = (): void => void (this.leaving = false);
    const body = html`<p>
      Your place is saved, and <b>Continue</b> brings you back. Or finish now, and see how it went.
    </p>`;
    const actions = [
      { label: 'Finish now', run: () => this.#finish() },
      { label: 'Leave', run: () => this.shell.leave({ screen: 'menu', game: 'hangman' }), primary: true },
    ];
    return dialog({ heading: 'Leave this list?', body, close, actions });
  }

  protected override renderScreen(): TemplateResult {
    const [{ run }, element] = [this, this.#element];
    if (!run || !element || run.endedAt !== undefined) return super.renderScreen();
    applySettings(element as unknown as AnyGameElement, this.shell.settings);
    const at = run.records.length;
    // A second tap on Next word, which was for the word before, must not skip one.
    const next = (): unknown => this.run!.records.length === at && this.#next();
    element.next = { label: at < run.entries.length ? 'Next word' : 'See how it went', run: next };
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
        ${this.backButton('Leave or finish', () => (this.leaving = true))}
        <h1 tabindex="-1"><bdi>${run.name}</bdi> <small>${progressOf(run)}</small></h1>
        ${run.teams && document.fullscreenEnabled ? fullScreen : ''}
      </div>`,
      element,
    );
    return html`<div class="in-play">
        <div class="above">${run.teams ? teamScores(run, (changed) => void this.#save(changed)) : ''}</div>
        ${element}
      </div>
      ${this.renderDialog()}`;
  }
}

define('parlour-lesson-screen', LessonScreen);
