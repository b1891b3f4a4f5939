import { html, type CSSResultGroup } from 'lit';
import { state } from 'lit/decorators.js';
import { continues, type GameRecord } from '../../../core/record.js';
import { resignMove } from '../../../core/resigning.js';
import { withMove } from '../../../core/rules.js';
import { cardOf } from '../../../games/catalogue.js';
import type { Origin } from '../../../storage/game-in-play.js';
import { isUnfinished, type StoredGame } from '../../../storage/stored-game.js';
import { worded } from '../../../text/messages.js';
import * as m from '../../../text/areas/by-link.js';
import { define } from '../../../ui/define.js';
import { adopt } from '../../../ui/styles/adopt.js';
import { icon } from '../../../ui/widgets/icons.js';
import type { Action } from '../../../ui/widgets/parts.js';
import { createGameElement, type AnyGameElement } from '../../shell/game-setup.js';
import { atTable, farName } from '../../shell/players/table-names.js';
import { share } from '../../shell/share.js';
import { standing } from '../../you/standing.js';
import { byLinkPlace } from '../play/play-place.js';
import { PlayScreen } from '../play/play-screen.js';
import { askToLeave } from './leaving.js';
import { addGame, gameAfter, markTold, putAway, rematchOf } from './link-games.js';
import { hasNews, isUnsent, lastMover, movesToShow } from './progress.js';
import { turnToSend } from './sending.js';
import { byLinkStyles, tableStyles } from './styles.js';
import { seedAfter } from './turn-link.js';

const FLAG = 'M6 21V4M6 5c4-2.5 7 2.5 12 0v9c-5 2.5-8-2.5-12 0';
const STALE_LINKS = worded({
  own: m.ownLinkNote,
  old: m.oldLinkNote,
});

/** The table of a game by link. The place's detail is the game's id, and with none it deals a new one. */
export class ByLinkScreen extends PlayScreen {
  static override styles: CSSResultGroup = [PlayScreen.styles, byLinkStyles];

  /** How many moves are on the table. It is fewer than are stored while the friend's turn is being shown. */
  @state() private shown = 0;
  /** The game after this one, once it has been begun. */
  #next?: StoredGame;
  #begun?: StoredGame;
  /** Why the link that was opened changed nothing. It goes with the next move. */
  #stale?: { note: string; at: number };
  #wasWaiting = false;

  protected override get backLabel(): string {
    return m.backToGames();
  }

