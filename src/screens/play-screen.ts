import { css, html, render, type CSSResultGroup, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { continues, type GameRecord } from '../core/record.js';
import { cardOf } from '../games/catalogue.js';
import type { Game } from '../games/game.js';
import type { ParlourHangman } from '../games/hangman/element.js';
import type { StoredGame } from '../storage/stored-game.js';
import { define } from '../ui/define.js';
import { dialogStyles } from '../ui/dialog.js';
import type { Action } from '../ui/parts.js';
import { comparison, shareChallenge } from './challenge.js';
import { applyPreferences, applySettings, createBoard, type Board } from './game-board.js';
import { advanced, begun, soundState } from './keeping.js';
import { Screen } from './screen.js';
import { shareDialog, shareStyles, type Shareable } from './share.js';
import { tableStyles } from './table-styles.js';
import type { Place } from './venue.js';
import { supplyWords } from './word-supply.js';

/** Joins a game element to the store: it saves each move, and follows when another tab is ahead. */
export class PlayScreen extends Screen {
  static override styles: CSSResultGroup = [
    Screen.styles,
    dialogStyles,
    shareStyles,
    tableStyles,
    css`
      .board,
      .board > * {
        height: 100%;
      }
      [slot='heading'] {
        display: flex;
        align-items: center;
      }
      [slot='heading'] h1 {
        font-size: 1.05em;
        color: var(--accent-ink);
      }
    `,
  ];

  @state() protected board?: Board;
  @state() private sharing?: Shareable;
  protected game!: Game;
  protected stored?: StoredGame;

  get heading(): string {
    return `Playing ${cardOf(this.place.game!).name}`;
  }

  protected get boardHeading(): string {
    return cardOf(this.place.game!).name;
  }

  /** Where leaving the game leads. */
  protected exit(): void {
    this.venue.leave({ screen: 'menu', game: this.place.game });
  }

  protected findGame(): Promise<StoredGame | undefined> {
    return this.venue.store.onTable(this.place.game!);
  }

  /** There is no game to show, so the player is sent to start one. */
  protected renderEmpty(): unknown {
    this.venue.go({ screen: 'menu', game: this.place.game, detail: 'new' }, { replace: true });
    return '';
  }

  override accepts(place: Place): boolean {
    return super.accepts(place) && !this.venue.pendingSetup;
  }

  override focus(): void {
    void this.board?.updateComplete.then(() =>
      this.board!.shadowRoot!.querySelector('dialog, .secret') ? this.board!.focus() : super.focus(),
    );
  }

  protected override async load(): Promise<void> {
    const { store, pendingSetup } = this.venue;
    this.venue.pendingSetup = undefined;
    ({ game: this.game } = await cardOf(this.place.game!).load());
    if (pendingSetup) return this.#setBoard(pendingSetup);
    // A board that is still waiting for its deal has no game to follow, and must not lose its place to the old one.
    if (this.board && !this.stored) return;

    const before = this.stored;
    const [onTable, own] = await Promise.all([this.findGame(), before && store.game(before.id)]);
    // A game begun here meanwhile is newer than anything that was read.
    if (this.stored?.id !== before?.id) return;
    const givenUp = own?.endedAt !== undefined && !(await soundState(this.game, own, store))?.over;
    if (onTable && (!before || givenUp || onTable.startedAt > before.startedAt)) return this.#turnTo(onTable);
    // Another tab ended it early, so no move made here could be saved.
    if (givenUp) return (this.board = this.stored = undefined);
    if (own) await this.#catchUp(own);
  }

  async #turnTo(game: StoredGame): Promise<void> {
    if (!(await soundState(this.game, game, this.venue.store))) return;
    const hadFocus = this.matches(':focus-within');
    await this.#setBoard(game.setup, game);
    if (hadFocus) void this.updateComplete.then(() => this.focus());
  }

  async #catchUp(game: StoredGame): Promise<void> {
    if (!(await soundState(this.game, game, this.venue.store))) return;
    const shown = this.board?.record;
    if (!shown || game.id !== this.stored?.id || continues(shown, game.record)) return;
    this.stored = game;
    this.board!.record = game.record;
  }

  protected override willUpdate(): void {
    const { store } = this.venue;
    // Storage may have been cleared, and then this is the only copy of the game in play.
    if (!store.saving && this.stored && this.stored.endedAt === undefined) store.hold(this.stored);
  }

  async #setBoard(setup: Record<string, string> | undefined, stored?: StoredGame): Promise<void> {
    const id = this.place.game!;
    const board = createBoard(id, setup);
    await applyPreferences(board, this.venue.store);
    if (id === 'hangman') await supplyWords(board as unknown as ParlourHangman, this.venue.store, setup?.list);
    // Even setting it to nothing would deal a game, before there is anything to save it.
    if (stored) board.record = stored.record;
    // Without a setup the game was dealt by a date or a link, and there is no next one.
    board.once = !setup;
    board.save = (record) => this.#save(record, setup);
    board.actions = this.#actions(stored);
    board.addEventListener('parlour-end', () => {
      this.venue.site?.gameEnded();
      this.requestUpdate();
    });
    this.stored = stored;
    this.board = board;
  }

  async #save(record: GameRecord, setup?: Record<string, string>): Promise<void> {
    const { store } = this.venue;
    if (record.seed !== this.stored?.record.seed)
      return store.startGame((this.stored = begun(this.game, record, { setup })));
    this.stored = advanced(this.game, this.stored, record);
    if (!(await store.saveGame(this.stored))) await this.refresh();
  }

  #actions(stored?: StoredGame): Action[] {
    const { venue } = this;
    const review = (suffix = ''): void =>
      venue.go({ screen: 'review', game: this.place.game, detail: this.stored!.id + suffix });
    const dismiss = (): void => {
      if (this.stored?.table) void venue.store.dismiss(this.stored.table);
      this.exit();
    };
    const share = (): void => {
      shareChallenge(this.game, this.stored!, venue).then(
        (sharing) => (this.sharing = sharing),
        (error) => this.fail(error),
      );
    };
    return [
      { label: 'OK', run: dismiss, primary: stored && !stored.setup },
      { label: 'Review', run: review },
      ...(stored?.rival ? [{ label: 'Replay theirs', run: () => review('/rival') }] : []),
      ...(venue.site ? [{ label: 'Share', run: share }] : []),
    ];
  }

  protected renderScreen(): unknown {
    const { board, stored } = this;
    if (!board) return this.renderEmpty();
    applySettings(board, this.venue.settings);
    const slotted: TemplateResult = html`<div slot="heading">
        ${this.backButton('Back to menu', () => this.exit())}
        <h1 tabindex="-1">${this.boardHeading}</h1>
      </div>
      ${stored?.rival && stored.endedAt ? html`<div slot="result">${comparison(this.game, stored.record, stored.rival)}</div>` : ''}`;
    render(slotted, board);
    return html`<div class="board">${board}</div>
      ${this.sharing && shareDialog(this.sharing, () => (this.sharing = undefined))}`;
  }
}

define('parlour-play-screen', PlayScreen);
