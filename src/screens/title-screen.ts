import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { cardOf } from '../games/catalogue.js';
import type { GameCard } from '../games/game.js';
import { cssVars } from '../ui/css-vars.js';
import { define } from '../ui/define.js';
import { FORWARD, icon } from '../ui/parts.js';
import { backdropStyles } from './backdrop.js';
import { Screen } from './screen.js';
import { dailiesOf, todayStrip, todayStyles, type Dailies } from './today.js';

export class TitleScreen extends Screen {
  static override styles = [
    Screen.styles,
    backdropStyles,
    todayStyles,
    css`
      .scroll {
        background:
          radial-gradient(ellipse at 50% 0, light-dark(#fff9, #fff1), #0000 60%),
          repeating-linear-gradient(90deg, #0000 0 27px, #a0703510 0 30px, #0000 0 34px, #a0703510 0 35px);
      }
      .hall {
        gap: clamp(10px, 2.2cqh, 26px);
        width: min(100%, 64em);
        margin: auto;
        padding: clamp(10px, 2cqh, 24px) 14px;
      }
      header {
        text-align: center;
      }
      h1 {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 0.4em;
        font-size: clamp(2em, 10cqmin, 4.4em);
        letter-spacing: -0.01em;
      }
      h1::before,
      h1::after {
        content: '';
        flex: 0 1 1.3em;
        height: 0.22em;
        background: #b9892c;
        clip-path: polygon(0 50%, 78% 38%, 89% 0, 100% 50%, 89% 100%, 78% 62%);
      }
      h1::after {
        scale: -1 1;
      }
      header p {
        font: italic 1em var(--display);
        color: var(--soft);
      }
      .cards {
        display: grid;
        gap: clamp(10px, 1.8cqh, 20px) 18px;
      }
      .card {
        --ring: var(--ink);
        position: relative;
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0.2em 0.7em;
        width: 100%;
        height: 100%;
        padding: clamp(8px, 1.6cqh, 16px) 12px;
        border: 1px solid #0005;
        border-radius: 18px;
        text-align: left;
        text-decoration: none;
        box-shadow:
          0 3px 0 #0006,
          0 8px 18px #0003;
        transition: translate calc(var(--beat) * 0.15);
      }
      .card::after {
        content: '';
        position: absolute;
        inset: 5px;
        border: 1px solid #f2c55c66;
        border-radius: 13px;
      }
      .card:hover {
        translate: 0 -2px;
      }
      .art {
        flex: none;
        display: grid;
        width: clamp(88px, 14.5cqh, 136px);
      }
      .words {
        flex: 1 1 5em;
        display: grid;
        gap: 0.25em;
        font-size: 0.9em;
      }
      .words b {
        font: 700 clamp(1.25em, 6cqmin, 1.65em) / 1.1 var(--display);
      }
      .words strong {
        color: var(--gold);
      }
      nav {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 0 1.2em;
      }
      nav .tool {
        font-size: 0.9em;
        text-decoration: underline;
        text-underline-offset: 3px;
      }
      nav .tool:hover {
        border-color: transparent;
      }
      @container frame (min-width: 44em) or ((min-width: 34em) and (max-height: 30em)) {
        .cards {
          grid-auto-flow: column;
          grid-auto-columns: minmax(0, 1fr);
        }
        .card {
          flex-flow: column;
          gap: 1.6cqh;
          padding-block: 3.6cqh;
          text-align: center;
        }
        .art {
          width: min(82%, 30cqh);
        }
        .words {
          flex-basis: auto;
          align-content: start;
        }
        .card > .icon {
          display: none;
        }
      }
    `,
  ];

  @state() private glances: Record<string, { text: string; art?: unknown }> = {};
  @state() private dailies?: Dailies;

  get heading(): string {
    return 'Parlour';
  }

  protected override async load(): Promise<void> {
    const { games, store, site } = this.venue;
    const [dailies, ...onTables] = await Promise.all([
      site && dailiesOf(store),
      ...games.map((id) => store.onTable(id)),
    ]);
    const unfinished = onTables.flatMap((game) => (game && game.endedAt === undefined ? [game] : []));
    this.dailies = dailies;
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
