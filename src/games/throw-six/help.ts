import { html, type TemplateResult } from 'lit';
import { number } from '../../ui/words/format.js';
import { diceRow } from '../../ui/widgets/die.js';
import { helpKeys, helpSteps } from '../../ui/widgets/help.js';
import { facesKept } from './logic/rules.js';
import { scoreKeep } from './logic/scoring.js';

const EXAMPLES = ['1', '5', '222', '666', '111', '3333', '33333', '333333', '12345', '23456', '123456'].map(facesKept);

export function help(): TemplateResult {
  return html`${helpSteps([
      {
        picture: diceRow([1, 5]),
        text: 'Throw six dice, then tap at least one that scores to set it aside. Tap it again to take it back.',
      },
      {
        picture: '+350',
        text: 'Stand to bank the turn’s points, or throw the rest for more. The first to the target wins.',
      },
      {
        picture: diceRow([2, 4, 6]),
        text: 'A throw in which nothing scores is a bust, and the turn’s points are lost.',
      },
    ])}
    <h3>What scores</h3>
    <p>
      Three of a kind is 100 times the face, but three 1s are 1,000. Each further die doubles it. Dice combine only
      within one throw. A pair earns no bonus, but its 1s or 5s still score.
    </p>
    <table class="help-table">
      ${EXAMPLES.map(
        (faces) =>
          html`<tr>
            <th scope="row">${diceRow(faces)}</th>
            <td><b>${number(scoreKeep(faces)!)}</b></td>
          </tr>`,
      )}
    </table>
    <h3>When all six have scored</h3>
    <p>Under classic rules the turn is banked. Under tavern rules you may stand, or risk it and throw all six again.</p>
    ${helpKeys([
      ['T', 'Throw, or skip the computer’s turn'],
      ['S', 'Stand'],
      ['1 to 6', 'Set aside that face, or take one back'],
      ['A', 'Set aside all that score'],
      ['Backspace', 'Take them all back'],
      ['C', 'Turn the coach on or off'],
      ['H', 'Open this page'],
    ])}`;
}
