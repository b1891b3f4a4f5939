import { css, html, type TemplateResult } from 'lit';
import type { Grid, GridRow } from '../../../games/hangman/lessons/grid.js';
import { markInWords } from '../../../games/hangman/lessons/run-words.js';
import type { Mark } from '../../../games/hangman/lessons/saved.js';
import { csvLine } from '../../../storage/backup/csv.js';
import { named } from '../../../ui/words/names.js';

/** As many as fit across a sheet of paper. The CSV has them all. */
export const WORDS_SHOWN = 40;

export const nameOf = ({ name, attempt }: GridRow): string =>
  attempt > 1 ? `${named(name)} (attempt ${attempt})` : named(name);

const signOf = (mark?: Mark | null): string =>
  mark ? `${mark.found ? mark.misses || '✓' : '✗'}${mark.clue ? '*' : ''}` : '–';

export function gridView({ words, rows }: Grid, remove: (row: GridRow) => void): TemplateResult {
  const shown = words.slice(0, WORDS_SHOWN);
  const renderRow = (row: GridRow): TemplateResult =>
    html`<tr>
      <th scope="row">${nameOf(row)}</th>
      <td>${row.found}/${words.length}</td>
      ${shown.map(({ place }) => html`<td class=${row.marks[place]?.found === false ? 'missed' : ''} title=${markInWords(row.marks[place])}>${signOf(row.marks[place])}</td>`)}
      <td class="screen-only">
        <button class="tool" aria-label="Delete ${nameOf(row)}" @click=${() => remove(row)}>Delete</button>
      </td>
    </tr>`;
  return html`<div class="grid" role="group" aria-label="Results of each pupil" tabindex="0">
      <table translate="no">
        <thead>
          <tr>
            <th scope="col" class="left">Pupil</th>
            <th scope="col">Found</th>
            ${shown.map(({ entry }) => html`<th scope="col"><bdi>${entry.word}</bdi></th>`)}
            <td class="screen-only"></td>
          </tr>
        </thead>
        <tbody>
          <tr class="totals">
            <th scope="row">Missed by</th>
            <td></td>
            ${shown.map(({ missedBy }) => html`<td>${missedBy}</td>`)}
            <td class="screen-only"></td>
          </tr>
          ${rows.map(renderRow)}
        </tbody>
      </table>
    </div>
    <p class="soft">
      ✓ found with no miss · 2 found with two misses · ✗ missed · * asked for the clue · – not reached. The hardest
      words come first, going by first attempts.
      ${words.length > shown.length ? `These are the hardest ${shown.length} of ${words.length}; the CSV has them all.` : ''}
    </p>`;
}

/** The BOM tells spreadsheets that it is UTF-8. */
export function gridAsCsv({ words, rows }: Grid): string {
  const header = ['Pupil', 'Attempt', 'Finished', 'Found', ...words.map(({ entry }) => entry.word)];
  const lines = rows.map(({ name, attempt, endedAt, found, marks }) => [
    name,
    attempt,
    new Date(endedAt).toISOString(),
    found,
    ...words.map(({ place }) => markInWords(marks[place])),
  ]);
  return `\uFEFF${[header, ...lines].map(csvLine).join('')}`;
}

export const gridStyles = css`
  .page:has(.grid) {
    --page-width: 90em;
  }
  .grid {
    overflow-x: auto;
  }
  .grid table {
    width: auto;
    font-size: 0.9em;
  }
  .grid :is(td, thead th:not(.left)) {
    min-width: 1.8em;
    padding: 0.2em 2px;
    text-align: center;
  }
  .grid :is(.left, [scope='row']) {
    position: sticky;
    left: 0;
    min-width: 6em;
    max-width: 12em;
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
  .grid .tool {
    min-height: 28px;
    font-size: 0.85em;
    font-weight: 400;
    text-decoration: underline;
  }
  .totals {
    font-weight: 600;
  }
  .missed {
    font-weight: 700;
    color: var(--bad);
    background: color-mix(in srgb, var(--bad) 12%, var(--paper));
  }
  @media print {
    :host,
    :host .frame,
    .scroll,
    .grid {
      display: block;
      height: auto;
      max-height: none;
      overflow: visible;
      container-type: normal;
    }
    :host div.frame[data-theme] {
      --paper: #fff;
      --ink: #000;
      --bad: #000;
      font-size: 8pt;
    }
    .grid :is(td, thead th:not(.left)) {
      min-width: 0;
      padding: 0.2em 0;
      border: 1px solid #bbb;
    }
    .screen-only,
    .notice,
    header {
      display: none;
    }
  }
`;
