import { css, html, type TemplateResult } from 'lit';
import { compareResults, type Result } from '../../core/results.js';
import type { Game } from '../../games/game.js';
import { seatOf } from '../../storage/rival.js';
import type { Store } from '../../storage/store.js';
import { rivalsOf, type StoredGame } from '../../storage/stored-game.js';
import { accuracy } from '../review/accuracy.js';
import { resultInWords, resultOf } from './challenge.js';

const nameOf = ({ initials }: Result): string => initials || 'Your friend';

function verdictOn({ scoring }: Game, mine: Result, theirs: Result[]): string {
  const [best, second] = [mine, ...theirs].sort((a, b) => compareResults(scoring, a, b)) as [Result, Result];
  if (compareResults(scoring, best, second) === 0) return theirs.length > 1 ? 'A tie for first place.' : 'A tie.';
  if (theirs.length > 1) return best === mine ? 'You did best.' : `${nameOf(best)} did best.`;
  return best === mine ? 'You did better.' : `${nameOf(best)} did better.`;
}

/** An ended game beside those that it was challenged with, and who did better. */
export function comparison(game: Game, stored: StoredGame, store: Store): TemplateResult {
  const rivals = rivalsOf(stored);
  const mine = stored.results.find(({ seat }) => seat === seatOf(rivals[0]!)) ?? stored.results[0]!;
  const theirs = rivals.map((rival) => resultOf(game, rival));
  return html`<table class="comparison">
    <caption>
      ${verdictOn(game, mine, theirs)}
    </caption>
    ${[mine, ...theirs].map(
      (result, at) =>
        html`<tr>
          <th scope="row" dir="auto">${result === mine ? `You (${mine.initials})` : nameOf(result)}</th>
          <td>${resultInWords(game, result)} ${accuracy(rivals[at - 1] ?? stored.record, result.seat, store)}</td>
        </tr>`,
    )}
  </table>`;
}

export const comparisonStyles = css`
  .comparison {
    width: 100%;
    border-collapse: collapse;
  }
  .comparison caption {
    padding-bottom: 0.3em;
    font: 700 1.2em var(--display);
    text-align: center;
  }
  .comparison :is(th, td) {
    padding: 0.35em 4px;
    border: solid color-mix(in srgb, currentColor 25%, transparent);
    border-width: 1px 0;
    font-size: 0.9em;
    text-align: left;
  }
  .comparison parlour-accuracy {
    display: block;
  }

  .comparison th {
    white-space: nowrap;
  }
`;
