/** The field for choosing six dice. Its value is their weights and names, so it outlasts any change to the bag. */
import { css, html, type TemplateResult } from 'lit';
import { groupBy } from '../../../core/group-by.js';
import { select, type Option } from '../../../ui/widgets/fields.js';
import * as m from '../../../text/areas/throw-six-menu.js';
import { named } from '../../../text/names.js';
import { checkDie, dieOfKind, isLoaded, kindOf, ORDINARY, ORDINARY_SET, type DiceSet } from '../logic/loaded.js';
import type { LookOf } from '../view/looks.js';
import { oddsChart, oddsChartStyles } from '../view/odds-chart.js';
import { dieAtRest, rack } from '../view/rack.js';
import { CATALOGUE, type BagDie } from './bag.js';
import { nameDie, nameSet, withName, type NamedDie } from './names.js';

/** Its weights and then any name, as in `4.1.4.1.4.1=Odd%20die`. */
const writeDie = (die: NamedDie): string =>
  die.name ? `${kindOf(die)}=${encodeURIComponent(die.name).replaceAll('-', '%2D')}` : kindOf(die);

function readDie(text: string): NamedDie {
  const [kind, name] = text.split('=');
  return withName(checkDie('die', dieOfKind(kind!)), name && decodeURIComponent(name));
}

export const writeSet = (set: readonly NamedDie[]): string => set.map(writeDie).join('-');

/** What cannot be read is ordinary dice. */
export function readSet(text: string): DiceSet {
  try {
    const set = text.split('-').map(readDie);
    return set.length === ORDINARY_SET.length ? set : ORDINARY_SET;
  } catch {
    return ORDINARY_SET;
  }
}

/** The bag's dice first, and then every other that is published. */
function optionsFor(bag: readonly BagDie[]): Option[] {
  const shelves = [{ game: m.myDiceGroup(), dice: bag.filter(({ count }) => count > 0) }, ...CATALOGUE];
  const all = shelves.flatMap(({ game, dice }) =>
    dice
      .filter(({ weights }) => isLoaded(weights))
      .map(({ name, weights }): Option => ({
        value: writeDie(withName(weights, name)),
        label: named(name),
        group: game,
      })),
  );
  const known = [...groupBy(all, ({ value }) => value).values()].map(([first]) => first!);
  return [{ value: writeDie(ORDINARY), label: m.ordinaryDie() }, ...known];
}

export interface SetField {
  label: string;
  set: DiceSet;
  bag: readonly BagDie[];
  lookOf: LookOf;
  choose(text: string): void;
}

export function setField({ label, set, bag, lookOf, choose }: SetField): TemplateResult {
  const options = optionsFor(bag);
  const list = (die: NamedDie, place: number): unknown => {
    const value = writeDie(die);
    const own = options.some((option) => option.value === value) ? [] : [{ value, label: nameDie(die, bag) }];
    return select(m.dieField({ place: place + 1 }), [...own, ...options], value, (chosen) =>
      choose(writeSet(set.with(place, readDie(chosen)))),
    );
  };
  const fill = (die: NamedDie): void => choose(writeSet(set.map(() => die)));
  return html`<details class="set">
    <summary>
      <b>${label}</b>
      <span aria-hidden="true">${rack(set, lookOf)}</span>
      <span class="soft">${nameSet(set, bag)}</span>
    </summary>
    <div class="stack" role="group" aria-label=${label}>
      ${set.map(
        (die, place) => html`<div class="slot">${dieAtRest(die, lookOf)} ${list(die, place)} ${oddsChart(die)}</div>`,
      )}
      <div class="slot">
        <button class="button" @click=${() => fill(set[0]!)}>${m.allLikeFirstButton()}</button>
        <button class="button" @click=${() => fill(ORDINARY)}>${m.allOrdinaryButton()}</button>
      </div>
    </div>
  </details>`;
}

export const setFieldStyles = css`
  ${oddsChartStyles}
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
    justify-self: start;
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
