import { html, type TemplateResult } from 'lit';
import type { Grid, GridRow } from '../../../games/hangman/classes/grid.js';
import { dateOf, type Week } from '../../../games/hangman/classes/weeks.js';
import type { HandIn, SavedClass } from '../../../games/hangman/lessons/saved.js';
import { localDate } from '../../../storage/stored-game.js';
import { shortDate } from '../../../text/dates.js';
import { plural } from '../../../text/format.js';
import { listedPeople, named } from '../../../text/names.js';
import { confirm } from '../../shell/confirm.js';
import type { Screen } from '../../shell/screen.js';
import { makeList, printAndExport } from './actions.js';
import { gridAsCsv, gridView, nameOf } from './grid-view.js';
import type { Markbook } from './markbook.js';
import { RowEditor } from './row-editor.js';

/** One list's results, for one class or none. */
export interface WeekOnView {
  book: Markbook;
  group?: SavedClass;
  week: Week;
  grid: Grid;
}

export const dayOf = (week: Week): string => shortDate(localDate(new Date(dateOf(week))));

function turnoutOf({ rows, awaited }: Grid): { heard: number; all: number } {
  const heard = new Set(rows.flatMap(({ pupil }) => pupil ?? [])).size;
  return { heard, all: heard + awaited.length };
}

/** "19 of 28" for a class. */
export function countOf({ group, grid }: WeekOnView): string {
  const { heard, all } = turnoutOf(grid);
  return group ? `${heard} of ${all}` : plural(grid.rows.length, '# result', '# results');
}

export function headingOf(view: WeekOnView): string {
  const [name, { heard, all }] = [named(view.week.list.name), turnoutOf(view.grid)];
  return view.group ? `${name}: ${heard} of ${all} handed in` : `${name}: ${countOf(view)}`;
}

export function awaitedIn({ group, grid: { awaited } }: WeekOnView): unknown {
  if (!group) return '';
  return html`<p>
    ${awaited.length > 0 ? html`<b>Still to hand in:</b> ${listedPeople(awaited)}.` : html`<b>Everyone has handed in.</b>`}
  </p>`;
}

/** `onChange` hears when results have gone, or been changed. */
export function weekView(
  screen: Screen,
  { book, group, week, grid }: WeekOnView,
  onChange: () => void,
): TemplateResult {
  const { name, lesson } = week.list;
  const askToDelete = (body: string, handIns: HandIn[]): void =>
    confirm(screen, 'Delete?', body, async () => {
      await screen.store.updateAll(handIns.map(({ id }) => ({ kind: 'handIns', id, make: () => undefined })));
      onChange();
    });
  const change = (row: GridRow): void => {
    const remove = (): void => askToDelete(`The result of ${nameOf(row)} will be gone for good.`, [row.handIn]);
    screen.dialog = new RowEditor(screen, book, row.handIn, remove, onChange).render;
  };
  const all = plural(
    week.handIns.length,
    `# result for “${named(name)}” will be gone for good.`,
    `# results for “${named(name)}” will be gone for good.`,
  );
  const missed = grid.words.filter(({ missedBy }) => missedBy > 0).map(({ entry }) => entry);
  const listMissed = (): Promise<void> => makeList(screen.shell, { name: `Missed: ${name}`, entries: missed, lesson });
  return html`${gridView(screen, grid, change)}
    <div class="row screen-only">
      ${printAndExport(group ? `${group.name} ${name} results` : `${name} results`, () => gridAsCsv(grid))}
      ${missed.length > 0 ? html`<button class="button" @click=${listMissed}>New list of missed words</button>` : ''}
    </div>
    <button class="tool quiet screen-only" @click=${() => askToDelete(all, week.handIns)}>Delete all</button>`;
}
