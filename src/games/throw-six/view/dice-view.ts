import { html, nothing, type TemplateResult } from 'lit';
import * as m from '../../../text/areas/throw-six.js';
import { capitalise, dot, inRow, number } from '../../../text/format.js';
import { cssVars } from '../../../ui/css-vars.js';
import { die, nameFace, thrownDie, type Look } from '../../../ui/widgets/die.js';
import { keyed } from '../../../ui/keyed.js';
import { cheerFor, nameGroup } from '../text/dice-names.js';
import { rulesOf } from '../logic/house-rules.js';
import { diceAt, kindOf, ORDINARY, PLACES, type Die } from '../logic/loaded.js';
import { momentOf, type Moment } from '../logic/moments.js';
import { turnPoints } from '../logic/picked-plays.js';
import { groupsOf, type Kinds, type Picked } from '../logic/picking.js';
import type { ThrowSixState } from '../logic/rules.js';
import { DICE, type Group } from '../logic/scoring.js';
import type { Looks } from './loaded-view.js';

/** The styles have a mark for this many groups. */
const MARKS = 4;

/** The loaded dice that lie aside, or that were last thrown. */
function loadedIn({ loaded, last }: ThrowSixState, where: 'aside' | 'thrown'): Die[] | undefined {
  return last?.places && diceAt(loaded![last.seat]!, last.places[where]);
}

export const kindsThrown = (state: ThrowSixState): Kinds | undefined => loadedIn(state, 'thrown')?.map(kindOf);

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

const nameThrown = (face: number, look?: Look): string => (look ? inRow([nameFace(face), look.name]) : nameFace(face));

/** A place in the tray, with the die that an earlier throw of this turn left there. */
function hollow(face?: number, weights?: Die, looks?: Looks): TemplateResult {
  if (face === undefined) return html`<span class="hollow"></span>`;
  const look = looks?.lookOf(weights ?? ORDINARY);
  return html`<span
    class="hollow"
    role="img"
    aria-label=${m.dieSetAside({ die: nameThrown(face, weights && look) })}
    data-tip=${weights && looks ? looks.describe(weights) : nothing}
    >${die(face, look)}</span
  >`;
}

/** A large bank counts up through these shares. They lie in a column that slides past, so a tap can finish it. */
const COUNT = [1, 2, 3, 4, 5, 6, 7, 8].map((step) => step / 8);

function stamp({ last }: ThrowSixState, { kind, group }: Moment): TemplateResult {
  const { result, points, penalty } = last!;
  if (result === 'thrown') return html`<p class="moment feat">${cheerFor(group)}</p>`;
  const bust = penalty
    ? m.bustStampPenalty({ penalty })
    : kind === 'heavyBust'
      ? m.bustStampLost({ points })
      : m.bustStamp();
  if (result === 'bust') return html`<p class="moment bad">${bust}</p>`;
  const steps = COUNT.map((share) => `+${number(Math.round((points * share) / 10) * 10)}`);
  return html`<p class="moment banked ${kind === 'bank' ? '' : 'feat'}">
    <span data-count=${steps.join('\n')}>${steps.at(-1)}</span>
  </p>`;
}

/** A die's turn to hop, if it is one of those cheered: a pattern goes by its faces, and dice alike go all at once. */
function hopOf({ kind, group: cheered }: Moment, group: Group, face: number, place: number): number | undefined {
  if (!cheered) return place;
  if (group.faces.length <= 3) return undefined;
  return kind === 'alike' ? 0 : Math.max(0, face - 1);
}

