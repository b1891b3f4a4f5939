import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { cardOf } from '../games/catalogue.js';
import type { GameCard } from '../games/game.js';
import { dailyGames } from '../storage/history.js';
import { isUnfinished, localDate } from '../storage/stored-game.js';
import { afterPaint } from '../ui/after-paint.js';
import { cssVars } from '../ui/css-vars.js';
import { define } from '../ui/define.js';
import { FORWARD, icon } from '../ui/parts.js';
import { backdropStyles } from './backdrop.js';
import { Screen } from './screen.js';
import { titleStyles } from './title-styles.js';
import { dailiesOf, todayStrip, todayStyles, type Dailies } from './today.js';

export class TitleScreen extends Screen {
  static override styles = [Screen.styles, backdropStyles, todayStyles, titleStyles];

  @state() private glances: Record<string, { text: string; art?: unknown }> = {};
  @state() private dailies?: Dailies;

  get heading(): string {
    return 'Parlour';
  }

  protected override async load(): Promise<void> {
    const { games, store, site } = this.venue;
    const today = localDate();
    const [todays, ...onTables] = await Promise.all([
      site && dailyGames(store, today),
      ...games.map((id) => store.onTable(id)),
    ]);
    const unfinished = onTables.flatMap((game) => (game && isUnfinished(game) ? [game] : []));
    this.dailies = todays && { today, games: todays, streak: this.dailies?.streak };
    // The streak needs every daily game, so the screen does not wait for it.
    if (site) void afterPaint().then(async () => (this.dailies = await dailiesOf(store)));
    this.glances = {};
    // The games' own code is needed for this, so the cards do not wait for it.
    for (const game of unfinished) {
      import('./glance.js')
        .then(({ glanceAt }) => glanceAt(game, store))
        .then((glance) => glance && (this.glances = { ...this.glances, [game.record.game]: glance }))
        .catch(console.warn);
    }
  }

  #renderCard({ id, name, tagline, emblem, accent }: GameCard): TemplateResult {
    const glance = this.glances[id];
    const content = html`<span class="art">${glance?.art ?? emblem}</span>
      <span class="words"
        ><b>${name}</b> <span>${glance ? html`<strong>In progress:</strong> ${glance.text}` : tagline}</span></span
      >
      ${icon(FORWARD)}`;
    return html`<li ${cssVars({ 'game-accent': accent })}>
      ${this.link({ screen: 'menu', game: id }, `card backdrop ${id}`, content)}
    </li>`;
  }

  protected renderScreen(): TemplateResult {
    const { games, site } = this.venue;
    return html`<div class="scroll">
      <div class="hall stack">
        <header>
          <h1 tabindex="-1">Parlour</h1>
          <p>Pull up a chair and pick a game</p>
        </header>
        <ul class="cards">
          ${games.map((id) => this.#renderCard(cardOf(id)))}
        </ul>
        ${this.dailies && todayStrip(this.dailies, (...link) => this.link(...link))}
        ${
          site &&
          html`<div>
            <nav aria-label="More">
              ${this.link({ screen: 'settings' }, 'tool', 'Settings')}
              ${this.link({ screen: 'lists' }, 'tool', 'Word lists')} ${this.link({ screen: 'embed' }, 'tool', 'Embed')}
            </nav>
            ${site.status()}
          </div>`
        }
      </div>
    </div>`;
  }
}

define('parlour-title-screen', TitleScreen);
