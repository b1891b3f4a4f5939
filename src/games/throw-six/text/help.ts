import { html, type TemplateResult } from 'lit';
import { diceRow } from '../../../ui/widgets/die.js';
import { helpKeys, helpSteps } from '../../../ui/widgets/help.js';
import { capitalise, number } from '../../../text/format.js';
import { PATTERN_NAMES } from './dice-names.js';
import { houseLines } from './house-words.js';
import type { HouseRules } from '../logic/house-rules.js';
import { hasWild, type Die, type Sets } from '../logic/loaded.js';
import { facesKept } from '../logic/plays.js';
import { pointsFor } from '../logic/scoring.js';
import { looksFor } from '../view/looks.js';
import { oddsList } from '../view/rack.js';

const ALIKE = ['1', '5', '222', '666', '111', '3333', '33333', '333333'];
const STRAIGHTS = ['12345', '23456', '123456'];
export const PATTERNS = { threePairs: '223344', fourAndPair: '222266', twoTriplets: '222333', nothing: '223466' };

const ALL_SIX = {
  bank: 'you stand.',
  choose: 'you may stand, or risk it and throw all six again.',
  throw: 'you must throw all six again.',
};

/** An example of each thing that scores under these rules. */
export function scoringTable(rules: HouseRules): TemplateResult {
  const row = (example: string, name = ''): unknown => {
    const points = pointsFor(rules, facesKept(example));
    return (
      points &&
      html`<tr>
        <th scope="row">${diceRow(facesKept(example))} <small>${capitalise(name)}</small></th>
        <td><b>${number(points)}</b></td>
      </tr>`
    );
  };
  const patterns = (Object.keys(PATTERNS) as (keyof typeof PATTERNS)[]).filter((kind) => rules[kind] > 0);
  return html`<table class="help-table">
    ${[...ALIKE, ...STRAIGHTS].map((example) => row(example))}
    ${patterns.map((kind) => row(PATTERNS[kind], PATTERN_NAMES[kind]))}
  </table>`;
}

export function turnRules(rules: HouseRules): TemplateResult {
  const { allSix, lastRound } = rules;
  return html`<p>
    When all six dice have scored, ${ALL_SIX[allSix]} ${houseLines(rules)}
    ${lastRound ? '' : 'The first to reach the target wins.'}
  </p>`;
}

function loadedHelp(sets: Sets, nameDie?: (die: Die) => string): TemplateResult {
  return html`<h3>Loaded dice</h3>
    <p>
      Each player throws their own six, and some favour certain faces. When two dice show the same face, it often pays
      to keep the worse die and throw the better one again.
    </p>
    ${oddsList(sets, looksFor(sets, nameDie))}
    ${sets.flat().some(hasWild) ? html`<p>The jester’s cap is wild. It stands for any face in a combination of three dice or more, and never scores alone. Its key is W.</p>` : ''}`;
}

export function help(rules: HouseRules, sets?: Sets, nameDie?: (die: Die) => string): TemplateResult {
  return html`${helpSteps([
      {
        picture: diceRow([1, 5]),
        text: 'Throw six dice, then tap at least one that scores to set it aside. Tap it again to take it back.',
      },
      { picture: '+350', text: 'Stand to add the turn’s points to your score, or throw the rest for more.' },
      {
        picture: diceRow([2, 4, 6]),
        text: 'A throw in which nothing scores is a bust, and the turn’s points are lost.',
      },
    ])}
    ${sets && loadedHelp(sets, nameDie)}
    <h3>These rules</h3>
    ${turnRules(rules)}
    <h3>What scores</h3>
    <p>
      Three 2s to 6s are 100 times the face. ${rules.moreOfAKind === 'double' ? 'Each further die doubles it.' : ''}
      Dice combine only within one throw, and count in the way that scores most.
    </p>
    ${scoringTable(rules)}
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
