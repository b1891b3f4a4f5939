import { html, type TemplateResult } from 'lit';
import { progressOf, shareOf, type Progress, type WeekScore } from '../../../games/hangman/classes/progress.js';
import { dateOf, type Week } from '../../../games/hangman/classes/weeks.js';
import type { Score } from '../../../games/hangman/lessons/marks.js';
import type { SavedClass } from '../../../games/hangman/lessons/saved.js';
import { csvFile } from '../../../storage/backup/csv.js';
import { localDate } from '../../../storage/stored-game.js';
import * as m from '../../../text/areas/teaching.js';
import { percent } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import type { Screen } from '../../shell/screen.js';
import { printAndExport } from '../results/actions.js';
import { gridFrame } from '../results/grid-frame.js';
import { scoreInFigures, shortDay } from '../results/grid-view.js';
import { resultsOfWeek } from '../results/places.js';

/** A score under this share is marked. */
const LOW = 0.6;
const WEEKS_PER_SHEET = 14;

export const isLow = (share?: number): boolean => share !== undefined && share < LOW;

export const weekInFigures = (score: WeekScore): string => `${scoreInFigures(score)}${score.isRetry ? '†' : ''}`;

/** Plain percentages, since a spreadsheet would take 7/10 for a date. */
function weeksAsCsv(weeks: Week[], rows: Progress[]): string {
  const outOf100 = (share?: number): number | undefined => share && Math.round(100 * share);
  const listsWhere = (scores: Progress['scores'], holds: (score: WeekScore) => boolean): string =>
    scores.flatMap((score, at) => (score && holds(score) ? weeks[at]!.list.name : [])).join(', ');
  const titles = weeks.map((week) => `${week.list.name} (${localDate(new Date(dateOf(week)))}) %`);
  return csvFile([
    ['Pupil', 'Overall %', ...titles, 'Unfinished', 'Not a first attempt'],
    ...rows.map(({ pupil, scores }) => [
      pupil.name,
      ...[scores, ...scores.map((score) => [score])].map(shareOf).map(outOf100),
      listsWhere(scores, ({ tried, outOf }) => tried < outOf),
      listsWhere(scores, ({ isRetry }) => isRetry),
    ]),
  ]);
}

function shareCell(scores: (Score | undefined)[]): TemplateResult {
  const share = shareOf(scores);
  return html`<td class=${isLow(share) ? 'missed' : ''}><b>${share === undefined ? '–' : percent(share)}</b></td>`;
}

/** A class's pupils by its weeks. The latest week comes first, where a narrow screen shows it. */
export function weeksView(screen: Screen, group: SavedClass, earliestFirst: Week[]): TemplateResult {
  const weeks = earliestFirst.toReversed();
  const rows = progressOf(group.pupils, weeks);
  const heading = (week: Week): TemplateResult =>
    screen.link(
      resultsOfWeek(week.list.id),
      '',
      html`<bdi>${week.list.name} <small>${shortDay(dateOf(week))}</small></bdi>`,
    );
  const cell = (score?: WeekScore): TemplateResult =>
    html`<td class=${isLow(shareOf([score])) ? 'missed' : ''}>${score ? weekInFigures(score) : '–'}</td>`;
  const renderRow = ({ pupil, scores }: Progress, some: number[]): TemplateResult =>
    html`<tr>
      <th scope="row">
        ${screen.link({ screen: 'pupils', detail: pupil.id }, '', named(pupil.name))}
        ${pupil.hasLeft ? html`<small class="soft">${m.pupilHasLeft()}</small>` : ''}
      </th>
      ${shareCell(scores)} ${some.map((at) => cell(scores[at]))}
    </tr>`;
  const table = (some: number[]): TemplateResult =>
    html`<table class="weeks" translate="no">
      <thead>
        <tr>
          <th scope="col" class="left">${m.pupil()}</th>
          <th scope="col">${m.columnOverall()}</th>
          ${some.map((at) => html`<th scope="col">${heading(weeks[at]!)}</th>`)}
        </tr>
      </thead>
      <tbody>
        <tr class="totals">
          <th scope="row">${m.rowWholeClass()}</th>
          ${shareCell(rows.flatMap(({ scores }) => scores))}
          ${some.map((at) => shareCell(rows.map(({ scores }) => scores[at])))}
        </tr>
        ${rows.map((row) => renderRow(row, some))}
      </tbody>
    </table>`;
  return html`${gridFrame(m.weeksTableLabel(), [...weeks.keys()], WEEKS_PER_SHEET, table)}
    <p class="soft">${m.latestWeekFirst()} ${m.scoreKey()} ${m.lowScoresMarked({ percent: percent(LOW) })}</p>
    <div class="row screen-only">
      ${printAndExport(m.weeksFileName({ className: group.name }), () => weeksAsCsv(weeks, rows))}
    </div>`;
}
