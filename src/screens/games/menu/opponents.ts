/** Choosing who to play: a few on the menu itself, and everyone's card one tap further in. */
import { css, html, type TemplateResult } from 'lit';
import type { Field, Option } from '../../../games/fields.js';
import { portraitStyles } from '../../../games/regulars/portrait.js';
import { field } from '../../../ui/widgets/fields.js';
import * as m from '../../../text/areas/menus.js';

type Choose = (value: string) => void;

/** A regular that is not usually on the menu takes the place of the first one that is. */
function onMenu({ options, onMenu: usual }: Field, chosen: string): Option[] {
  const shown = options.filter(({ value }) => usual?.includes(value) ?? true);
  const [own, first] = [options.find(({ value }) => value === chosen)!, shown.findIndex(({ card }) => card)];
  return shown.includes(own) ? shown : shown.with(first, own);
}

export function opponentRow(opponent: Field, chosen: string, choose: Choose, showAll: () => void): TemplateResult {
  const options = onMenu(opponent, chosen).map(({ value, label, card, picture }) => ({
    value,
    label: card?.name ?? label,
    aside: card?.trait,
    picture,
  }));
  // Radio buttons of one name are one group, and Options has these too.
  return html`<div class="opponents">
    ${field({ ...opponent, name: 'on-menu', options }, chosen, choose)}
    ${opponent.onMenu && html`<button class="tool" aria-label=${m.moreOpponentsLabel()} @click=${showAll}>${m.moreOpponentsButton()}</button>`}
  </div>`;
}

export function opponentCards(opponent: Field, chosen: string, choose: Choose): TemplateResult {
  const options = opponent.options.flatMap(({ card, ...option }) =>
    card ? { ...option, label: card.title, aside: card.note } : [],
  );
  return html`<div class="regulars">${field({ ...opponent, control: 'cards', options }, chosen, choose)}</div>`;
}

export const opponentStyles = css`
  ${portraitStyles}
  .segments .portrait {
    --portrait: clamp(22px, 7.5cqh - 20px, 52px);
    margin: 3px 0 1px;
  }
  .opponents {
    display: flex;
  }
  .opponents .field {
    flex: 1;
  }
  .opponents .segments label {
    align-content: center;
  }
  /* In bold, a long label would wrap when it is chosen, and move Play. */
  .opponents .segments label:has(.portrait):not(:has(small)) {
    padding: 0 8px 2px;
    font-weight: 400;
  }
  .opponents small {
    margin-bottom: 1px;
    font-size: 0.85em;
    font-weight: 400;
  }
  .opponents .tool {
    font-size: min(0.85em, 3.7cqw);
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  .regulars legend {
    position: absolute;
    clip-path: inset(50%);
  }
  .regulars .segments.cards label {
    flex-basis: 16em;
    align-content: center;
    min-height: 76px;
    padding-inline-start: 72px;
  }
  .regulars .portrait {
    --portrait: 56px;
    position: absolute;
    inset-inline-start: 8px;
    margin: 0;
  }
  .regulars small {
    font-size: 0.9em;
    line-height: 1.25;
  }
  .regulars small + small {
    font-style: italic;
  }
`;
