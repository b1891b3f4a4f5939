/** What a player is told of a table before they sit down. */
import { css, html, type TemplateResult } from 'lit';
import { CAST } from '../../../games/regulars/cast.js';
import { lineOf, strengthOf } from '../../../games/regulars/choice.js';
import { nameDie, nameSet } from '../../../games/throw-six/bag/names.js';
import type { DiceSet, Die } from '../../../games/throw-six/logic/loaded.js';
import { PRESET_WORDS } from '../../../games/throw-six/text/rule-names.js';
import { looksFor } from '../../../games/throw-six/view/looks.js';
import { rack } from '../../../games/throw-six/view/rack.js';
import * as m from '../../../text/areas/ladder.js';
import { REGULAR_NAMES } from '../../../text/seats.js';
import { setsAt } from './deal.js';
import { tablePicture } from './house.js';
import { starList, type Stars } from './stars.js';
import { TABLES, type Table } from './tables.js';

export const namePrize = (die: Die): string => nameDie(die, []);

function gameInWords(table: Table): string {
  if (table.game === 'hangman') return m.gameHangman();
  if (table.game === 'twenty-three') return m.gameDuel();
  return m.gameThrowSix({ rules: PRESET_WORDS[table.rules].label, target: table.target });
}

function opponentInWords({ opponent, game }: Table): unknown {
  if (!opponent || game === 'hangman') return '';
  const contest = game === 'twenty-three' ? 'duel' : 'throwSix';
  return html`<p class="soft regular">
    <b>${CAST[opponent].title}</b> ${lineOf(opponent, contest)} <i>${strengthOf(opponent, contest)}</i>
  </p>`;
}

function diceOnView(table: Table, bag: readonly Die[], hasWon: boolean): unknown {
  const sets = setsAt(table, bag);
  if (!sets || table.game !== 'throw-six') return '';
  const lookOf = looksFor(sets, namePrize);
  const side = (name: string, set: DiceSet): TemplateResult =>
    html`<div title=${nameSet(set, [])}><span class="soft">${name}</span>${rack(set, lookOf)}</div>`;
  return html`<div class="sets">${side(m.yourBag(), sets[0])} ${side(REGULAR_NAMES[table.opponent], sets[1])}</div>
    ${table.prize && !hasWon ? html`<p class="prize">${m.prizeOffered({ dieName: namePrize(table.prize) })}</p>` : ''}`;
}

/** The regular's own card comes last, since a small screen may have to scroll to it. */
export function aboutTable(table: Table, bag: readonly Die[], stars: Stars, best?: number): TemplateResult {
  const terms = table.game === 'hangman' ? m.termsHangman() : m.termsDice();
  return html`<div class="who">
      ${tablePicture(table)}
      <div>
        <h2>${m.cardHeading({ place: TABLES.indexOf(table) + 1, name: table.name })}</h2>
        <p class="soft">${gameInWords(table)}</p>
      </div>
    </div>
    <p class="tip">${table.tip}</p>
    ${diceOnView(table, bag, !!stars[0])}
    <div>
      ${starList(table, stars)}
      <p class="soft terms">${terms} ${best === undefined ? '' : m.bestAccuracy({ accuracy: best })}</p>
    </div>
    ${opponentInWords(table)}`;
}

export const tableCardStyles = css`
  .who {
    --portrait: clamp(40px, 7cqh, 84px);
    display: flex;
    align-items: center;
    gap: 0.7em;
  }
  .who h2 {
    font-size: clamp(1.05em, 2.6cqh, 1.5em);
    font-variant-numeric: lining-nums;
  }
  .tip,
  .terms,
  .regular,
  .prize {
    line-height: 1.25;
  }
  .regular b {
    margin-inline-end: 0.3em;
    color: var(--ink);
  }
  .sets {
    --size: clamp(17px, min(5cqw, 4cqh), 24px);
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 4px;
    padding-bottom: 3px;
  }
  .prize {
    font-weight: 600;
    color: var(--good);
  }
`;
