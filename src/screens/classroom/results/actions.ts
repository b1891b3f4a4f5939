/** What can be done with any page of results. */
import { html, type TemplateResult } from 'lit';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import type { SavedClass } from '../../../games/hangman/lessons/saved.js';
import type { NamedList } from '../../../games/hangman/lists/link.js';
import { received } from '../../../storage/editing.js';
import { select } from '../../../ui/widgets/fields.js';
import * as m from '../../../text/areas/teaching.js';
import { savedName } from '../../../text/saved-names.js';
import { download } from '../../shell/download.js';
import type { Shell } from '../../shell/shell.js';
import { listsIn } from '../lessons/runs.js';

export function printAndExport(name: string, csv: () => string): TemplateResult {
  return html`<button class="button" @click=${() => print()}>${m.printButton()}</button>
    <button class="button" @click=${() => download(`${name}.csv`, 'text/csv', csv())}>${m.exportCsv()}</button>`;
}

/** Asking twice makes one list. */
export async function makeList(shell: Shell, { name, entries, lesson }: NamedList): Promise<void> {
  const { store } = shell;
  const list = received(
    { name: name.slice(0, MAX_NAME_LENGTH), entries, ...(lesson && { lesson }) },
    await listsIn(store),
  );
  await store.update('lists', list.id, (stored) => stored ?? list);
  shell.go({ screen: 'class', detail: list.id });
}

export function classSelect(
  classes: SavedClass[],
  chosen: SavedClass | undefined,
  choose: (id: string) => void,
  none?: string,
): unknown {
  const options = [
    ...classes.map((each) => ({ value: each.id, label: savedName(each) })),
    ...(none ? [{ value: '', label: none }] : []),
  ];
  return options.length > 1 ? select(m.classLabel(), options, chosen?.id ?? '', choose) : '';
}
