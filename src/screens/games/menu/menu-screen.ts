import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { cardOf } from '../../../games/catalogue.js';
import { unfinishedDaily, unfinishedRuns } from '../../../storage/history.js';
import { isBegun, isUnfinished } from '../../../storage/stored-game.js';
import { afterPaint } from '../../../ui/after-paint.js';
import { define } from '../../../ui/define.js';
import { savedName } from '../../../ui/words/names.js';
import { backdropStyles, clothOf } from '../../shell/backdrop.js';
import { LatePictures } from '../../shell/late-pictures.js';
import type { MenuPanels } from './menu-panels.js';
import { Screen } from '../../shell/screen.js';
import type { Place } from '../../shell/shell.js';

const PANELS = { help: 'How to play', scoreboard: 'Scoreboard', stats: 'Stats', options: 'Options' };

export class MenuScreen extends Screen {
  static override styles = [
    Screen.styles,
    backdropStyles,
    css`
      .scroll {
        grid-template-rows: auto 1fr auto;
      }
      .top {
        min-height: 24px;
        padding: 4px;
      }
      .menu {
        gap: clamp(12px, 3cqh, 32px) 6cqw;
        width: min(100%, 26em);
        margin: auto;
        padding: 0 20px 12px;
      }
      header {
        display: grid;
        justify-items: center;
        gap: clamp(4px, 1.4cqh, 14px);
        text-align: center;
      }
      .art {
        display: grid;
        width: clamp(56px, 46cqh - 180px, 280px);
        max-width: 80%;
        aspect-ratio: 4 / 3;
      }
      .art svg {
        animation: rise calc(var(--beat) * 0.4) ease-out;
      }
      h1 {
        font-size: clamp(1.45em, 8cqmin, 2.9em);
        text-shadow: 0 2px 0 #0004;
      }
      header p {
        font-size: clamp(0.875em, 2.1cqh, 1.1em);
      }
      .choices {
        display: flex;
        flex-wrap: wrap;
        gap: clamp(8px, 2cqh, 12px) 10px;
      }
      .choices .button {
        flex: 1 1 40%;
        min-height: clamp(44px, 6.5cqh, 54px);
        padding-inline: 0.3em;
        overflow-wrap: anywhere;
      }
      .choices .button:not(.gold) {
        --edge: #0007;
        color: #2b2118;
        background: var(--cream);
      }
      .choices .wide,
      nav {
        flex-basis: 100%;
      }

      .setup {
        flex: 1 1 100%;
        gap: 0 0.6em;
        min-width: 0;
        margin-block: -6px -8px;
        font-size: 0.9em;
        overflow-wrap: anywhere;
      }

      .setup u {
        flex: none;
      }

      nav {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 0 1em;
        margin-block: -4px -12px;
        font-size: 0.9em;
      }

      .setup u,
      nav .tool {
        text-decoration: underline;
        text-underline-offset: 3px;
      }
      .choices .lead {
        flex-basis: 100%;
        min-height: clamp(48px, 8cqh, 64px);
        font: 700 1.3em var(--display);
      }
      .choices .lead:has(+ .lead),
      .choices .lead + .lead {
        flex-basis: 40%;
      }
      footer {
        padding: 0 12px 8px;
      }
      @container frame (min-aspect-ratio: 5/4) and (min-width: 32em) {
        .menu {
          grid-template-columns: minmax(0, 1fr) minmax(16em, 1fr);
          align-items: center;
          width: min(100%, 58em);
        }
        .art {
          width: clamp(72px, 54cqh - 60px, 360px);
        }
      }
    `,
  ];

  @state() private panels?: MenuPanels;
  #pictures = new LatePictures(this);
  /** What can be played on: the game, the date of a daily game, and a list. */
  #toContinue = this.live(['playing', 'history', 'saved'], async (store) => {
    const id = this.place.game!;
    const [inSlot, daily, runs] = await Promise.all([
      store.inSlot(id),
      this.shell.site && unfinishedDaily(store, id),
      cardOf(id).hasRuns && unfinishedRuns(store),
    ]);
    return { unfinished: isUnfinished(inSlot), begun: isBegun(inSlot), unfinishedDate: daily?.daily, run: runs?.[0] };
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
    const [{ MenuPanels }, { game }] = await Promise.all([import('./menu-panels.js'), cardOf(this.place.game!).load()]);
    const panels = new MenuPanels(this, game);
    await this.catchUp();
    this.panels = panels;
    // So that the first game does not wait for its screen.
    import('../play/play-screen.js').catch(console.warn);
  }

  protected renderScreen(): TemplateResult {
    const [{ shell }, { unfinished, begun, unfinishedDate, run }] = [this, this.#toContinue.value!];
    const { id, name, welcome, emblem, aid } = cardOf(this.place.game!);
    const button = (label: string, className: string, place: Place): TemplateResult =>
      html`<button class="button ${className}" @click=${() => shell.go({ game: id, ...place })}>${label}</button>`;
    return html`<div class="scroll backdrop" ${clothOf(id)}>
        <div class="top">
          ${shell.games.length > 1 ? this.backButton('All games', () => shell.leave({ screen: 'title' })) : ''}
        </div>
        <div class="menu stack">
          <header>
            <div class="art">${this.#pictures.show(emblem)}</div>
            <h1 tabindex="-1">${name}</h1>
            <p>${welcome}</p>
          </header>
          <div class="choices">
            ${run && button(`Continue “${savedName(run)}”`, 'gold wide', { screen: 'lesson', detail: run.id, game: undefined })}
            ${unfinished ? button('Continue', 'gold lead', { screen: 'play' }) : ''}
            ${button('Play', unfinished || run ? 'lead' : 'gold lead', { screen: 'menu', detail: 'new' })}
            <button class="tool setup" @click=${() => shell.go({ screen: 'menu', game: id, detail: 'options' })}>
              <bdi>${this.panels?.setupInWords}</bdi> <u>Change</u>
            </button>
            ${shell.site && button(unfinishedDate ? 'Continue the daily game' : 'Today’s daily game', unfinishedDate ? 'gold wide' : 'wide', { screen: 'daily', detail: unfinishedDate })}
            ${Object.entries(PANELS).map(([detail, label]) => button(label, '', { screen: 'menu', detail }))}
            <nav aria-label="More">
              ${this.link({ screen: 'history' }, 'tool', 'History')}
              ${this.link({ screen: 'practice', detail: id }, 'tool', 'Practice')}
              ${aid && shell.site ? this.link({ screen: aid.screen }, 'tool', aid.label) : ''}
            </nav>
          </div>
        </div>
        <footer>${shell.site?.status()}</footer>
      </div>
      ${this.panels?.render(this.place.detail, begun)}`;
  }
}

define('parlour-menu-screen', MenuScreen);
