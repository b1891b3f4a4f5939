import { css, html, type TemplateResult } from 'lit';
import type { Grid, GridRow } from '../../../games/hangman/classes/grid.js';
import { isMissed } from '../../../games/hangman/lessons/marks.js';
import { markInWords } from '../../../games/hangman/lessons/run-words.js';
import type { Mark } from '../../../games/hangman/lessons/saved.js';
import { csvFile } from '../../../storage/backup/csv.js';
import { localDate } from '../../../storage/stored-game.js';
import { icon, PENCIL } from '../../../ui/widgets/parts.js';
import { dayAndMonth, dayAndTime } from '../../../ui/words/dates.js';
import { named } from '../../../ui/words/names.js';
import type { Screen } from '../../shell/screen.js';

/** As many as fit across a sheet of paper. The CSV has them all. */
const WORDS_SHOWN = 40;
/** Up to this many headings can lie flat on a wide screen. */
export const FEW_COLUMNS = 10;

const KEYS = {
  marks:
    '✓ found with no miss · 2 found with two misses · ✗ missed · * asked for the clue · … unfinished · – not reached.',
  spellings:
    '✓ right · a word is what was written instead · ✗ skipped · * looked at it first · … unfinished · – not reached.',
};

const plainName = ({ name, namesake }: GridRow): string => (namesake > 1 ? `${name} (${namesake})` : name);

export const nameOf = (row: GridRow): string =>
  row.attempt > 1 ? `${named(plainName(row))} (attempt ${row.attempt})` : named(plainName(row));

export const shortDay = (time: number): string => dayAndMonth(localDate(new Date(time)));

/** "2025-03-09 14:05" where the teacher is, which spreadsheets read as a time. */
export const localTime = (time: number): string =>
  `${localDate(new Date(time))} ${new Date(time).toTimeString().slice(0, 5)}`;

function cell(mark?: Mark | null): TemplateResult {
  if (mark === undefined) return html`<td></td>`;
  const sign = !mark ? '–' : mark.unfinished ? '…' : mark.found ? mark.misses || '✓' : named(mark.written ?? '') || '✗';
  return html`<td class=${isMissed(mark) ? 'missed' : ''} title=${markInWords(mark)}>
    ${sign}${mark?.clue ? '*' : ''}
  </td>`;
}

export function gridView(screen: Screen, { round, words, rows }: Grid, change: (row: GridRow) => void): TemplateResult {
  const shown = words.slice(0, WORDS_SHOWN);
  const renderRow = (row: GridRow): TemplateResult =>
    html`<tr>
      <th scope="row">
        ${row.pupil ? screen.link({ screen: 'pupils', detail: row.pupil.id }, '', nameOf(row)) : nameOf(row)}
      </th>
      <td class="screen-only">
        <button
          class="tool"
          aria-label="Change ${nameOf(row)}"
          title="Rename, move or delete"
          @click=${() => change(row)}
        >
          ${icon(PENCIL)}
        </button>
      </td>
      <td><b>${row.found}/${row.outOf}</b></td>
      ${shown.map(({ place }) => cell(row.marks[place]))}
      <td class="day" title=${dayAndTime(row.handIn.endedAt)}>${shortDay(row.handIn.endedAt)}</td>
    </tr>`;
  return html`<div
      class="grid ${words.length <= FEW_COLUMNS ? 'few' : ''}"
      role="group"
      aria-label="Results of each pupil"
      tabindex="0"
    >
      <table translate="no">
        <thead>
          <tr>
            <th scope="col" class="left">Pupil</th>
            <td class="screen-only"></td>
            <th scope="col">${round === 'marks' ? 'Found' : 'Right'}</th>
            ${shown.map(({ entry }) => html`<th scope="col"><bdi>${entry.word}</bdi></th>`)}
            <th scope="col">Date</th>
          </tr>
        </thead>
        <tbody>
          <tr class="totals">
            <th scope="row">Missed by</th>
            <td class="screen-only"></td>
            <td></td>
            ${shown.map(({ missedBy }) => html`<td>${missedBy}</td>`)}
            <td></td>
          </tr>
          ${rows.map(renderRow)}
        </tbody>
      </table>
    </div>
    <p class="soft">
      ${KEYS[round]} The hardest words come first, going by first attempts.
      ${words.length > shown.length ? `These are the hardest ${shown.length} of ${words.length}; the CSV has them all.` : ''}
    </p>`;
}

/** Those who are still to hand in come last, with their names alone. */
export function gridAsCsv({ words, rows, awaited }: Grid): string {
  const header = ['Pupil', 'Attempt', 'Finished', 'Found', ...words.map(({ entry }) => entry.word)];
  const lines = rows.map((row) => [
    ...[plainName(row), row.attempt, localTime(row.handIn.endedAt), row.found],
    ...words.map(({ place }) => (row.marks[place] === undefined ? '' : markInWords(row.marks[place]))),
  ]);
  return csvFile([header, ...lines, ...awaited.map(({ name }) => header.map((_, at) => (at ? '' : name)))]);
}

export const gridStyles = css`
  .page.stack {
    --page-width: max(60em, 92%);
  }
  .grid {
    position: relative;
    overflow-x: auto;
  }
  .grid table {
    font-size: clamp(0.9em, 1.1cqw, 1.3em);
  }
  .grid :is(td, thead th:not(.left)) {
    min-width: 1.8em;
    padding: 0.2em 3px;
    text-align: center;
  }
  .grid :is(.left, [scope='row']) {
    position: sticky;
    left: 0;
    min-width: 7em;
    max-width: 14em;
    padding-block: 0.2em;
    background: var(--paper);
  }
  .grid thead th {
    font-size: 1em;
  }
  .grid thead bdi {
    display: inline-block;
    max-height: 12em;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
    writing-mode: vertical-rl;
  }
  .grid a {
    display: inline-block;
    min-width: 24px;
    line-height: 24px;
    text-decoration-color: var(--soft);
  }
  .grid .tool {
    min-width: 32px;
    min-height: 28px;
    color: var(--soft);
    vertical-align: middle;
  }
  .grid .icon {
    width: 18px;
  }
  .day {
    white-space: nowrap;
  }
  .totals {
    font-weight: 600;
  }
  .missed {
    font-weight: 700;
    color: var(--bad);
    background: color-mix(in srgb, var(--bad) 12%, var(--paper));
  }
  @container frame (min-width: 66em) {
    .few thead bdi {
      max-width: 8em;
      writing-mode: inherit;
      vertical-align: bottom;
    }
  }
  @media print {
    .grid table {
      font-size: 8pt;
    }
    .grid :is(td, thead th:not(.left)) {
      min-width: 0;
      padding: 0.2em 1px;
      border: 1px solid #bbb;
      overflow-wrap: anywhere;
    }
    .grid a {
      line-height: inherit;
      text-decoration: none;
    }
  }
`;