/** All six are always there, so that a throw builds nothing. Those that were not thrown are hidden. */
function thrownDice(
  state: ThrowSixState,
  looks: Looks | undefined,
  picked: Picked,
  still: boolean,
  onTap?: (place: number) => void,
): unknown {
  const dice = state.last?.thrown ?? [];
  const groups = groupsOf(rulesOf(state.rules), dice, kindsThrown(state));
  const [loaded, moment] = [loadedIn(state, 'thrown'), momentOf(state)];
  return PLACES.map((place) => {
    const [face = 1, isThrown, weights] = [dice[place], place < dice.length, loaded?.[place]];
    const look = looks?.lookOf(weights ?? ORDINARY);
    const groupNumber = groups.findIndex((group) => group.places.includes(place));
    const group = groups[groupNumber];
    const worth = group
      ? capitalise(m.groupWorth({ group: nameGroup(group), points: group.points }))
      : m.dieScoresNothing();
    const tip = picked.includes(place) ? m.takeBackTip() : worth;
    const hop = moment && group && hopOf(moment, group, face, place);
    const odds = weights && looks ? `\n${looks.describe(weights)}` : '';
    return html`<span class="place" ${cssVars(spotOf(isThrown ? place : 0, dice.length))}
      ><button
        class="spot ${isThrown ? '' : 'unthrown'}"
        data-group=${group ? (groupNumber % MARKS) + 1 : 0}
        aria-label=${`${nameThrown(face, weights && look)}. ${worth}`}
        aria-disabled=${!onTap}
        tabindex=${onTap && group ? 0 : -1}
        data-tip=${tip + odds}
        @click=${() => onTap?.(place)}
      >
        ${thrownDie(isThrown ? state : undefined, face, still, { look, hop })}
      </button></span
    >`;
  });
}

/** The transform that lays one square on another. It is in shares, so it holds on a page that is itself scaled. */
function glide(from: Element, to: Element): string {
  const [here, there] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const share = (pixels: number): string => `${(100 * (pixels + (there.width - here.width) / 2)) / here.width}%`;
  return `translate(${share(there.x - here.x)}, ${share(there.y - here.y)}) scale(${there.width / here.width})`;
}

/** Sends the picked dice to the tray, and the others back. It is no part of the template, so that a tap can do only this. */
export function layAside(root: ParentNode, { last }: ThrowSixState, picked: Picked): void {
  const [spots, hollows] = [root.querySelectorAll<HTMLElement>('.spot'), root.querySelectorAll('.hollow')];
  const glides: string[] = [];
  // The order in which the rules will lay them aside, so that nothing shifts at the next throw.
  [...picked]
    .sort((a, b) => last!.thrown[a]! - last!.thrown[b]! || a - b)
    .forEach((place, at) => (glides[place] = glide(spots[place]!.parentElement!, hollows[last!.aside.length + at]!)));
  spots.forEach((spot, place) => {
    spot.setAttribute('aria-pressed', String(place in glides));
    spot.style.transform = glides[place] ?? '';
  });
}

/** The felt and the scoring area. `onTap` is given only while a person may choose. */
export function diceView(
  state: ThrowSixState,
  looks: Looks | undefined,
  picked: Picked,
  still: boolean,
  onTap?: (place: number) => void,
): TemplateResult {
  const [{ last }, moment] = [state, momentOf(state)];
  const [aside, loadedAside] = [last?.aside ?? [], loadedIn(state, 'aside')];
  const asideAt = (place: number): unknown => hollow(aside[place], loadedAside?.[place], looks);
  const ended = last && last.result !== 'thrown';
  const label = !ended ? m.trayThisTurn() : last.result === 'bust' ? m.trayLost() : m.trayScored();
  return html`<div
    class="dice ${last?.result ?? ''}"
    data-moment=${moment?.kind ?? nothing}
    role="group"
    aria-label=${m.diceLabel()}
  >
    <div class="tray">
      <p>
        ${state.seats.length > 2 ? `${label}${dot()}${m.trayTarget({ target: state.target })}` : label}
        <b>${number(ended ? last.points : turnPoints(state, picked))}</b>
      </p>
    </div>
    <div class="hollows">${PLACES.map((place) => asideAt(place))}</div>
    <div class="throw">
      ${last ? '' : PLACES.map((place) => html`<span class="place waiting" ${cssVars(spotOf(place, DICE))}>${die(place + 1)}</span>`)}
      ${thrownDice(state, looks, picked, still, onTap)}
    </div>
    ${keyed(state, moment && stamp(state, moment))}
  </div>`;
}
