import { html, type TemplateResult } from 'lit';
import { diceRow } from '../../../ui/widgets/die.js';
import { helpKeys, helpSteps } from '../../../ui/widgets/help.js';

export function help(): TemplateResult {
  return html`${helpSteps([
      { picture: diceRow([6, 2, 4]), text: 'Each round, throw one, two or three dice. They are added to your total.' },
      { picture: '= 23', text: 'Land on exactly 23 to win. Fewer rounds rank higher, so be bold while it is safe.' },
      { picture: html`<s>24</s>`, text: 'Go over and you score nothing. End game stops early and saves your total.' },
    ])}
    <h3>The Duel</h3>
    <p>
      Two players take turns, with three throws each. On a turn, throw or stand for the rest of the game. 23 wins at
      once and going over loses at once. Otherwise the higher total wins.
    </p>
    ${helpKeys([
      ['1 2 3', 'Throw that many dice'],
      ['E', 'End game'],
      ['S', 'Stand, in a Duel'],
      ['C', 'Turn the coach on or off'],
      ['H', 'Open this page'],
    ])}`;
}
