import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf } from '../../../core/check.js';
import { peopleIn } from '../../../core/seats.js';
import { cardOf } from '../../../games/catalogue.js';
import type { Game } from '../../../games/game.js';
import { seatOf } from '../../../storage/rival.js';
import {
  isBegun,
  isUnfinished,
  localDate,
  rivalsOf,
  type Rival,
  type StoredGame,
} from '../../../storage/stored-game.js';
import { define } from '../../../ui/define.js';
import { longDate } from '../../../ui/words/dates.js';
import { named } from '../../../ui/words/names.js';
import { dailyDateOf } from '../daily/daily-game.js';
import { NewDay } from '../daily/new-day.js';
import { InitialsPrompt, initialsStyles } from '../menu/initials-prompt.js';
import { installedAppHint } from '../../shell/installed-app-hint.js';
import { accuracy } from '../review/accuracy.js';
import { reviewPlace } from '../review/review-place.js';
import { backdropStyles, clothOf } from '../../shell/backdrop.js';
import { copyStyles } from '../../shell/copy-box.js';
import { PageScreen } from '../../shell/page-screen.js';
import type { Place } from '../../shell/shell.js';
import { beginAttempt, isSameGame, joinAttempt } from './attempt.js';
import { readChallenge, resultInWords, resultOf, teaserOf } from './challenge.js';
import { comparison, comparisonStyles } from './comparison.js';

/** A shared game. A device has one attempt at it, so this offers Play, then Continue, then the comparison. */
export class ChallengeScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    backdropStyles,
    initialsStyles,
    comparisonStyles,
    copyStyles,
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
        width: min(50%, 18cqh);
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

  @state() private fault = '';
  @state() private asking = false;
  #prompt = new InitialsPrompt(this);
  #challenge = this.live(['history'], async (store) => {
    const read = await readChallenge(this.place.detail ?? '').catch((error) => void (this.fault = messageOf(error)));
    if (!read) return undefined;
    const replacing = !dailyDateOf(read.rival) && isBegun(await store.inSlot(read.rival.game));
    return { ...read, replacing, attempt: await joinAttempt(store, read.game, read.rival) };
  });

  constructor() {
    super();
    this.addController(new NewDay(() => this.requestUpdate()));
  }

  get heading(): string {
    return 'A challenge';
  }

  #placeOfPlay(date?: string): Place {
    return { screen: date ? 'daily' : 'play', game: this.#challenge.value!.rival.game, detail: date };
  }

  async #accept(initials: string): Promise<void> {
    const { game, rival } = this.#challenge.value!;
    await beginAttempt(this.shell.store, game, rival, initials);
    this.shell.go(this.#placeOfPlay(dailyDateOf(rival)), { replace: true });
  }

  #renderInvitation(game: Game, rival: Rival): TemplateResult {
    const [date, today] = [dailyDateOf(rival), localDate()];
    if (date && date > today)
      return html`<p>This is the daily game of ${longDate(date)}. Open the link again on that day.</p>`;
    const daily =
      date === today ? 'This is today’s daily game.' : date && `This is the daily game of ${longDate(date)}.`;
    return html`<p>
        ${daily ? `${daily} Playing it here is your one attempt.` : game.labels.challenge(rival)}
        ${peopleIn(rival.seats).length > 1 ? 'The computer plays for the others.' : ''} Afterwards you can compare, and
        replay their game.
      </p>
      <button class="button gold" @click=${() => (this.asking = true)}>Play</button>`;
  }

  #renderAttempt(game: Game, rival: Rival, attempt: StoredGame): TemplateResult {
    const { id } = attempt;
    const button = (label: string, place: Place, className = ''): TemplateResult =>
      html`<button class="button ${className}" @click=${() => this.shell.go(place)}>${label}</button>`;
    if (isUnfinished(attempt))
      return html`<p>You have begun this game.</p>
        ${button('Continue', this.#placeOfPlay(attempt.daily), 'gold')}`;
    if (isSameGame(attempt.record, rival))
      return html`<p>
          <b>${resultInWords(game, resultOf(game, rival))}</b><br />${accuracy(rival, seatOf(rival), this.shell.store)}
        </p>
        ${button('Review', reviewPlace(rival.game, { id, seat: seatOf(rival) }), 'gold')}`;
    const at = rivalsOf(attempt).findIndex((each) => isSameGame(each, rival));
    return html`${comparison(game, attempt, this.shell.store)}
    ${button('Review', reviewPlace(rival.game, { id }), 'gold')}
    ${button('Replay theirs', reviewPlace(rival.game, { id, rival: at }))}`;
  }

  protected renderPage(): TemplateResult {
    if (!this.#challenge.value)
      return html`<p class="panel">${this.fault}</p>
        ${this.link({ screen: 'title' }, 'button primary', 'All games')}`;
    const { game, rival, attempt } = this.#challenge.value;
    const { id, name, emblem } = cardOf(rival.game);
    const result = resultOf(game, rival);
    const isOwn = attempt && isSameGame(attempt.record, rival);
    const from = result.initials
      ? `${named(result.initials)} challenges you to ${name}`
      : `A friend challenges you to ${name}`;
    return html`<div class="backdrop stack" ${clothOf(id)}>
        ${emblem}
        <h2>${isOwn ? `This is your own game of ${name}` : from}</h2>
        ${attempt && !isUnfinished(attempt) ? '' : html`<p><b>${teaserOf(game, rival)}</b></p>`}
        ${attempt ? this.#renderAttempt(game, rival, attempt) : this.#renderInvitation(game, rival)}
      </div>
      ${attempt ? '' : installedAppHint(this.shell, this.place)}`;
  }

  protected override renderDialog(): unknown {
    if (!this.asking || this.#challenge.value!.attempt) return this.#prompt.reset();
    return this.#prompt.render({
      people: 1,
      replacing: this.#challenge.value!.replacing,
      done: ([initials]) => void this.#accept(initials!).catch((error) => this.fail(error)),
      cancel: () => (this.asking = false),
    });
  }
}

define('parlour-challenge-screen', ChallengeScreen);
