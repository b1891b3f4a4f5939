import { css, html, render, type CSSResultGroup, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { GameRecord } from '../../../core/record.js';
import type { OwnedResult } from '../../../core/results.js';
import type { GameState } from '../../../core/rules.js';
import { cardOf } from '../../../games/catalogue.js';
import type { Game } from '../../../games/game.js';
import { GameInPlay, type Origin } from '../../../storage/game-in-play.js';
import type { Player } from '../../../storage/players/player.js';
import { playersIn, type Players } from '../../../storage/players/players.js';
import { DEVICE_KEYS } from '../../../storage/schema.js';
import { rivalsOf, type StoredGame } from '../../../storage/stored-game.js';
import { define } from '../../../ui/define.js';
import { dialogStyles } from '../../../ui/widgets/dialog.js';
import type { Action } from '../../../ui/widgets/parts.js';
import { atTable } from '../../shell/players/table-names.js';
import { askForPlayer } from '../../shell/players/player-prompt.js';
import { alongside, alongsideStyles } from '../challenge/alongside.js';
import { canBeShared, shareChallenge } from '../challenge/challenge.js';
import { comparison, comparisonStyles } from '../challenge/comparison.js';
import { reviewPlace } from '../review/review-place.js';
import { standing } from '../../you/standing.js';
import { award } from '../../you/milestones/award.js';
import { Screen } from '../../shell/screen.js';
import { share, shareStyles } from '../../shell/share.js';
import type { Place } from '../../shell/shell.js';
import { applySettings, createGameElement, type AnyGameElement } from '../../shell/game-setup.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as common from '../../../text/areas/common.js';
import * as m from '../../../text/areas/play.js';

/** Joins a game element to the store: it saves each move, and follows when another tab is ahead. */
export class PlayScreen extends Screen {
  static override styles: CSSResultGroup = [
    Screen.styles,
    dialogStyles,
    shareStyles,
    comparisonStyles,
    alongsideStyles,
    css`
      .in-play,
      .in-play > * {
        height: 100%;
      }
      /* These take room that a small phone needs for the buttons. */
      .in-play > :has(> [slot='result']) {
        --emblem-width: clamp(48px, 12cqh, 120px);
      }
      .in-play > :has(> [slot='result'] .comparison) {
        --emblem-width: clamp(0px, 40cqh - 230px, 150px);
      }
      /* Several milestones need the whole row, and on a narrow phone so does one. */
      .in-play > :has(> [data-several]) {
        --last-face: none;
      }
      @container frame (width < 22em) {
        .in-play > :has(> [slot='emblem']) {
          --last-face: none;
        }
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

  @state() protected element?: AnyGameElement;
  protected game!: Game;
  protected players!: Players;
  /** The id of who was playing when the screen opened. Another tab may change who is, and this game stays theirs. */
  protected player?: string;
  protected readonly following = this.live(['playing', 'history', 'players', 'settings'], () => this.#follow());
  #inPlay?: GameInPlay;
  #isGone = false;

  get heading(): string {
    return m.playingHeading({ game: cardOf(this.place.game!).name });
  }

  protected get barHeading(): string {
    return cardOf(this.place.game!).name;
  }

  protected get backLabel(): string {
    return m.backToMenu();
  }

  protected override get isInPlay(): boolean {
    return true;
  }

  /** Where leaving the game leads. */
  protected exit(): void {
    this.shell.leave({ screen: 'menu', game: this.place.game });
  }

  protected async findGame(): Promise<StoredGame | undefined> {
    const open = (await this.store.allInSlot(this.place.game!)).filter(this.players.openTo(this.player));
    // A game that is begun with other people, in another tab, does not take this one's place.
    const id = this.#inPlay?.stored?.id ?? this.place.detail;
    return open.find((game) => game.id === id) ?? open[0];
  }

  /** With no game to show, the player is sent to start one, unless it was put away in another tab. */
  protected renderEmpty(): unknown {
    const detail = this.#isGone ? undefined : 'new';
    this.shell.go({ screen: 'menu', game: this.place.game, detail }, { replace: true });
    return '';
  }

  override accepts(place: Place): boolean {
    return super.accepts(place) && !this.shell.pendingGame;
  }

  override focus(): void {
    const { element } = this;
    // A dialog or a form in the game comes before the heading.
    const wantsFocus = (): unknown => element!.shadowRoot!.querySelector('dialog, input[data-home]');
    void element?.updateComplete.then(() => (wantsFocus() ? element.focus() : super.focus()));
  }

  async #follow(): Promise<void> {
    const { store, pendingGame } = this.shell;
    this.shell.pendingGame = undefined;
    ({ game: this.game } = await cardOf(this.place.game!).load());
    this.players = await playersIn(store);
    this.player ??= pendingGame?.players[0] ?? this.players.me?.id;
    const inPlay = (this.#inPlay ??= new GameInPlay(store, this.game));
    if (pendingGame) return this.setUp(pendingGame);
    // An element that is still waiting for its deal has no game to follow, and must not lose its place to the old one.
    if (this.element && !inPlay.stored) return;

    const news = await inPlay.catchUp(() => this.findGame());
    if (news === 'gone') [this.#isGone, this.element] = [this.#isGone || !!this.element, undefined];
    if (news === 'on' && this.element) this.put(this.element, inPlay.stored!);
    if (news === 'another') {
      const hadFocus = this.matches(':focus-within');
      await this.setUp(inPlay.stored!, inPlay.stored);
      if (hadFocus) void this.updateComplete.then(() => this.focus());
    }
  }

  protected override willUpdate(): void {
    this.#inPlay?.holdIfUnsaved();
  }

  protected async setUp(origin: Origin, stored?: StoredGame): Promise<void> {
    const { setup, players, replaces } = origin;
    const [{ store, site }, inPlay] = [this.shell, this.#inPlay!];
    const element = await createGameElement(this.game, store, setup);
    await this.game.supply?.(element, store, setup);
    await this.prepare(element, origin, stored);
    // Even setting it to nothing would deal a game, before there is anything to save it.
    if (stored) this.put(element, stored);
    // Without a setup the game was dealt by a date or a link, and there is no next one.
    element.once = !setup;
    element.save = async (record) => {
      const last = inPlay.stored ? inPlay.stored.players : players;
      const next = this.game.swapsPeople ? last?.toReversed() : last;
      return (await this.save(record, { setup, players: next, replaces })) || this.following.run();
    };
    element.onCoachToggle = (on) => {
      const id = on ? '' : inPlay.stored?.id;
      void store.changeSetting(DEVICE_KEYS.coachOff, () => id);
    };
    element.addEventListener('parlour-move', ({ detail }) => this.moved(detail.record));
    element.addEventListener('parlour-end', () => {
      site?.gameEnded();
      this.ended?.();
      this.requestUpdate();
    });
    this.element = element;
  }

  /** Tells a new element who sits at it, and whether the coach is on. There is no `stored` before the deal. */
  protected async prepare(element: AnyGameElement, { players }: Origin, stored?: StoredGame): Promise<void> {
    if (!this.game.swapsPeople) element.seated = (seats) => atTable(seats, this.players, { players });
    if (stored?.record.options.coached) element.coach = (await this.store.setting(DEVICE_KEYS.coachOff)) !== stored.id;
  }

  protected put(element: AnyGameElement, { record }: StoredGame): void {
    element.record = record;
  }

  /** Resolves to false when another tab is ahead. */
  protected save(record: GameRecord, origin: Origin): Promise<boolean> {
    return this.#inPlay!.save(record, origin);
  }

  /** Hears of each move as it is shown. */
  protected moved(_record: GameRecord): void {
    if (this.stored?.rival) this.requestUpdate();
  }

  /** Hears that the game has ended in this tab, which the store does not announce. */
  protected ended?(): void;

  /** What the result screen says besides the game's own figures. */
  protected renderResult(stored: StoredGame): unknown {
    return stored.rival && [comparison(this.game, stored, this.store), standing(this.shell, stored)];
  }

  /** A link has one sender, so two people are asked which. */
  #share(stored: StoredGame): void {
    const { players } = this;
    const sides = players.resultsOf(stored).filter(({ aside }) => !aside);
    const send = ({ seat }: OwnedResult): void => share(this, shareChallenge(this.game, stored, seat, this.shell));
    if (sides.length === 1) return send(sides[0]!);
    const offered = sides.map(({ player, initials }) => players.get(player, initials));
    const choose = (player: Player): void => send(sides[offered.indexOf(player)]!);
    askForPlayer(this, { heading: m.whoIsSharing(), players, offered, choose, isClosed: true });
  }

  /** The game on the table. */
  protected get stored(): StoredGame | undefined {
    return this.#inPlay?.stored;
  }

  /** Every state that it has passed through. */
  protected get states(): readonly GameState[] {
    return this.#inPlay!.states;
  }

  /** What goes in the bar, after the heading. */
  protected renderTool?(): unknown;

  /** What is added to the table. */
  protected renderOnTable(stored: StoredGame): unknown {
    return alongside(this.game, stored, this.states.at(-1)!, this.players);
  }

  protected actions(once: boolean, hasRival: boolean): Action[] {
    const { shell } = this;
    const stored = (): StoredGame => this.stored!;
    const dismiss = (): void => {
      if (stored().table) void shell.store.dismiss(stored());
      this.exit();
    };
    const replayTheirs = (): void => shell.go(reviewPlace(this.place.game!, { id: stored().id, rival: 0 }));
    return [
      { label: common.ok(), run: dismiss, primary: once },
      { label: buttons.review(), run: () => shell.go(reviewPlace(this.place.game!, { id: stored().id })) },
      ...(hasRival ? [{ label: m.replayTheirsButton(), run: replayTheirs }] : []),
      ...(shell.site && this.stored && canBeShared(this.stored)
        ? [{ label: buttons.share(), run: () => this.#share(stored()) }]
        : []),
    ];
  }

  protected renderScreen(): unknown {
    const { element } = this;
    if (!element) return this.renderEmpty();
    const { stored } = this;
    const hasRival = !!stored && rivalsOf(stored).length > 0;
    applySettings(element, this.shell.settings);
    element.actions = this.actions(element.once, hasRival);
    const isOver = stored?.endedAt !== undefined;
    const more = isOver && this.renderResult(stored);
    const slotted: TemplateResult = html`<div slot="heading">
        ${this.backButton(this.backLabel, () => this.exit())}
        <h1 tabindex="-1">${this.barHeading}</h1>
        ${this.renderTool?.()}
      </div>
      ${stored && this.renderOnTable(stored)} ${more ? html`<div slot="result">${more}</div>` : ''}
      ${isOver && this.shell.site ? award(this.store, stored, this.players) : ''}`;
    render(slotted, element);
    return html`<div class="in-play">${element}</div>`;
  }
}

define('parlour-play-screen', PlayScreen);
