/** A set of dice at rest, and their odds. */
import { css, html, nothing, type TemplateResult } from 'lit';
import { groupBy } from '../../../core/group-by.js';
import { die } from '../../../ui/widgets/die.js';
import { helpSteps } from '../../../ui/widgets/help.js';
import { chanceOf, facesOf, hasWild, isLoaded, kindOf, type DiceSet, type Die } from '../logic/loaded.js';
import { WILD } from '../logic/scoring.js';
import { describeDie } from '../text/loaded-names.js';
import type { LookOf } from './looks.js';

/** The side that says most about a die: its wild, or else its likeliest face. */
function faceAtRest(each: Die): number {
  if (!isLoaded(each)) return 5;
  return hasWild(each) ? WILD : facesOf(each).sort((a, b) => chanceOf(each, b) - chanceOf(each, a))[0]!;
}

export const dieAtRest = (each: Die, lookOf: LookOf): TemplateResult => die(faceAtRest(each), lookOf(each));

/** With `hasTips`, one die of each kind can be reached by keyboard, for its odds. */
export function rack(set: DiceSet, lookOf: LookOf, hasTips = false): TemplateResult {
  const stop = (each: Die, place: number): unknown =>
    hasTips && isLoaded(each) && set.map(kindOf).indexOf(kindOf(each)) === place ? 0 : nothing;
  return html`<span class="rack">
    ${set.map((each, place) => {
      const words = describeDie(each, lookOf(each));
      return html`<span role="img" aria-label=${words} data-tip=${words} tabindex=${stop(each, place)}
        >${dieAtRest(each, lookOf)}</span
      >`;
    })}
  </span>`;
}

/** The odds of each kind of loaded die in these sets. */
export function oddsList(sets: readonly DiceSet[], lookOf: LookOf): TemplateResult {
  const dice = [...groupBy(sets.flat().filter(isLoaded), kindOf).values()].map(([each]) => each!);
  return helpSteps(dice.map((each) => ({ picture: dieAtRest(each, lookOf), text: describeDie(each, lookOf(each)) })));
}

export const rackStyles = css`
  .rack {
    display: flex;
    gap: calc(var(--size) * 0.14);
    direction: ltr;
  }
  .rack > span {
    display: flex;
    border-radius: 20%;
  }
`;
