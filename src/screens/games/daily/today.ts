import { css, html, type TemplateResult } from 'lit';
import { streakOf } from '../../../core/calendar.js';
import { plural } from '../../../ui/words/format.js';
import { dayAndMonth } from '../../../ui/words/dates.js';
import { CATALOGUE, cardOf } from '../../../games/catalogue.js';
import { dailyGames } from '../../../storage/history.js';
import type { Store } from '../../../storage/store.js';
import { isUnfinished, localDate, newestFirst, type StoredGame } from '../../../storage/stored-game.js';
import { cssVars } from '../../../ui/css-vars.js';
import { named } from '../../../ui/words/names.js';
import type { Place } from '../../shell/shell.js';

export interface Dailies {
  today: string;
  games: StoredGame[];
  streak: number;
}

type Link = (place: Place, className: string, content: unknown) => TemplateResult;

/** A game keeps the streak when it was begun on its own date, whenever it ended, unless it was left with no move. */
export function keepsStreak({ endedAt, day, daily, record }: StoredGame): boolean {
  const { nonMoves = [] } = cardOf(record.game) ?? {};
  return endedAt !== undefined && day === daily && record.moves.some((move) => !nonMoves.includes(move));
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
  if (!game) return 'Not played';
  const { initials, outcome, marks } = game.results[0]!;
  if (isUnfinished(game)) return `${named(initials)}: Continue`;
  const status = `${named(initials)} ${{ won: 'won', lost: 'lost', drawn: 'drew', ended: 'stopped' }[outcome]}`;
  return marks.includes('coached') ? `${status}, coached` : status;
}

/** One date's three games, each with how it stands once `dailies` has been read, and `more` on one that has ended. */
export function dailyLinks(
  dailies: Dailies | undefined,
  date: string,
  link: Link,
  more?: (game: StoredGame) => unknown,
): TemplateResult {
  return html`<ul class="dailies">
    ${CATALOGUE.map(({ id, name, shortName = name, accent }) => {
      const game = dailies?.games.find(({ daily, record }) => daily === date && record.game === id);
      const place: Place = { screen: 'daily', game: id, detail: date };
      const content = html`<span class="unseen">Daily</span> <b>${shortName}</b>
        <span>${dailies ? statusOf(game) : '\u00a0'}</span> ${game && !isUnfinished(game) ? more?.(game) : ''}`;
      return html`<li ${cssVars({ stripe: accent })}>
        ${link(place, `daily ${game?.endedAt === undefined ? '' : 'done'}`, content)}
      </li>`;
    })}
  </ul>`;
}

export function streakInWords(streak: number): string {
  return streak > 0 ? plural(streak, 'Streak: # day', 'Streak: # days') : 'No streak yet';
}

/** The way back into the last daily game of an earlier date that was left unfinished. */
function leftOver({ games, today }: Dailies, link: Link): unknown {
  const earlier = games.filter((game) => isUnfinished(game) && game.daily! < today && cardOf(game.record.game));
  const [last] = earlier.sort(newestFirst);
  if (!last) return '';
  const { id, name, shortName = name } = cardOf(last.record.game);
  const label = `Continue ${shortName} from ${dayAndMonth(last.daily!)}`;
  return html`<div>${link({ screen: 'daily', game: id, detail: last.daily }, 'tool', label)}</div>`;
}

export function todayStrip(dailies: Dailies | undefined, link: Link): TemplateResult {
  return html`<section class="today" aria-labelledby="today">
    <div>
      <h2 id="today">Daily games</h2>
      <p class="soft">One attempt each<br />${dailies ? streakInWords(dailies.streak) : '\u00a0'}</p>
      ${link({ screen: 'calendar' }, 'tool', 'Calendar')}
    </div>
    ${dailyLinks(dailies, dailies?.today ?? localDate(), link)} ${dailies && leftOver(dailies, link)}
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
    align-items: center;
    gap: 0 0.5em;
    padding: 0 4px;
  }
  .today h2 {
    font-size: clamp(0.95em, 4.6cqw, 1.15em);
  }

  .today p {
    font-size: 0.75em;
    line-height: 1.2;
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
    align-content: start;
    height: 100%;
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
