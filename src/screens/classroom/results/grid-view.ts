import { html, type TemplateResult } from 'lit';
import type { Grid, GridRow, GridWord } from '../../../games/hangman/classes/grid.js';
import { isMissed, type Score } from '../../../games/hangman/lessons/marks.js';
import { markInWords } from '../../../games/hangman/lessons/run-words.js';
import type { Mark } from '../../../games/hangman/lessons/saved.js';
import { csvFile } from '../../../storage/backup/csv.js';
import { localDate } from '../../../storage/stored-game.js';
import { icon, PENCIL } from '../../../ui/widgets/icons.js';
import * as m from '../../../text/areas/teaching.js';
import { number } from '../../../text/format.js';
import { worded } from '../../../text/messages.js';
import { dayAndMonth, dayAndTime } from '../../../text/dates.js';
import { named } from '../../../text/names.js';
import type { Screen } from '../../shell/screen.js';
import { gridFrame } from './grid-frame.js';

/** The CSV has them all. */
const WORDS_SHOWN = 40;
const WORDS_PER_SHEET = { marks: 25, spellings: 10 };

export const ROUNDS = worded({ spellings: m.roundSpelling, marks: m.roundGuessing });
const SCORE_NAMES = worded({ marks: m.columnWordsFound, spellings: m.columnWordsRight });
const SCORE_NAMES_IN_CSV = { marks: 'Found', spellings: 'Right' };

const KEYS = worded({ marks: m.guessingKey, spellings: m.spellingKey });

const plainName = ({ name, namesake }: GridRow): string => (namesake > 1 ? `${name} (${number(namesake)})` : name);

export const nameOf = (row: GridRow): string =>
  row.attempt > 1 ? m.nameWithAttempt({ name: named(plainName(row)), attempt: row.attempt }) : named(plainName(row));

export const scoreInFigures = ({ found, tried, outOf }: Score): string =>
  `${m.scoreInFigures({ found, outOf })}${tried < outOf ? '…' : ''}`;

export const shortDay = (time: number): string => dayAndMonth(localDate(new Date(time)));

/** "2025-03-09 14:05" where the teacher is, which spreadsheets read as a time. */
export const localTime = (time: number): string =>
  `${localDate(new Date(time))} ${new Date(time).toTimeString().slice(0, 5)}`;

function cell(mark?: Mark | null): TemplateResult {
  if (mark === undefined) return html`<td></td>`;
  const sign = !mark
    ? '–'
    : mark.unfinished
      ? '…'
      : mark.found && !mark.isOutdated
        ? mark.misses
          ? number(mark.misses)
          : '✓'
        : named(mark.written ?? '') || '✗';
  return html`<td
    class="${isMissed(mark) ? 'missed' : ''} ${mark?.written ? 'written' : ''}"
    title=${markInWords(mark)}
  >
    ${sign}${mark?.isOutdated ? ' ✓' : ''}${mark?.clue ? '*' : ''}
  </td>`;
}

export function gridView(screen: Screen, { round, words, rows }: Grid, change: (row: GridRow) => void): TemplateResult {
  const shown = words.slice(0, WORDS_SHOWN);
  const renderRow = (row: GridRow, some: GridWord[]): TemplateResult =>
    html`<tr>
      <th scope="row">
        ${row.pupil ? screen.link({ screen: 'pupils', detail: row.pupil.id }, '', nameOf(row)) : nameOf(row)}
      </th>
      <td class="screen-only">
        <button
          class="tool"
          aria-label=${m.changeResultOf({ name: nameOf(row) })}
          title=${m.changeResultTip()}
          @click=${() => change(row)}
        >
          ${icon(PENCIL)}
        </button>
      </td>
      <td><b>${scoreInFigures(row)}</b></td>
      ${some.map(({ place }) => cell(row.marks[place]))}
      <td title=${dayAndTime(row.handIn.endedAt)}>${shortDay(row.handIn.endedAt)}</td>
    </tr>`;
  const table = (some: GridWord[]): TemplateResult =>
    html`<table translate="no">
      <thead>
        <tr>
          <th scope="col" class="left">${m.pupil()}</th>
          <td class="screen-only"></td>
          <th scope="col">${SCORE_NAMES[round]}</th>
          ${some.map(({ entry }) => html`<th scope="col"><bdi>${entry.word}</bdi></th>`)}
          <th scope="col">${m.columnDate()}</th>
        </tr>
      </thead>
      <tbody>
        <tr class="totals">
          <th scope="row">${m.rowMissedBy()}</th>
          <td class="screen-only"></td>
          <td></td>
          ${some.map(({ missedBy }) => html`<td>${number(missedBy)}</td>`)}
          <td></td>
        </tr>
        ${rows.map((row) => renderRow(row, some))}
      </tbody>
    </table>`;
  return html`${gridFrame(m.resultsTableLabel(), shown, WORDS_PER_SHEET[round], table)}
    <p class="soft">
      ${KEYS[round]} ${m.hardestFirst()}
      ${rows.some(({ marks }) => marks.some((mark) => mark?.isOutdated)) ? m.outdatedSpellingKey() : ''}
      ${words.length > shown.length ? m.hardestShown({ shown: shown.length, total: words.length }) : ''}
    </p>`;
}

/** Those who are still to hand in come last, with their names alone. */
export function gridAsCsv({ round, words, rows, awaited }: Grid): string {
  const header = ['Pupil', 'Attempt', 'Finished', SCORE_NAMES_IN_CSV[round], ...words.map(({ entry }) => entry.word)];
  const lines = rows.map((row) => [
    ...[plainName(row), row.attempt, localTime(row.handIn.endedAt), row.found],
    ...words.map(({ place }) => (row.marks[place] === undefined ? '' : markInWords(row.marks[place]))),
  ]);
  return csvFile([header, ...lines, ...awaited.map(({ name }) => header.map((_, at) => (at ? '' : name)))]);
}
