import { css, html, type TemplateResult } from 'lit';
import { countFound, isMissed, isTried, mainRound, roundsOf } from '../../../games/hangman/lessons/marks.js';
import { foundInWords, markInWords, winnersOf } from '../../../games/hangman/lessons/run-words.js';
import { missedIn } from '../../../games/hangman/lessons/run.js';
import type { Mark, Run, Step } from '../../../games/hangman/lessons/saved.js';
import { asCorrected } from '../../../games/hangman/lessons/versions.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import type { Players } from '../../../storage/players/players.js';
import * as common from '../../../text/areas/common.js';
import * as m from '../../../text/areas/lesson.js';
import { named } from '../../../text/names.js';
import { confirm } from '../../shell/confirm.js';
import type { Screen } from '../../shell/screen.js';
import { savedNotes } from '../../shell/stored/shelf.js';
import { HandInPanel } from './hand-in-panel.js';
import { placeAfter, startRun } from './runs.js';
import { teamScores } from './team-scores.js';

function headingOf(run: Run): string {
  if (run.teams) return winnersOf(run);
  const rounds = roundsOf(run);
  const round = mainRound(rounds);
  if (countFound(rounds[round]!) < run.entries.length) return m.listFinished();
  return round === 'marks' ? m.everyWordFound() : m.everyWordRight();
}

function wordsTable(run: Run): TemplateResult {
  const { marks, spellings } = roundsOf(run);
  const rounds = [marks, spellings].filter((round) => !!round);
  const cell = (mark: Mark | null): TemplateResult =>
    html`<td class=${isMissed(mark) ? 'missed' : ''}>${markInWords(mark)}</td>`;
  const row = (word: string, own: (Mark | null)[]): unknown => {
    const last = own.findLast(isTried);
    return own.some(Boolean)
      ? html`<tr>
          <th scope="row">
            <span aria-hidden="true" class=${last?.found ? 'found' : last ? 'missed' : ''}
              >${last?.found ? '✓' : last ? '✗' : '…'}</span
            >&nbsp;<bdi lang=${run.lesson.language ?? 'en'} translate="no">${word}</bdi>
          </th>
          ${own.map(cell)}
        </tr>`
      : '';
  };
  const head = html`<thead>
    <tr>
      <th scope="col" class="left">${m.columnWord()}</th>
      <th scope="col">${m.columnGuessed()}</th>
      <th scope="col">${m.columnSpelt()}</th>
    </tr>
  </thead>`;
  return html`<table>
    <caption class="unseen">
      ${m.wordsTableCaption()}
    </caption>
    ${rounds.length > 1 ? head : ''}
    ${run.entries.map(({ word }, place) =>
      row(
        word,
        rounds.map((round) => round[place]!),
      ),
    )}
  </table>`;
}

/** The end of a list: how each word went, and what to do next. */
export class RunEnd {
  readonly #handIn: HandInPanel;

  constructor(private readonly host: Screen) {
    this.#handIn = new HandInPanel(host);
  }

  #askToDelete({ id, name }: Run): void {
    const { store, shell } = this.host;
    confirm(this.host, m.deleteGameHeading(), m.deleteGameWarning({ list: named(name) }), async () => {
      await store.update('runs', id, () => undefined);
      shell.back({ screen: 'lists' });
    });
  }

  /** `first` is the run itself, or the one that it practises, which is the one to hand in. `list` is its list today. */
  render(run: Run, first: Run, players: Players, take: (step: Step) => void, list?: SavedList): TemplateResult {
    const [{ shell }, missed] = [this.host, missedIn(run)];
    const practise = (): Promise<void> => {
      // Nobody is drilled on a slip that the teacher has mended since.
      const entries = list ? asCorrected(missed, first.entries, list.entries) : missed;
      return startRun(shell, { name: run.name, entries, lesson: run.lesson, practises: first.id });
    };
    const outcome = html`<div class="outcome">
      <h2>${headingOf(run)}</h2>
      <p>${foundInWords(run)}</p>
    </div>`;
    const handIn = this.#handIn.render(first, players);
    return html`<div class="end stack">
      ${run.teams ? [outcome, teamScores(run, take)] : ''}
      <div class="halves">
        <div class="stack">
          ${run.teams ? '' : outcome} ${savedNotes(shell.store, 'runs', run)} ${handIn}
          ${handIn && first !== run ? html`<p class="soft">${m.practiceNotHandedIn()}</p>` : ''}
          <div class="row">
            ${missed.length > 0 ? html`<button class="button" @click=${practise}>${m.practiseMissed()}</button>` : ''}
            <button class="button" @click=${() => shell.leave(placeAfter(shell))}>${common.ok()}</button>
          </div>
        </div>
        ${wordsTable(run)}
      </div>
      <button class="tool quiet" @click=${() => this.#askToDelete(run)}>${m.deleteGame()}</button>
    </div>`;
  }
}

export const runEndStyles = css`
  .page:has(.end) {
    --page-width: max(60em, 88%);
  }
  .end {
    font-size: clamp(1em, 1.3cqw, 1.6em);
  }
  .end .teams {
    font-size: clamp(1em, min(6cqh, 2.6cqw), 3em);
  }
  .outcome {
    padding: 1.2em 0.8em;
    border-radius: 16px;
    text-align: center;
    color: var(--cream);
    background: radial-gradient(circle at 50% 25%, #ffffff1f, #0000 70%) var(--felt);
  }
  .outcome h2 {
    font-size: clamp(1.5em, 7cqmin, 3.4em);
  }
  .signed {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: -0.5em;
    overflow-wrap: anywhere;
  }
  .signed b {
    font: 700 1.2em var(--display);
  }
  tr > * {
    overflow-wrap: anywhere;
  }
  .found {
    color: var(--good);
  }
  .missed {
    color: var(--bad);
  }
`;
