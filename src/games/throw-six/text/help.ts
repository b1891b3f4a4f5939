import { html, type TemplateResult } from 'lit';
import { diceRow } from '../../../ui/widgets/die.js';
import { helpKeys, helpSteps } from '../../../ui/widgets/help.js';
import * as m from '../../../text/areas/throw-six.js';
import { capitalise, number } from '../../../text/format.js';
import { PATTERN_NAMES } from './dice-names.js';
import { houseLines } from './house-words.js';
import type { HouseRules } from '../logic/house-rules.js';
import { facesKept } from '../logic/plays.js';
import { pointsFor } from '../logic/scoring.js';

const ALIKE = ['1', '5', '222', '666', '111', '3333', '33333', '333333'];
const STRAIGHTS = ['12345', '23456', '123456'];
export const PATTERNS = { threePairs: '223344', fourAndPair: '222266', twoTriplets: '222333', nothing: '223466' };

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
  return html`<p>${m.ruleAllSix({ allSix })} ${houseLines(rules)} ${lastRound ? '' : m.ruleFirstWins()}</p>`;
}

/** `loaded` is the part about loaded dice, in a game that has them. */
export function help(rules: HouseRules, loaded?: TemplateResult): TemplateResult {
  return html`${helpSteps([
      {
        picture: diceRow([1, 5]),
        text: m.helpStepThrow(),
      },
      { picture: html`<span dir="ltr">+${number(350)}</span>`, text: m.helpStepStand() },
      {
        picture: diceRow([2, 4, 6]),
        text: m.helpStepBust(),
      },
    ])}
    ${loaded}
    <h3>${m.helpRulesHeading()}</h3>
    ${turnRules(rules)}
    <h3>${m.helpScoringHeading()}</h3>
    <p>${m.helpTriples()} ${rules.moreOfAKind === 'double' ? m.helpDoubles() : ''} ${m.helpCombining()}</p>
    ${scoringTable(rules)}
    ${helpKeys([
      ['T', m.keyThrow()],
      ['S', m.standButton()],
      [m.keyNameDigits(), m.keyFace()],
      ['A', m.keyAll()],
      [m.keyNameBackspace(), m.keyTakeBack()],
      ['C', m.keyCoach()],
      ['H', m.keyHelp()],
    ])}`;
}
