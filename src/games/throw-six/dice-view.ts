import { html, type TemplateResult } from 'lit';
import { capitalise, number } from '../../ui/words/format.js';
import { cssVars } from '../../ui/css-vars.js';
import { die, thrownDie } from '../../ui/widgets/die.js';
import { keyed } from '../../ui/keyed.js';
import { featOf, nameGroup } from './dice-names.js';
import { rulesOf } from './logic/house-rules.js';
import { facesAt, groupsOf, type Picked } from './logic/picking.js';
import type { ThrowSixState } from './logic/rules.js';
import { DICE, pointsFor } from './logic/scoring.js';

const TRAY_PLACES = Array.from({ length: DICE }, (_, place) => place);

/** The turn's points, with the dice now picked. */
export function turnPoints({ rules, inHand, dice }: ThrowSixState, picked: Picked): number {
  return inHand + (pointsFor(rulesOf(rules), facesAt(dice, picked)) ?? 0);
}

/** Where a thrown die lies, in steps from the middle of the felt: in one row, and in two. */
function spotOf(place: number, count: number): Record<string, number> {
  const inTopRow = count > 3 ? Math.ceil(count / 2) : count;
  const isTop = place < inTopRow;
  return {
    along: place - (count - 1) / 2,
    column: isTop ? place - (inTopRow - 1) / 2 : place - inTopRow - (count - inTopRow - 1) / 2,
    row: count > 3 ? (isTop ? -1 : 1) : 0,
  };
}

/** A place in the tray, with the die that an earlier throw of this turn left there. */
function hollow(face?: number): TemplateResult {
  return face
    ? html`<span class="hollow" role="img" aria-label="${face}, set aside">${die(face)}</span>`
    : html`<span class="hollow"></span>`;
}

function moment({ rules, last }: ThrowSixState): unknown {
  if (last?.result === 'bust')
    return html`<p class="moment bad">Bust!${last.penalty ? ` −${number(last.penalty)}` : ''}</p>`;
  if (last?.result === 'banked') return html`<p class="moment banked">+${number(last.points)}</p>`;
  const feat = last && featOf(rulesOf(rules), last.thrown);
  return feat ? html`<p class="moment">${capitalise(feat)}!</p>` : '';
}

function thrownDice(state: ThrowSixState, picked: Picked, still: boolean, onTap?: (place: number) => void): unknown {
  const dice = state.last?.thrown ?? [];
  const groups = groupsOf(rulesOf(state.rules), dice);
  // The order in which the rules will lay them aside, so that nothing shifts at the next throw.
  const trayOrder = [...picked].sort((a, b) => dice[a]! - dice[b]! || a - b);
  return dice.map((face, place) => {
    const groupNumber = groups.findIndex((group) => group.places.includes(place));
    const group = groups[groupNumber];
    const isPicked = picked.includes(place);
    const worth = group ? `${capitalise(nameGroup(group))}: ${number(group.points)} points` : 'Scores nothing';
    return html`<button
      class="spot ${isPicked ? 'aside' : ''} ${state.last!.result}"
      data-group=${groupNumber + 1}
      aria-label="${face}. ${worth}"
      aria-pressed=${isPicked}
      aria-disabled=${!onTap}
      tabindex=${onTap && group ? 0 : -1}
      data-tip=${isPicked ? 'Take this die back' : worth}
      ${cssVars({ ...spotOf(place, dice.length), tray: state.last!.aside.length + trayOrder.indexOf(place) })}
      @click=${() => onTap?.(place)}
    >
      ${thrownDie(face, still)}
    </button>`;
  });
}

/** The felt and the scoring area. `onTap` is given only while a person may choose. */
export function diceView(
  state: ThrowSixState,
  picked: Picked,
  still: boolean,
  onTap?: (place: number) => void,
): TemplateResult {
  const { last } = state;
  const aside = last?.aside ?? [];
  const ended = last && last.result !== 'thrown';
  const label = !ended ? 'This turn' : last.result === 'bust' ? 'Lost' : 'Scored';
  return html`<div class="dice ${last?.result ?? ''}" role="group" aria-label="Dice">
    <div class="tray">
      <p>
        ${state.seats.length > 2 ? `${label} · Target ${number(state.target)}` : label}
        <b>${number(ended ? last.points : turnPoints(state, picked))}</b>
      </p>
    </div>
    <div class="hollows">${TRAY_PLACES.map((place) => hollow(aside[place]))}</div>
    ${last ? '' : TRAY_PLACES.map((place) => html`<span class="spot waiting" ${cssVars(spotOf(place, DICE))}>${die(place + 1)}</span>`)}
    ${keyed(state, [thrownDice(state, picked, still, onTap), moment(state)])}
  </div>`;
}
