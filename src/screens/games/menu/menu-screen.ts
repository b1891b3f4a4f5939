import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { cardOf } from '../../../games/catalogue.js';
import { unfinishedRuns } from '../../../storage/runs.js';
import { playersIn } from '../../../storage/players/players.js';
import { isUnfinished } from '../../../storage/stored-game.js';
import { withText, worded } from '../../../text/messages.js';
import * as m from '../../../text/areas/home.js';
import { afterPaint } from '../../../ui/after-paint.js';
import { define } from '../../../ui/define.js';
import { savedName } from '../../../text/saved-names.js';
import { backdropStyles, clothOf } from '../../shell/backdrop.js';
import { LatePictures } from '../../shell/late-pictures.js';
import { PLAYER_TOPICS } from '../../shell/players/lineup.js';
import { whoIsPlaying } from '../../shell/players/player-row.js';
import type { MenuPanels } from './menu-panels.js';
import { Screen } from '../../shell/screen.js';
import type { Place } from '../../shell/shell.js';
import { playPlace } from '../play/play-place.js';
import { menuStyles } from './menu-styles.js';

const PANELS = worded({ help: m.howToPlay, scoreboard: m.scoreboard, stats: m.stats });

export class MenuScreen extends Screen {
  static override styles = [Screen.styles, backdropStyles, menuStyles];

  @state() private panels?: MenuPanels;
  #pictures = new LatePictures(this);
  /** Who is playing, and what they can play on: a game and a list. */
  #stored = this.live(['playing', 'history', 'saved', ...PLAYER_TOPICS], async (store) => {
    const [id, players] = [this.place.game!, await playersIn(store)];
    const [inSlot, runs] = await Promise.all([store.allInSlot(id), cardOf(id).hasRuns && unfinishedRuns(store)]);
    return { players, inSlot, run: runs?.find(players.runsOf()) };
  });

  get heading(): string {
    return cardOf(this.place.game!).name;
  }

  override accepts({ screen, game }: Place): boolean {
    return screen === 'menu' && game === this.place.game;
  }

  protected override firstUpdated(): void {
    // The menu is usable first. The game and its panels follow, usually before the first tap.
    this.#loadPanels().catch((error) => this.fail(error));
  }

  async #loadPanels(): Promise<void> {
    await afterPaint();
    const [{ MenuPanels }, { game }] = await Promise.all([
      withText(import('./menu-panels.js')),
      cardOf(this.place.game!).load(),
    ]);
    const panels = new MenuPanels(this, game);
    await this.catchUp();
    this.panels = panels;
    // So that the first game does not wait for its screen.
    withText(import('../play/play-screen.js')).catch(console.warn);
  }

  protected renderScreen(): TemplateResult {
    const [{ shell, panels }, { players, inSlot, run }] = [this, this.#stored.value!];
    const open = inSlot.filter(players.openTo());
    const unfinished = open.find((game) => isUnfinished(game));
    const { id, name, welcome, emblem } = cardOf(this.place.game!);
    const button = (label: string, className: string, place: Place): TemplateResult =>
      html`<button class="button ${className}" @click=${() => shell.go({ game: id, ...place })}>${label}</button>`;
    return html`<div class="scroll backdrop" ${clothOf(id)}>
        <div class="top">
          ${shell.games.length > 1 ? this.backButton(m.allGames(), () => shell.leave({ screen: 'title' })) : ''}
        </div>
        <div class="menu stack">
          <header>
            <div class="art">${this.#pictures.show(emblem)}</div>
            <h1 tabindex="-1">${name}</h1>
            <p>${welcome}</p>
          </header>
          <div class="choices stack">
            ${whoIsPlaying(this, players, panels?.people)}
            <div class="setup">
              ${panels?.renderOpponent()}
              <p class="summary">
                <bdi dir=${this.spoken.dir}>${panels?.setupInWords}</bdi>
                <button class="tool" @click=${() => shell.go({ screen: 'menu', game: id, detail: 'options' })}>
                  ${m.options()}
                </button>
              </p>
            </div>
            <div class="buttons">
              ${run && button(m.resumeList({ name: savedName(run) }), 'gold wide', { screen: 'lesson', detail: run.id, game: undefined })}
              ${unfinished ? button(m.resume(), 'gold lead', playPlace(unfinished, open)) : ''}
              ${button(m.play(), unfinished || run ? 'lead' : 'gold lead', { screen: 'menu', detail: 'new' })}
            </div>
            <div class="buttons">
              ${Object.entries(PANELS).map(([detail, label]) => button(label, '', { screen: 'menu', detail }))}
            </div>
          </div>
        </div>
        <footer>${shell.site?.status()}</footer>
      </div>
      ${panels?.render(this.place.detail, players, inSlot)}`;
  }
}

define('parlour-menu-screen', MenuScreen);
