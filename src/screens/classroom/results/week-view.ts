import { html, type TemplateResult } from 'lit';
import type { Grid, GridRow } from '../../../games/hangman/classes/grid.js';
import { dateOf, type Week } from '../../../games/hangman/classes/weeks.js';
import type { HandIn, SavedClass } from '../../../games/hangman/lessons/saved.js';
import { localDate } from '../../../storage/stored-game.js';
import * as m from '../../../text/areas/teaching.js';
import { shortDate } from '../../../text/dates.js';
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
  return group ? m.heardOfAll({ heard, all }) : m.resultCount({ count: grid.rows.length });
}

export function headingOf(view: WeekOnView): string {
  const list = named(view.week.list.name);
  return view.group
    ? m.listTurnout({ list, ...turnoutOf(view.grid) })
    : m.listResultCount({ list, count: view.grid.rows.length });
}

export function awaitedIn({ group, grid: { awaited } }: WeekOnView): unknown {
  if (!group) return '';
  return html`<p>
    ${awaited.length > 0 ? m.stillToHandIn({ names: listedPeople(awaited) }) : html`<b>${m.everyoneHandedIn()}</b>`}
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
    confirm(screen, m.deleteResultsHeading(), body, async () => {
      await screen.store.updateAll(handIns.map(({ id }) => ({ kind: 'handIns', id, make: () => undefined })));
      onChange();
    });
  const change = (row: GridRow): void => {
    const remove = (): void => askToDelete(m.deleteResultWarning({ name: nameOf(row) }), [row.handIn]);
    screen.dialog = new RowEditor(screen, book, row.handIn, remove, onChange).render;
  };
  const all = m.deleteResultsWarning({ count: week.handIns.length, list: named(name) });
  const missed = grid.words.filter(({ missedBy }) => missedBy > 0).map(({ entry }) => entry);
  const listMissed = (): Promise<void> =>
    makeList(screen.shell, { name: m.missedListName({ list: name }), entries: missed, lesson });
  return html`${gridView(screen, grid, change)}
    <div class="row screen-only">
      ${printAndExport(group ? m.classResultsFileName({ className: group.name, list: name }) : m.resultsFileName({ list: name }), () => gridAsCsv(grid))}
      ${missed.length > 0 ? html`<button class="button" @click=${listMissed}>${m.listMissedButton()}</button>` : ''}
    </div>
    <button class="tool quiet screen-only" @click=${() => askToDelete(all, week.handIns)}>
      ${m.deleteAllResults()}
    </button>`;
}
