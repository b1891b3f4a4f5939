import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { byName } from '../../../games/hangman/classes/grid.js';
import type { HandIn, SavedClass } from '../../../games/hangman/lessons/saved.js';
import type { Store } from '../../../storage/store.js';
import type { Change } from '../../../storage/unsaved.js';
import { dot } from '../../../text/format.js';
import { freshSeed } from '../../../ui/seed.js';
import { select, type Option } from '../../../ui/widgets/fields.js';
import * as m from '../../../text/areas/teaching.js';
import { dayAndTime } from '../../../text/dates.js';
import { named, nameKey } from '../../../text/names.js';
import { savedName } from '../../../text/saved-names.js';
import { changeAndMatch, changeHandIn, changePupils, idOf, type Markbook } from './markbook.js';

const [DOUBTS_SHOWN, MOST_LIKELY] = [3, 4];
export const NEW_PUPIL = '+';
const NO_CLASS = '-';

export const pupilOptions = ({ pupils }: SavedClass, chosen?: string): Option[] =>
  pupils
    .filter(({ id, hasLeft }) => !hasLeft || id === chosen)
    .map(({ id, name }) => ({ value: id, label: named(name) }))
    .sort((a, b) => byName().compare(a.label, b.label));

function changesFor(choice: string, { id, name }: HandIn, group: SavedClass): Change[] {
  if (choice === NO_CLASS) return [changeHandIn(id, { class: undefined, pupil: undefined })];
  if (choice !== NEW_PUPIL) return [changeHandIn(id, { pupil: choice })];
  const pupil = { id: freshSeed(), name, joinedAt: Date.now() };
  return [changePupils(group.id, (pupils) => [...pupils, pupil]), changeHandIn(id, { pupil: pupil.id })];
}

/** The results that could not be matched to the register, the latest first, each to be settled in a tap. */
export function doubts(store: Store, book: Markbook, group?: SavedClass): unknown {
  const all = group ? book.doubtsOf(group).reverse() : [];
  if (!group || all.length === 0) return '';
  const renderDoubt = (handIn: HandIn, at: number): TemplateResult => {
    const settle = (choice: string): unknown => choice && changeAndMatch(store, changesFor(choice, handIn, group));
    const likely = book.matcherOf(group).match(handIn).likely.slice(0, MOST_LIKELY);
    const elsewhere = book.besides(group).flatMap((other) =>
      book
        .matcherOf(other)
        .named(handIn.name)
        .map(({ id, name }) => {
          const move = (): unknown =>
            changeAndMatch(store, [changeHandIn(handIn.id, { class: idOf(other), pupil: id })]);
          return html`<button class="button" @click=${move}>${named(name)} (${savedName(other)})</button>`;
        }),
    );
    const isTaken = group.pupils.some(({ name }) => nameKey(name) === nameKey(handIn.name));
    const others = [
      { value: '', label: m.choosePupil() },
      ...pupilOptions(group),
      ...(isTaken ? [] : [{ value: NEW_PUPIL, label: m.newPupilCalled({ name: named(handIn.name) }) }]),
      { value: NO_CLASS, label: m.nobodyInClass() },
    ];
    const list = book.lists.find(({ id }) => id === handIn.lesson);
    return html`<div class="doubt panel" role="group" aria-labelledby="doubt-${at}">
      <p>
        <b id="doubt-${at}">${m.whoIs({ name: named(handIn.name) })}</b><br />
        <span class="soft">${named(list?.name ?? '')}${dot()}${dayAndTime(handIn.endedAt)}</span>
      </p>
      <div class="row">
        ${likely.map(({ id, name }) => html`<button class="button" @click=${() => settle(id)}>${named(name)}</button>`)}
        ${elsewhere.slice(0, MOST_LIKELY - likely.length)}
        ${select(likely.length > 0 ? m.someoneElse() : m.pupil(), others, '', settle)}
      </div>
    </div>`;
  };
  const more = all.length - DOUBTS_SHOWN;
  return html`${repeat(all.slice(0, DOUBTS_SHOWN), ({ id }) => id, renderDoubt)}
  ${more > 0 ? html`<p class="soft">${m.moreResultsToSettle({ count: more })}</p>` : ''}`;
}
