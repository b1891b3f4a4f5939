import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { cardOf } from '../../../games/catalogue.js';
import { isMistake, type Note } from '../../../games/grades.js';
import { mergeProgress, practiceKey, progressOf } from '../../../storage/practice.js';
import { playersIn } from '../../../storage/players/players.js';
import { define } from '../../../ui/define.js';
import { freshSeed } from '../../../ui/seed.js';
import { shortDate } from '../../../text/dates.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/review.js';
import { Exercise } from '../../games/review/exercise.js';
import { noteStyles, noteView } from '../../games/review/note-view.js';
import { select } from '../../../ui/widgets/fields.js';
import { PageScreen } from '../../shell/page-screen.js';
import { Live } from '../../shell/stored/live.js';
import { emptyPage } from '../../shell/empty.js';
import { PLAYER_TOPICS } from '../../shell/players/lineup.js';
import { whoIsPlaying } from '../../shell/players/player-row.js';
import { findRound, type Task } from './round.js';

/** A few positions at a time. The place's detail can name one kind of game. */
export class PracticeScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    noteStyles,
    css`
      .page {
        gap: 0.7em;
      }

      .row > * {
        flex-basis: 14em;
      }

      .note {
        min-height: 5.2em;
        align-content: start;
      }

      /* Its four rows of keys need more than dice do. */
      parlour-hangman {
        min-height: 26.5rem;
      }

      /* The moves must be in view with the question. */
      @container frame (max-height: 40em) {
        .page {
          gap: 0.3em;
          font-size: 0.9em;
        }

        .note {
          min-height: 3.6em;
        }
      }
    `,
  ];

  @state() private tasks?: Task[];
  @state() private at = 0;
  /** Whether the first answer to each task so far was right. */
  @state() private answers: boolean[] = [];

  /** Whose round it is. */
  #player?: string;
  #players = this.live(
    PLAYER_TOPICS,
    playersIn,
    ({ me }) => (this.tasks || this.#round.isReading) && me?.id !== this.#player && this.#begin(),
  );
  #exercise = new Exercise(this, (note) => this.#record(note));
  /** How many positions have ever been got right. */
  #solved = new Live(
    this,
    ['settings'],
    async (store) => [...(await progressOf(store, (await playersIn(store)).me?.id)).values()].filter(Boolean).length,
  );
  #round = new Live(
    this,
    [],
    async (store, waiting) => {
      const ids = this.#only ? [this.#only] : this.shell.games;
      const games = await Promise.all(ids.map(async (id) => (await cardOf(id).load()).game));
      const players = await playersIn(store);
      this.#player = players.me?.id;
      return findRound({ store, games, players, seed: freshSeed(), waiting });
    },
    (tasks) => void this.#show(tasks, 0).catch((error) => this.fail(error)),
  );

  get heading(): string {
    return m.practiceHeading();
  }

  get #only(): string | undefined {
    return this.shell.games.find((id) => id === this.place.detail);
  }

  #begin = (): void => {
    this.#exercise.close();
    [this.tasks, this.answers] = [undefined, []];
    void this.#round.run();
  };

  async #show(tasks: Task[], at: number): Promise<void> {
    if (tasks[at]) await this.#exercise.open(tasks[at]);
    else await this.#solved.catchUp();
    [this.tasks, this.at] = [tasks, at];
    await this.updateComplete;
    // The button that led here has gone. A list that is being chosen from has not.
    if (!this.matches(':focus-within') || at > 0) (this.renderRoot.querySelector('h2') ?? this).focus();
  }

  /** Only the first answer counts, since it shows the best play. */
  #record(note: Note): void {
    if (this.answers.length > this.at) return;
    const [{ key }, right] = [this.tasks![this.at]!, !isMistake(note)];
    this.answers = [...this.answers, right];
    void this.shell.store.changeSetting(practiceKey(this.#player), (stored) => mergeProgress(stored, { [key]: right }));
  }

  #renderTask(tasks: Task[], { game, day }: Task): TemplateResult {
    const { element, answer } = this.#exercise;
    const question = day ? m.practiceOwnMistake({ date: shortDate(day) }) : m.practiceTempting();
    const next = (): unknown => this.#show(tasks, this.at + 1).catch((error) => this.fail(error));
    const told = answer && {
      ...answer,
      played: `${isMistake(answer) ? m.practiceWrong() : m.practiceRight()} ${answer.played}`,
    };
    return html`<h2 tabindex="-1">
        ${m.practiceTaskHeading({ game: cardOf(game.rules.game).name, position: this.at + 1, positions: tasks.length })}
      </h2>
      <div class="now stack">
        <p class="note" aria-live="polite">${told ? noteView(told) : html`<span>${question}</span>`}</p>
        ${answer ? html`<button class="button primary" @click=${next}>${m.practiceNextButton()}</button>` : ''}
      </div>
      <div class="viewer">${element}</div>`;
  }

  #renderEnd(tasks: Task[]): TemplateResult {
    if (tasks.length === 0) return emptyPage(this.#only ?? this.shell.games[0]!, m.practiceEmpty());
    const comesBack = tasks.some(({ day }, at) => day && !this.answers[at]);
    return html`<div class="panel stack">
      <h2 tabindex="-1">${m.practiceScore({ right: this.answers.filter(Boolean).length, positions: tasks.length })}</h2>
      <p>${comesBack ? m.practiceComesBack() : ''} ${m.practiceSolved({ positions: this.#solved.value! })}</p>
      <button class="button primary" @click=${this.#begin}>${m.practiseMoreButton()}</button>
    </div>`;
  }

  #renderChoices(): TemplateResult {
    const { games } = this.shell;
    const options = [
      { value: '', label: buttons.allGames() },
      ...games.map((value) => ({ value, label: cardOf(value).name })),
    ];
    const chooseGame = (detail: string): void => this.shell.go({ screen: 'practice', detail }, { replace: true });
    return html`<div class="row">
      ${games.length > 1 ? select(m.practiceGameChoice(), options, this.#only ?? '', chooseGame) : ''}
      ${whoIsPlaying(this, this.#players.value)}
    </div>`;
  }

  #renderRound(): TemplateResult {
    const { tasks } = this;
    if (tasks) return tasks[this.at] ? this.#renderTask(tasks, tasks[this.at]!) : this.#renderEnd(tasks);
    return html`<label class="stack"
      >${m.practiceFinding()} <progress value=${this.#round.progress ?? 0}></progress
    ></label>`;
  }

  protected renderPage(): unknown {
    return [this.#renderRound(), this.#renderChoices()];
  }
}

define('parlour-practice-screen', PracticeScreen);