  get #friend(): string {
    return farName(this.players, this.stored?.friend);
  }

  protected override get barHeading(): string {
    return this.stored?.friend ? m.barHeading({ name: this.#friend }) : m.barHeadingNoName();
  }

  override get heading(): string {
    return m.gameByLink({ game: cardOf(this.place.game!).name });
  }

  get #isWaiting(): boolean {
    const [{ stored }, state] = [this, this.states.at(-1)];
    return isUnfinished(stored) && this.shown === stored!.record.moves.length && state!.turn !== stored!.ownSeat;
  }

  protected override exit(): void {
    this.shell.leave({ screen: 'title' });
  }

  protected override renderEmpty(): unknown {
    this.shell.go(this.#begun ? byLinkPlace(this.#begun) : { screen: 'title' }, { replace: true });
    return '';
  }

  protected override async findGame(): Promise<StoredGame | undefined> {
    const found = await this.store.game(this.place.detail ?? '');
    if (found?.ownSeat === undefined || found.record.game !== this.place.game) return undefined;
    if (this.shell.staleLink) this.#stale = { note: STALE_LINKS[this.shell.staleLink], at: found.record.moves.length };
    this.shell.staleLink = undefined;
    this.#next = await gameAfter(this.store, found);
    return found;
  }

  /** A game in which nothing is hidden is dealt at once, by an element that nobody sees. */
  protected override async setUp(origin: Origin, stored?: StoredGame): Promise<void> {
    if (stored || this.game.byLink.hiding) return super.setUp(origin, stored);
    const { record } = await createGameElement(this.game, this.store, origin.setup);
    this.#begun = await this.#begin(record as GameRecord, origin);
  }

  protected override prepare(element: AnyGameElement, _origin: Origin, stored?: StoredGame): Promise<void> {
    element.seated = (seats) => atTable(seats, this.players, this.stored ?? { ownSeat: this.#firstSeat });
    Object.assign(element, { coach: false, hasCoach: !!stored?.record.options.coached });
    element.addController({ hostConnected: () => adopt(element, tableStyles) });
    return Promise.resolve();
  }

  protected override put(element: AnyGameElement, stored: StoredGame): void {
    const { moves } = stored.record;
    element.script = moves;
    element.record = { ...stored.record, moves: moves.slice(0, movesToShow(stored, this.states)) };
    this.moved(element.record);
  }

  protected override moved({ moves }: GameRecord): void {
    const stored = this.stored!;
    this.shown = moves.length;
    if (moves.length === stored.record.moves.length && hasNews(stored, this.states))
      void markTold(this.store, stored.id, moves.length).then(() => this.following.run());
  }

  protected override async save(record: GameRecord, origin: Origin): Promise<boolean> {
    // The friend's moves were saved when their link was opened.
    if (this.stored) return continues(this.stored.record, record) || super.save(record, origin);
    this.#open(await this.#begin(record, origin));
    // The next screen has the game, so this table need never show it.
    return new Promise(() => {});
  }

  /** Whoever begins a game has the first seat, unless they hide something for the one who has. */
  get #firstSeat(): number {
    return Number(!!this.game.byLink.hiding);
  }

  #begin(record: GameRecord, { setup, players }: Origin): Promise<StoredGame> {
    const options = { ...record.options, ...(setup?.coach === 'true' && { coached: true }) };
    return addGame(this.store, this.game, { ...record, options }, { player: players![0]!, ownSeat: this.#firstSeat });
  }

  #open(next: StoredGame): void {
    this.shell.go(byLinkPlace(next), { replace: true });
  }

  #send = (): void => {
    const sending = turnToSend(this.shell, this.game, this.stored!, this.states).then((link) => ({
      ...link,
      onTaken: (): void => {
        link.onTaken!();
        void this.following.run();
      },
    }));
    share(this, sending);
  };

  async #resign(): Promise<void> {
    const { record, ownSeat } = this.stored!;
    if (!isUnfinished(this.stored)) return;
    if (await super.save(withMove(this.game.rules, record, resignMove(ownSeat!)), {}))
      this.put(this.element!, this.stored!);
    await this.following.run();
  }

  #askToLeave = (): void => {
    const { id, friend } = this.stored!;
    askToLeave(this, {
      putAway: () => void putAway(this.store, id).then(() => this.exit()),
      resign: friend && !this.game.byLink.hiding ? { to: this.#friend, run: () => this.#resign() } : undefined,
    });
  };

  /** The one who has just guessed answers with a word, and the one who hid it may send another. */
  #hideNext(stored: StoredGame): void {
    const { record, results, friend = 'person', ownSeat, players } = stored;
    const setup = {
      ...this.game.byLink.hiding!(record),
      ...(ownSeat === 0 && { seed: seedAfter(record.seed) }),
      coach: String(!!record.options.coached),
      seats: `${results[0]!.initials} ${friend}`,
    };
    this.shell.pendingGame = { setup, players: players! };
    this.shell.go({ screen: 'by-link', game: record.game }, { replace: true });
  }

  #again(stored: StoredGame): Action {
    const goOn = (next: StoredGame): void => {
      if (!isUnsent(stored, this.states)) void this.store.dismiss(stored);
      this.#open(next);
    };
    const { hiding } = this.game.byLink;
    const rematch = (): void => void rematchOf(this.store, this.game, stored).then(goOn, (error) => this.fail(error));
    if (!hiding) return { label: m.rematch(), run: rematch };
    if (this.#next) return { label: stored.ownSeat === 0 ? m.yourWord() : m.guessTheirWord(), run: rematch };
    return { label: stored.ownSeat === 0 ? m.addWord() : m.anotherWord(), run: () => this.#hideNext(stored) };
  }

  protected override actions(once: boolean): Action[] {
    const { stored, states } = this;
    if (!stored || isUnfinished(stored)) return [];
    const [ok, review] = super.actions(once, false) as [Action, Action];
    const send =
      lastMover(states) === stored.ownSeat
        ? [{ label: this.game.byLink.sendLabel(states.at(-1)!), run: this.#send }]
        : [];
    const again = this.#again(stored);
    const main = isUnsent(stored, states) ? send[0] : again;
    return [...send, again, review, ok].map((action) => ({ ...action, primary: action === main }));
  }

  protected override renderResult(stored: StoredGame): unknown {
    return standing(this.shell, stored);
  }

  protected override renderTool(): unknown {
    if (!isUnfinished(this.stored)) return '';
    return html`<button class="tool" aria-label=${m.stopButton()} title=${m.stopButton()} @click=${this.#askToLeave}>
      ${icon(FLAG)}
    </button>`;
  }

  protected override renderOnTable(stored: StoredGame): unknown {
    this.element!.toggleAttribute('data-waiting', this.#isWaiting);
    const note = this.#stale?.at === this.shown ? html`<p slot="scores" class="alongside">${this.#stale.note}</p>` : '';
    return [note, this.#isWaiting ? this.#renderWaiting(stored) : ''];
  }

  #renderWaiting(stored: StoredGame): unknown {
    const [isSent, word] = [!isUnsent(stored, this.states), this.game.labels.answer?.(stored.record)];
    return html`<div slot="actions" class="waiting">
      ${word && html`<p>${m.yourWord()} <b dir="auto" translate="no">${word}</b></p>`}
      <button class="button" @click=${() => this.shell.go({ screen: 'open' }, { replace: true })}>
        ${m.openLink()}
      </button>
      <button
        class="button send ${isSent ? '' : 'primary'}"
        aria-description=${isSent ? m.sendAgainNote() : ''}
        @click=${this.#send}
      >
        ${this.game.byLink.sendLabel(this.states.at(-1)!)}
        ${isSent ? html`<small aria-hidden="true">${m.sendAgainNote()}</small>` : ''}
      </button>
    </div>`;
  }

  /** The button that ended the turn has gone. */
  protected override updated(): void {
    if (this.#isWaiting && !this.#wasWaiting) this.element?.querySelector<HTMLElement>('.send')?.focus();
    this.#wasWaiting = this.#isWaiting;
  }
}

define('parlour-by-link-screen', ByLinkScreen);
