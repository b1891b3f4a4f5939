/** The dice of a throw as their faces are tapped in, and the keys for those. */
import { html, nothing, type TemplateResult } from 'lit';
import type { DiceInUse } from '../../../games/throw-six/advice.js';
import { facesOf, hasLoaded, hasWild, type DiceSet } from '../../../games/throw-six/logic/loaded.js';
import type { Picked } from '../../../games/throw-six/logic/picking.js';
import { FACES, WILD } from '../../../games/throw-six/logic/scoring.js';
import { cssVars } from '../../../ui/css-vars.js';
import { die, nameFace } from '../../../ui/widgets/die.js';
import * as m from '../../../text/areas/companion.js';
import { chooseDie, enterFace, nextDie, type Change, type Position } from './position.js';

export interface ThrowView extends DiceInUse {
  position: Position;
  set: DiceSet;
  change(change: Change): void;
}

/** Those that the best play keeps are ringed. */
export function thrownDice({ position, set, lookOf, nameOf, change }: ThrowView, best: Picked): TemplateResult {
  const slot = (place: number, at: number): TemplateResult => {
    const [face, look] = [position.faces[at]!, lookOf(set[place]!)];
    const name = hasLoaded(set) ? nameOf(set[place]!) : m.numberedDie({ place: at + 1 });
    return html`<button
      class="lying ${best.includes(at) ? 'kept' : ''}"
      aria-label=${face === null ? m.blankDieLabel({ die: name }) : m.thrownDieLabel({ die: name, face: nameFace(face) })}
      aria-current=${at === nextDie(position) ? 'true' : nothing}
      @click=${() => change(chooseDie(at))}
    >
      ${face === null ? html`<span class="blank" data-mark=${m.unknownFaceMark()} ${cssVars({ die: look?.body, pip: look?.ink })}></span>` : die(face, look)}
      ${hasLoaded(set) ? html`<small>${name}</small>` : ''}
    </button>`;
  };
  return html`<div class="throw" role="group" aria-label=${m.throwLabel()}>${position.places.map(slot)}</div>`;
}

/** They look like the die that is next, and have only its faces. */
export function faceKeys({ position, set, lookOf, change }: ThrowView): TemplateResult {
  const next = set[position.places[nextDie(position)]!]!;
  const key = (face: number): TemplateResult =>
    html`<button
      class="button ${face === WILD ? 'wild' : ''}"
      data-repeats
      aria-label=${face === WILD ? m.threwWildLabel() : m.threwFaceLabel({ face })}
      aria-disabled=${!facesOf(next).includes(face)}
      @click=${() => change(enterFace(face))}
    >
      ${die(face, lookOf(next))}
    </button>`;
  return html`<div class="faces">${FACES.map(key)} ${set.some(hasWild) ? key(WILD) : ''}</div>`;
}
