import { css, html, type TemplateResult } from 'lit';
import { CATALOGUE } from '../../../games/catalogue.js';
import { isBegun, isUnfinished, localDate, type StoredGame } from '../../../storage/stored-game.js';
import * as m from '../../../text/areas/home.js';
import { cssVars } from '../../../ui/css-vars.js';

import type { Screen } from '../../shell/screen.js';
import type { Place } from '../../shell/shell.js';
import type { Dailies } from './dailies.js';

function statusOf(game?: StoredGame): string {
  if (isBegun(game)) return m.resume();
  if (!game || isUnfinished(game)) return m.dailyNotPlayed();
  const { outcome, marks } = game.results[0]!;
  const status = m.dailyOutcome({ outcome });
  return marks.includes('coached') ? m.dailyCoached({ status }) : status;
}

/** One date's three games, each with how it stands once `dailies` has been read, and `more` on one that has ended. */
export function dailyLinks(
  dailies: Dailies | undefined,
  date: string,
  screen: Screen,
  more?: (game: StoredGame) => unknown,
): TemplateResult {
  return html`<ul class="dailies">
    ${CATALOGUE.map(({ id, name, shortName = name, accent }) => {
      const game = dailies?.games.find(({ daily, record }) => daily === date && record.game === id);
      const place: Place = { screen: 'daily', game: id, detail: date };
      const content = html`<span class="unseen">${m.dailySpokenLabel()}</span> <b>${shortName}</b>
        <span>${dailies ? statusOf(game) : '\u00a0'}</span> ${game && !isUnfinished(game) ? more?.(game) : ''}`;
      return html`<li ${cssVars({ stripe: accent })}>
        ${screen.link(place, `daily ${game?.endedAt === undefined ? '' : 'done'}`, content)}
      </li>`;
    })}
  </ul>`;
}

export function streakInWords(streak: number): string {
  return m.streak({ streak });
}

export function todayStrip(dailies: Dailies | undefined, screen: Screen): TemplateResult {
  return html`<section class="today" aria-labelledby="today">
    <div>
      <h2 id="today">${m.todayHeading()}</h2>
      <p class="soft">${dailies?.streak ? streakInWords(dailies.streak) : m.oneAttemptEach()}</p>
    </div>
    ${dailyLinks(dailies, dailies?.today ?? localDate(), screen)}
  </section>`;
}

export const todayStyles = css`
  .today {
    display: grid;
    gap: 4px;
  }
  .today > div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.5em;
    padding: 0 4px;
  }
  .today h2 {
    font-size: clamp(0.95em, 4.6cqw, 1.15em);
  }

  .dailies {
    display: flex;
    flex-wrap: wrap;
    gap: 6px clamp(6px, 3cqw - 12px, 18px);
  }
  .dailies li {
    flex: 1 1 0;
    min-width: fit-content;
  }
  .daily {
    position: relative;
    display: grid;
    align-content: start;
    height: 100%;
    min-height: 44px;
    padding: 0.7em 0.3em 0.45em;
    border: 1px solid var(--line);
    border-radius: 12px;
    font-size: clamp(0.8em, 1.4cqw, 1em);
    text-align: center;
    text-decoration: none;
    background: var(--card);
    box-shadow:
      0 4px 0 var(--stripe) inset,
      0 2px 0 var(--line);
  }
  .daily span {
    color: var(--soft);
  }
  .done span {
    font-weight: 600;
    color: var(--ink);
  }
`;
