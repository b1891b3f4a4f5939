import { css, html, type TemplateResult } from 'lit';
import type { GameRecord } from '../../../core/record.js';
import { compareResults, type Result } from '../../../core/results.js';
import type { Game } from '../../../games/game.js';
import { seatOf } from '../../../storage/rival.js';
import type { Store } from '../../../storage/store.js';
import { rivalsOf, type StoredGame } from '../../../storage/stored-game.js';
import * as m from '../../../text/areas/play.js';
import { seatName } from '../../../text/seats.js';
import { accuracy } from '../review/accuracy.js';
import { resultInWords, resultOf } from './challenge.js';

const nameOf = ({ seats }: GameRecord, { seat, initials }: Result): string =>
  initials ? seatName(seats, seat) : m.unnamedFriend();

function verdictOn({ scoring }: Game, [best, second, third]: Result[], bestName?: string): string {
  if (compareResults(scoring, best!, second!) === 0) return third ? m.verdictTieForFirst() : m.verdictTie();
  if (third) return bestName ? m.verdictOtherBest({ name: bestName }) : m.verdictYouBest();
  return bestName ? m.verdictOtherBetter({ name: bestName }) : m.verdictYouBetter();
}

/** What put one result above another. A win above anything else needs no reason. */
export function reasonFor({ scoring, labels }: Game, better: Result, worse: Result): string | undefined {
  const theirs = scoring.standing(worse);
  const place = scoring.standing(better).findIndex((value, at) => value !== theirs[at]);
  if (place < 0 || (better.outcome === 'won' && worse.outcome !== 'won')) return undefined;
  const byOutcome = worse.outcome === 'ended' ? m.reasonEndedEarly() : m.reasonDraw();
  return labels.tieBreaks(better)[place] ?? byOutcome;
}

/** An ended game beside those that it was challenged with, and who did better. */
export function comparison(game: Game, stored: StoredGame, store: Store): TemplateResult {
  const rivals = rivalsOf(stored);
  const mine = stored.results.find(({ seat }) => seat === seatOf(rivals[0]!)) ?? stored.results[0]!;
  const theirs = rivals.map((rival) => resultOf(game, rival));
  const names = new Map(theirs.map((result, at) => [result, nameOf(rivals[at]!, result)]));
  const ranked = [mine, ...theirs].sort((a, b) => compareResults(game.scoring, a, b));
  const [best, second] = ranked as [Result, Result];
  const reason = reasonFor(game, best, best === mine ? second : mine);
  return html`<table class="comparison">
    <caption>
      ${verdictOn(game, ranked, names.get(best))} ${reason && html`<small>${reason}</small>`}
    </caption>
    ${[mine, ...theirs].map(
      (result, at) =>
        html`<tr>
          <th scope="row">
            ${names.get(result) ?? m.comparisonYou({ name: seatName(stored.record.seats, mine.seat) })}
          </th>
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
  .comparison caption small {
    display: block;
    font: 400 0.72em var(--parlour-font, system-ui, sans-serif);
  }
  .comparison :is(th, td) {
    padding: 0.35em 4px;
    border: solid color-mix(in srgb, currentColor 25%, transparent);
    border-width: 1px 0;
    font-size: 0.9em;
    text-align: start;
  }
  .comparison parlour-accuracy {
    display: block;
  }

  .comparison th {
    white-space: nowrap;
  }
`;
