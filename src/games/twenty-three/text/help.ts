import { html, type TemplateResult } from 'lit';
import * as m from '../../../text/areas/twenty-three.js';
import { number } from '../../../text/format.js';
import { diceRow } from '../../../ui/widgets/die.js';
import { helpKeys, helpSteps } from '../../../ui/widgets/help.js';
import { GOAL } from '../logic/rules.js';

export function help(): TemplateResult {
  return html`${helpSteps([
      { picture: diceRow([6, 2, 4]), text: m.helpThrow() },
      { picture: `= ${number(GOAL)}`, text: m.helpWin() },
      { picture: html`<s>${number(GOAL + 1)}</s>`, text: m.helpOver() },
    ])}
    <h3>${m.helpDuelHeading()}</h3>
    <p>${m.helpDuel()}</p>
    ${helpKeys([
      ['1 2 3', m.helpKeyDice()],
      ['E', m.endButton()],
      ['S', m.helpKeyStand()],
      ['C', m.helpKeyCoach()],
      ['H', m.helpKeyHelp()],
    ])}`;
}
