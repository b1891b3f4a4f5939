import { css, html, type TemplateResult } from 'lit';
import { streakOf } from '../core/calendar.js';
import { capitalise, count } from '../core/wording.js';
import { CATALOGUE } from '../games/catalogue.js';
import { dailyGames } from '../storage/history.js';
import type { Store } from '../storage/store.js';
import { localDate, type StoredGame } from '../storage/stored-game.js';
import { cssVars } from '../ui/css-vars.js';
import type { Place } from './venue.js';

export interface Dailies {
  today: string;
  games: StoredGame[];
  streak: number;
}

type Link = (place: Place, className: string, content: unknown) => TemplateResult;

/** A game keeps the streak when it was begun on its own date, whenever it ended. */
export function keepsStreak(game: StoredGame): boolean {
  return game.endedAt !== undefined && game.day === game.daily;
}

export async function dailiesOf(store: Store): Promise<Dailies> {
  const games = await dailyGames(store);
  const today = localDate();
  return {
    today,
    games,
    streak: streakOf(
      games.filter(keepsStreak).map((game) => game.day),
      today,
    ),
  };
}

function statusOf(game?: StoredGame): string {
  return !game ? 'Not played' : game.endedAt === undefined ? 'Begun' : capitalise(game.results[0]!.outcome);
}

/** One date's three games, each with how it stands once `dailies` has been read. */
export function dailyLinks(dailies: Dailies | undefined, date: string, link: Link): TemplateResult {
  const today = dailies?.today ?? date;
  return html`<ul class="dailies">
    ${CATALOGUE.map(({ id, name, accent }) => {
      const game = dailies?.games.find(({ daily, record }) => daily === date && record.game === id);
      const place: Place = { screen: 'daily', game: id, detail: date === today ? undefined : date };
      const content = html`<span class="unseen">Daily</span> <b>${name.replace('Three to ', '')}</b>
        <span>${dailies ? statusOf(game) : '\u00a0'}</span>`;
      return html`<li ${cssVars({ stripe: accent })}>
        ${link(place, `daily ${game?.endedAt === undefined ? '' : 'done'}`, content)}
      </li>`;
    })}
  </ul>`;
}

export function streakInWords(streak: number): string {
  return streak > 0 ? `Streak: ${count(streak, 'day')}` : 'No streak yet';
}

export function todayStrip(dailies: Dailies | undefined, link: Link): TemplateResult {
  return html`<section class="today" aria-labelledby="today">
    <div>
      <h2 id="today">Today</h2>
      <p class="soft">${dailies && streakInWords(dailies.streak)}</p>
      ${link({ screen: 'calendar' }, 'tool', 'Calendar')}
    </div>
    ${dailyLinks(dailies, dailies?.today ?? localDate(), link)}
  </section>`;
}

export const todayStyles = css`
  .today {
    width: min(100%, 34em);
    margin: -6px auto;
  }
  .today > div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.7em;
    padding: 0 4px;
  }
  .today h2 {
    font-size: 1.15em;
  }
  .today .tool {
    margin-left: auto;
    font-size: 0.9em;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  .dailies {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .dailies li {
    flex: 1 1 auto;
  }
  .daily {
    position: relative;
    display: grid;
    min-height: 44px;
    padding: 0.7em 0.3em 0.45em;
    border: 1px solid var(--line);
    border-radius: 12px;
    font-size: 0.8em;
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
