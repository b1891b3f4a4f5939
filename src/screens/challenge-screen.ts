import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { GameRecord } from '../core/record.js';
import { messageOf } from '../core/wording.js';
import { cardOf } from '../games/catalogue.js';
import type { Game } from '../games/game.js';
import { isUnfinished } from '../storage/stored-game.js';
import { cssVars } from '../ui/css-vars.js';
import { define } from '../ui/define.js';
import { backdropStyles } from './backdrop.js';
import { readChallenge, replyTo, resultInWords, resultOf } from './challenge.js';
import { InitialsPrompt, initialsStyles } from './initials-prompt.js';
import { begun } from './keeping.js';
import { PageScreen } from './page-screen.js';

export class ChallengeScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    backdropStyles,
    initialsStyles,
    css`
      .page {
        --page-width: 30em;
      }
      .backdrop {
        justify-items: center;
        padding: 1.4em;
        border-radius: 18px;
        text-align: center;
      }
      .backdrop svg {
        width: min(50%, 22cqh);
      }
      .backdrop h2 {
        font-size: 1.5em;
      }
      .backdrop .button {
        width: 100%;
        min-height: 52px;
      }
    `,
  ];

  @state() private challenge?: { game: Game; rival: GameRecord };
  @state() private fault = '';
  @state() private asking = false;
  #unfinished = false;
  #prompt?: InitialsPrompt;

  get heading(): string {
    return 'A challenge';
  }

  protected override async load(): Promise<void> {
    const { store } = this.venue;
    try {
      this.challenge = await readChallenge(this.place.detail ?? '');
    } catch (error) {
      this.fault = messageOf(error);
      return;
    }
    await (this.#prompt ??= new InitialsPrompt(this, store)).load();
    const onTable = await store.onTable(this.challenge.rival.game);
    this.#unfinished = isUnfinished(onTable);
  }

  async #accept(initials: string[]): Promise<void> {
    const { game, rival } = this.challenge!;
    await this.venue.store.startGame(begun(game, replyTo(rival, initials), { rival }));
    this.venue.go({ screen: 'play', game: rival.game }, { replace: true });
  }

  protected renderPage(): TemplateResult {
    if (!this.challenge)
      return html`<p class="panel">${this.fault}</p>
        ${this.link({ screen: 'title' }, 'button primary', 'All games')}`;
    const { game, rival } = this.challenge;
    const { id, name, emblem, accent } = cardOf(rival.game);
    const result = resultOf(game, rival);
    return html`<div class="backdrop stack ${id}" ${cssVars({ 'game-accent': accent })}>
      ${emblem}
      <h2><bdi>${result.initials || 'A friend'}</bdi> challenges you to ${name}</h2>
      <p><b>${resultInWords(game, result)}</b></p>
      <p>
        You get the same ${'lastThrow' in game.scoring ? 'dice' : 'word'}. Afterwards you can compare, and replay their
        game.
      </p>
      <button class="button gold" @click=${() => (this.asking = true)}>Play</button>
    </div>`;
  }

  protected override renderDialog(): unknown {
    if (!this.asking) return this.#prompt?.reset();
    return this.#prompt!.render({
      people: this.challenge!.rival.seats.filter(({ kind }) => kind === 'person').length,
      replacing: this.#unfinished,
      done: (initials) => void this.#accept(initials),
      cancel: () => (this.asking = false),
    });
  }
}

define('parlour-challenge-screen', ChallengeScreen);
