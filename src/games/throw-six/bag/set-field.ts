/** The field for choosing six dice. Its value is their weights, so it outlasts any change to the bag. */
import { css, html, type TemplateResult } from 'lit';
import { groupBy } from '../../../core/group-by.js';
import { select, type Option } from '../../../ui/widgets/fields.js';
import { named } from '../../../ui/words/names.js';
import {
  checkSet,
  dieOfKind,
  isLoaded,
  kindOf,
  ORDINARY,
  ORDINARY_SET,
  setWithId,
  type DiceSet,
} from '../logic/loaded.js';
import type { LookOf } from '../view/looks.js';
import { dieAtRest, oddsChart, rack } from '../view/rack.js';
import { CATALOGUE, type BagDie } from './bag.js';
import { nameDie, nameSet, ORDINARY_NAME } from './names.js';

export const writeSet = (set: DiceSet): string => set.map(kindOf).join('-');

/** What cannot be read is ordinary dice. */
export function readSet(text: unknown): DiceSet {
  try {
    return checkSet('set', setWithId(text as string));
  } catch {
    return ORDINARY_SET;
  }
}

/** Each kind once, under all of its names: the bag's first, and then any other that is published or in the set. */
function optionsFor(set: DiceSet, bag: readonly BagDie[]): Option[] {
  const shelves = [{ game: 'My dice', dice: bag.filter(({ count }) => count > 0) }, ...CATALOGUE];
  const all = shelves.flatMap(({ game, dice }) => dice.map((die) => ({ ...die, game })));
  const known = [
    ...groupBy(
      all.filter(({ weights }) => isLoaded(weights)),
      ({ weights }) => kindOf(weights),
    ),
  ].map(([value, dice]): Option => ({
    value,
    group: dice[0]!.game,
    label: [...new Set(dice.map(({ name }) => named(name)))].join(' / '),
  }));
  const others = [...new Set(set.filter(isLoaded).map(kindOf))].filter(
    (kind) => !known.some(({ value }) => value === kind),
  );
  return [
    { value: kindOf(ORDINARY), label: ORDINARY_NAME },
    ...others.map((value) => ({ value, label: nameDie(dieOfKind(value), bag) })),
    ...known,
  ];
}

export interface SetField {
  label: string;
  set: DiceSet;
  bag: readonly BagDie[];
  lookOf: LookOf;
  choose(text: string): void;
}

export function setField({ label, set, bag, lookOf, choose }: SetField): TemplateResult {
  const options = optionsFor(set, bag);
  const fill = (die: typeof ORDINARY): void => choose(writeSet(set.map(() => die)));
  return html`<details class="set">
    <summary>
      <b>${label}</b>
      <span aria-hidden="true">${rack(set, lookOf)}</span>
      <span class="soft">${nameSet(set, bag)}</span>
    </summary>
    <div class="stack" role="group" aria-label=${label}>
      ${set.map(
        (die, place) =>
          html`<div class="slot">
            ${dieAtRest(die, lookOf)}
            ${select(`Die ${place + 1}`, options, kindOf(die), (kind) => choose(writeSet(set.with(place, dieOfKind(kind)))))}
            ${oddsChart(die)}
          </div>`,
      )}
      <div class="slot">
        <button class="button" @click=${() => fill(set[0]!)}>All like the first</button>
        <button class="button" @click=${() => fill(ORDINARY)}>All ordinary</button>
      </div>
    </div>
  </details>`;
}

export const setFieldStyles = css`
  .set {
    --size: 26px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
  }
  .set summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4em;
    padding: 0.6em 0.7em;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .set summary::-webkit-details-marker {
    display: none;
  }
  .set summary::after {
    content: '';
    grid-area: 1 / 2 / 4;
    align-self: center;
    padding: 4px;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
  .set[open] summary::after {
    rotate: 225deg;
  }
  .set summary > * {
    grid-column: 1;
  }
  .set > div {
    gap: 6px;
    padding: 0 0.5em 0.7em;
  }
  .slot {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .slot :is(.field, .button) {
    flex: 1;
    font-size: 0.9em;
  }
  .slot .field > span {
    display: none;
  }
  .slot select {
    padding-inline: 0.2em;
    text-overflow: ellipsis;
  }
`;
