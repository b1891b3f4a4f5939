import { html, type TemplateResult } from 'lit';
import { cardOf } from '../../../games/catalogue.js';
import type { GameCard } from '../../../games/game.js';
import { isUnfinished } from '../../../storage/stored-game.js';
import { afterPaint } from '../../../ui/after-paint.js';
import { define } from '../../../ui/define.js';
import { FORWARD, icon } from '../../../ui/widgets/parts.js';
import { backdropStyles, clothOf } from '../../shell/backdrop.js';
import { Live } from '../../shell/stored/live.js';
import type { Glance } from './glance.js';
import { LatePictures } from '../../shell/late-pictures.js';
import { NewDay } from '../daily/new-day.js';
import { Screen } from '../../shell/screen.js';
import { titleStyles } from './title-styles.js';
import { dailiesOf, todayStrip, todayStyles } from '../daily/today.js';

export class TitleScreen extends Screen {
  static override styles = [Screen.styles, backdropStyles, todayStyles, titleStyles];

  #pictures = new LatePictures(this);
  /** Every control is the same whatever the player's games are, so the screen does not wait for the database. */
  #glances = new Live(this, ['playing', 'history'], async () => {
    await afterPaint();
    return Promise.all(this.shell.games.map((id) => this.#readGlance(id).catch((error) => void console.warn(error))));
  });
  #dailies = new Live(this, ['playing', 'history'], async (store) => {
    // Last, since the streak reads every daily game that was ever played.
    await this.#glances.catchUp();
    return this.shell.site && dailiesOf(store);
  });

  constructor() {
    super();
    this.addController(new NewDay(() => void this.#dailies.run()));
  }

  get heading(): string {
    return 'Parlour';
  }

  async #readGlance(id: string): Promise<Glance | undefined> {
    const game = await this.store.inSlot(id);
    return game && isUnfinished(game) ? (await import('./glance.js')).glanceAt(game, this.store) : undefined;
  }

  #renderCard({ id, name, tagline, emblem }: GameCard, glance?: Glance): TemplateResult {
    const content = html`<span class="art">${this.#pictures.show(glance?.art ?? emblem)}</span>
      <span class="words"
        ><b>${name}</b> <span>${glance ? html`<strong>In progress:</strong> ${glance.text}` : tagline}</span></span
      >
      ${icon(FORWARD)}`;
    return html`<li ${clothOf(id)}>${this.link({ screen: 'menu', game: id }, 'card backdrop', content)}</li>`;
  }

  protected renderScreen(): TemplateResult {
    const { games, site } = this.shell;
    return html`<div class="scroll">
      <div class="hall stack">
        <header>
          <h1 tabindex="-1">Parlour</h1>
          <p>Pull up a chair and pick a game</p>
        </header>
        <ul class="cards">
          ${games.map((id, at) => this.#renderCard(cardOf(id), this.#glances.value?.[at]))}
        </ul>
        ${site && todayStrip(this.#dailies.value, (...link) => this.link(...link))}
        ${
          site &&
          html`<div>
            <nav aria-label="More">
              ${this.link({ screen: 'settings' }, 'tool', 'Settings')}
              ${this.link({ screen: 'practice' }, 'tool practice', 'Practice')}
              ${this.link({ screen: 'score-pad' }, 'tool', 'Score pad')}
              ${this.link({ screen: 'lists' }, 'tool', 'Word lists')}
              ${this.link({ screen: 'open' }, 'tool', 'Open a link')}
              ${this.link({ screen: 'embed' }, 'tool embed', 'Embed')}
            </nav>
            ${site.status()}
          </div>`
        }
      </div>
    </div>`;
  }
}

define('parlour-title-screen', TitleScreen);
