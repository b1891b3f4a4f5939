import { html, type TemplateResult } from 'lit';
import { cardOf } from '../../../games/catalogue.js';
import type { GameCard } from '../../../games/game.js';
import { playersIn } from '../../../storage/players/players.js';
import { localDate } from '../../../storage/stored-game.js';
import { withText } from '../../../text/messages.js';
import * as m from '../../../text/areas/home.js';
import { define } from '../../../ui/define.js';
import { FORWARD, icon, RUNGS } from '../../../ui/widgets/icons.js';
import { backdropStyles, clothOf } from '../../shell/backdrop.js';
import { LatePictures } from '../../shell/late-pictures.js';
import { NewDay } from '../../shell/new-day.js';
import { PLAYER_TOPICS } from '../../shell/players/lineup.js';
import { whoIsPlaying } from '../../shell/players/player-row.js';
import { Screen } from '../../shell/screen.js';
import { Live } from '../../shell/stored/live.js';
import { todayStrip, todayStyles } from '../daily/today.js';
import { titleStyles } from './title-styles.js';
import type { Unfinished } from './unfinished.js';

const TOPICS = ['playing', 'history', 'saved', ...PLAYER_TOPICS] as const;

export class TitleScreen extends Screen {
  static override styles = [Screen.styles, backdropStyles, todayStyles, titleStyles];

  #pictures = new LatePictures(this);
  /** The games can be chosen whatever is stored, so the screen does not wait for the database. */
  #players = new Live(this, PLAYER_TOPICS, playersIn);
  /** What reads a player's things is downloaded once there are some. Without it, the games can still be chosen. */
  #unfinished = new Live(this, TOPICS, async (store) => {
    const reader = (await store.hasData()) && (await withText(import('./unfinished.js')).catch(console.warn));
    return reader ? reader.unfinishedIn(this.shell, await playersIn(store)) : [];
  });
  #dailies = new Live(this, TOPICS, async (store) => {
    // Last, since the streak reads every daily game that was ever played.
    await this.#unfinished.catchUp();
    if (!(await store.has('games'))) return { today: localDate(), games: [], kept: new Set<string>(), streak: 0 };
    const reader = this.shell.site && (await withText(import('../daily/dailies.js')).catch(console.warn));
    return reader ? reader.dailiesOf(store) : undefined;
  });

  #climb = new Live(this, TOPICS, async (store) => {
    const reader =
      this.shell.site &&
      (await store.has('games')) &&
      (await withText(import('../ladder/climb.js')).catch(console.warn));
    return reader ? reader.climbInWords(store) : undefined;
  });

  constructor() {
    super();
    this.addController(new NewDay(() => [this.#unfinished, this.#dailies].forEach((query) => void query.run())));
  }

  get heading(): string {
    return 'Parlour';
  }

  #renderUnfinished = ({ place, game, name, text, art, action = m.resume() }: Unfinished): TemplateResult => {
    const content = html`<span class="glance backdrop" ${clothOf(game)}>${art ?? cardOf(game).emblem}</span>
      <span><b>${name}</b> <span class="soft">${text}</span></span> <strong>${action}</strong>`;
    return html`<li>${this.link(place, 'resume', content)}</li>`;
  };

  #renderCard({ id, name, tagline, emblem }: GameCard): TemplateResult {
    const content = html`<span class="art">${this.#pictures.show(emblem)}</span>
      <span class="words"><b>${name}</b> <span>${tagline}</span></span> ${icon(FORWARD)}`;
    return html`<li ${clothOf(id)}>${this.link({ screen: 'menu', game: id }, 'card backdrop', content)}</li>`;
  }

  #renderLadder(): TemplateResult {
    const content = html`${icon(RUNGS)} <b>${m.ladder()}</b>
      <span class="soft">${this.#climb.value ?? m.ladderLength()}</span> ${icon(FORWARD)}`;
    return this.link({ screen: 'ladder' }, 'ladder', content);
  }

  protected renderScreen(): TemplateResult {
    const [{ games, site }, unfinished = []] = [this.shell, this.#unfinished.value];
    return html`<div class="scroll">
      <div class="hall stack">
        <header>
          <h1 tabindex="-1">Parlour</h1>
          ${whoIsPlaying(this, this.#players.value) || html`<p>${m.titleInvitation()}</p>`}
          ${site && this.link({ screen: 'open' }, 'tool', m.openLink())}
        </header>
        ${
          unfinished.length > 0
            ? html`<ul class="unfinished" aria-label=${m.unfinishedList()}>
                ${unfinished.map(this.#renderUnfinished)}
              </ul>`
            : ''
        }
        <ul class="cards">
          ${games.map((id) => this.#renderCard(cardOf(id)))}
        </ul>
        ${site && [this.#renderLadder(), todayStrip(this.#dailies.value, this), site.status()]}
      </div>
    </div>`;
  }
}

define('parlour-title-screen', TitleScreen);
