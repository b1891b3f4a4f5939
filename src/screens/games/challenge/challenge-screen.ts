import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { peopleIn } from '../../../core/seats.js';
import { cardOf } from '../../../games/catalogue.js';
import type { Game } from '../../../games/game.js';
import type { Player } from '../../../storage/players/player.js';
import { playersIn } from '../../../storage/players/players.js';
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
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/play.js';
import { faultInWords } from '../../../text/faults.js';
import { longDate } from '../../../text/dates.js';
import { named } from '../../../text/names.js';
import { PLAYER_TOPICS } from '../../shell/players/lineup.js';
import { asPlayer } from '../../shell/players/player-prompt.js';
import { whoIsPlaying } from '../../shell/players/player-row.js';
import { dailyDateOf } from '../daily/daily-game.js';
import { NewDay } from '../../shell/new-day.js';
import { askToAbandon } from '../menu/start.js';
import { installedAppHint } from '../../shell/installed-app-hint.js';
import { invitationStyles } from '../invitation-styles.js';
import { accuracy } from '../review/accuracy.js';
import { reviewPlace } from '../review/review-place.js';
import { standing } from '../../you/standing.js';
import { clothOf } from '../../shell/backdrop.js';
import { copyStyles } from '../../shell/copy-box.js';
import { PageScreen } from '../../shell/page-screen.js';
import type { Place } from '../../shell/shell.js';
import { beginAttempt, isSameGame, joinAttempt } from './attempt.js';
import { readChallenge, resultInWords, resultOf, teaserOf } from './challenge.js';
import { comparison, comparisonStyles } from './comparison.js';

/** A shared game. A player has one attempt at it, so this offers Play, then Continue, then the comparison. */
export class ChallengeScreen extends PageScreen {
  static override styles = [PageScreen.styles, comparisonStyles, copyStyles, invitationStyles];

  @state() private fault = '';
  #challenge = this.live(['history', ...PLAYER_TOPICS], async (store) => {
    const read = await readChallenge(this.place.detail ?? '').catch((error) => void (this.fault = faultInWords(error)));
    if (!read) return undefined;
    const players = await playersIn(store);
    return { ...read, players, attempt: await joinAttempt(store, read.game, read.rival, players.me?.id) };
  });

  constructor() {
    super();
    this.addController(new NewDay(() => this.requestUpdate()));
  }

  get heading(): string {
    return m.challengeHeading();
  }

  #placeOfPlay(date?: string): Place {
    return { screen: date ? 'daily' : 'play', game: this.#challenge.value!.rival.game, detail: date };
  }

  #accept = (): void => {
    const { players } = this.#challenge.value!;
    asPlayer(this, players, (player) => void this.#begin(player).catch((error) => this.fail(error)));
  };

  async #begin(player: Player, agreedTo?: string): Promise<void> {
    const [{ store }, { game, rival, players }] = [this, this.#challenge.value!];
    const date = dailyDateOf(rival);
    // Someone who has only now said who they are may have played it already.
    if (await joinAttempt(store, game, rival, player.id)) return;
    const inSlot = date ? undefined : await store.inSlot(rival.game, players.replacedBy([player]));
    if (isBegun(inSlot) && inSlot!.id !== agreedTo) {
      const agree = (): void => {
        this.closeDialog();
        this.#begin(player, inSlot!.id).catch((error) => this.fail(error));
      };
      this.dialog = () => askToAbandon(inSlot!, players, agree, this.closeDialog);
    } else {
      await beginAttempt(store, game, rival, player, inSlot?.id);
      this.shell.go(this.#placeOfPlay(date), { replace: true });
    }
  }

  #renderInvitation(game: Game, rival: Rival): TemplateResult {
    const [date, today] = [dailyDateOf(rival), localDate()];
    if (date && date > today) return html`<p>${m.challengeIsFutureDaily({ date: longDate(date) })}</p>`;
    const daily =
      date === today ? m.challengeIsTodaysDaily() : date && m.challengeIsPastDaily({ date: longDate(date) });
    return html`<p>
        ${daily || game.labels.challenge(rival)}
        ${peopleIn(rival.seats).length > 1 ? m.challengeComputerStandsIn() : ''} ${m.challengeAfterwards()}
      </p>
      <button class="button gold" @click=${this.#accept}>${buttons.play()}</button>`;
  }

  #renderAttempt(game: Game, rival: Rival, attempt: StoredGame): TemplateResult {
    const { id } = attempt;
    const button = (label: string, place: Place, className = ''): TemplateResult =>
      html`<button class="button ${className}" @click=${() => this.shell.go(place)}>${label}</button>`;
    if (isUnfinished(attempt))
      return html`<p>${m.challengeBegun()}</p>
        ${button(buttons.resume(), this.#placeOfPlay(attempt.daily), 'gold')}`;
    if (isSameGame(attempt.record, rival))
      return html`<p>
          <b>${resultInWords(game, resultOf(game, rival))}</b><br />${accuracy(rival, seatOf(rival), this.shell.store)}
        </p>
        ${button(buttons.review(), reviewPlace(rival.game, { id, seat: seatOf(rival) }), 'gold')}`;
    const at = rivalsOf(attempt).findIndex((each) => seatOf(each) === seatOf(rival) && isSameGame(each, rival));
    return html`${comparison(game, attempt, this.shell.store)} ${standing(this.shell, attempt)}
      <div class="row">
        ${button(buttons.review(), reviewPlace(rival.game, { id }), 'gold')}
        ${button(m.replayTheirsButton(), reviewPlace(rival.game, { id, rival: at }))}
      </div>`;
  }

  protected renderPage(): TemplateResult {
    if (!this.#challenge.value)
      return html`<p class="panel">${this.fault}</p>
        ${this.link({ screen: 'title' }, 'button primary', buttons.allGames())}`;
    const { game, rival, players, attempt } = this.#challenge.value;
    const { id, name, emblem } = cardOf(rival.game);
    const result = resultOf(game, rival);
    const isOwn = attempt && isSameGame(attempt.record, rival);
    const from = result.initials
      ? m.challengeFrom({ name: named(result.initials), game: name })
      : m.challengeFromFriend({ game: name });
    return html`${whoIsPlaying(this, players)}
      <div class="backdrop stack" ${clothOf(id)}>
        ${attempt && !isUnfinished(attempt) ? '' : emblem}
        <h2>${isOwn ? m.challengeIsOwn({ game: name }) : from}</h2>
        ${attempt && !isUnfinished(attempt) ? '' : html`<p><b>${teaserOf(game, rival)}</b></p>`}
        ${attempt ? this.#renderAttempt(game, rival, attempt) : this.#renderInvitation(game, rival)}
      </div>
      ${attempt ? '' : installedAppHint(this.shell, this.place)}`;
  }
}

define('parlour-challenge-screen', ChallengeScreen);
