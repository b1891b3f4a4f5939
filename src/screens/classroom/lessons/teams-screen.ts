import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { MAX_PLAYER_NAME } from '../../../core/game-logic.js';
import { labelled } from '../../../games/fields.js';
import { wordFromBank } from '../../../games/hangman/dealing.js';
import { MAX_TEAMS } from '../../../games/hangman/lessons/saved.js';
import type { Entry } from '../../../games/hangman/lists/entry.js';
import type { WordLevel } from '../../../games/hangman/logic/rules.js';
import { bankFor, ENGLISH } from '../../../games/hangman/words/banks.js';
import * as table from '../../../text/areas/hangman.js';
import { define } from '../../../ui/define.js';
import { freshSeed } from '../../../ui/seed.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/teaching.js';
import { number } from '../../../text/format.js';
import { worded } from '../../../text/messages.js';
import * as lessonText from '../../../text/areas/lesson.js';
import { dayAndTime } from '../../../text/dates.js';
import { nameKey, tidyName } from '../../../text/names.js';
import { savedName } from '../../../text/saved-names.js';
import { field, select, textBox } from '../../../ui/widgets/fields.js';
import { LessonPage } from './lesson-page.js';
import { isBegun, isGoing, listsIn, placeOf, positionIn, runsIn, startRun } from './runs.js';

const NAMES = [m.teamOwls, m.teamFoxes, m.teamOtters, m.teamBadgers, m.teamHerons, m.teamHares];
const BANK: Record<WordLevel, string> = worded({
  young: m.bankYoung,
  easy: m.bankEasy,
  medium: m.bankMedium,
  hard: m.bankHard,
});

const counts = (...amounts: number[]): Record<string, string> =>
  Object.fromEntries(amounts.map((amount) => [amount, number(amount)]));

async function entriesFromBank(bank: string, level: WordLevel, length: number): Promise<Entry[]> {
  const [entries, played]: [Entry[], Record<string, number>] = [[], {}];
  while (entries.length < length) {
    const { word, clue, category } = await wordFromBank({ seed: freshSeed(), played }, level, [bank]);
    played[word] = entries.push({ word, clue, category: table.categoryName({ id: category! }) });
  }
  return entries;
}

/** Names the teams and chooses their words. The place's detail is the id of a list to offer first. */
export class TeamsScreen extends LessonPage {
  @state() private count = 0;
  @state() private source = '';
  @state() private length = '10';
  @state() private fault = '';
  /** Those that were typed, here or for the last match. */
  #typed: string[] = [];
  #saved = this.live(['saved'], async (store) => {
    const [lists, runs] = await Promise.all([listsIn(store), runsIn(store)]);
    const matches = runs.filter(({ teams }) => teams);
    const wanted = this.source || this.place.detail!;
    this.source = Object.hasOwn(BANK, wanted) || lists.some(({ id }) => id === wanted) ? wanted : 'easy';
    if (!this.count) Object.assign(this.#typed, matches[0]?.teams);
    this.count ||= matches[0]?.teams!.length ?? 2;
    return { lists, matches };
  });

  get heading(): string {
    return m.teams();
  }

  get #names(): string[] {
    return NAMES.slice(0, this.count).map((usual, at) => this.#typed[at] ?? usual());
  }

  async #start(): Promise<void> {
    const names = this.#names.map(tidyName);
    this.fault = names.some((name) => !name || name.length > MAX_PLAYER_NAME)
      ? m.teamNameNeeded({ most: MAX_PLAYER_NAME })
      : new Set(names.map(nameKey)).size < names.length
        ? m.teamsShareName()
        : '';
    if (this.fault) return;
    const { lists, matches } = this.#saved.value!;
    const [list, level] = [lists.find(({ id }) => id === this.source), this.source as WordLevel];
    const bank = bankFor(this.spoken.tag);
    const words = list
      ? { name: list.name, entries: list.entries, lesson: list.lesson ?? {}, listId: list.id }
      : {
          name: BANK[level],
          entries: await entriesFromBank(bank, level, Number(this.length)),
          lesson: { ...(bank !== ENGLISH && { language: bank }), ...(level === 'young' && { clue: 'shown' as const }) },
        };
    // A match in progress stays, to be continued: a teacher may have several classes.
    await startRun(
      this.shell,
      { ...words, teams: names },
      matches.find((run) => !isBegun(run)),
    );
  }

  protected renderPage(): TemplateResult {
    const [{ source }, { lists, matches }] = [this, this.#saved.value!];
    const sources = [...lists.map((list) => ({ value: list.id, label: savedName(list) })), ...labelled(BANK)];
    const sizes = labelled(counts(...Array.from({ length: MAX_TEAMS - 1 }, (_, at) => at + 2)));
    return html`${matches.filter(isGoing).map((run) => this.link(placeOf(run), 'button gold', html`<span>${m.continueMatch({ list: savedName(run), ...positionIn(run) })} <br /><small>${dayAndTime(run.editedAt)}</small></span>`))}
      <p>${m.teamsIntro()} ${lessonText.teamScoring()} ${m.teamsWholeWord()}</p>
      <div class="halves">
        <div class="panel stack">
          ${field({ name: 'teams', label: m.howManyTeams(), options: sizes }, String(this.count), (count) => (this.count = Number(count)))}
          <div class="row">
            ${this.#names.map((name, at) => textBox(m.teamNameLabel({ position: at + 1 }), name, (typed) => (this.#typed[at] = typed)))}
          </div>
        </div>
        <div class="panel stack">
          ${select(m.wordSourceLabel(), sources, source, (chosen) => (this.source = chosen))}
          ${Object.hasOwn(BANK, source) ? field({ name: 'length', label: m.howManyWords(), options: labelled(counts(5, 10, 20)) }, this.length, (length) => (this.length = length)) : ''}
          <p class="fault" role="alert">${this.fault}</p>
          <button class="button primary" @click=${() => this.#start().catch((error) => this.fail(error))}>
            ${buttons.start()}
          </button>
        </div>
      </div>`;
  }
}

define('parlour-teams-screen', TeamsScreen);
