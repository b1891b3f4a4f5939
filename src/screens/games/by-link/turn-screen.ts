import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';

import { resultsOf } from '../../../core/results.js';
import { statesOf } from '../../../core/rules.js';
import { cardOf } from '../../../games/catalogue.js';
import type { Game } from '../../../games/game.js';
import type { Player } from '../../../storage/players/player.js';
import { playersIn, type Players } from '../../../storage/players/players.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import { faultInWords } from '../../../text/faults.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/by-link.js';
import { define } from '../../../ui/define.js';
import { named } from '../../../text/names.js';
import { clothOf } from '../../shell/backdrop.js';
import { confirm } from '../../shell/confirm.js';
import { copyStyles } from '../../shell/copy-box.js';
import { installedAppHint } from '../../shell/installed-app-hint.js';
import { PageScreen } from '../../shell/page-screen.js';
import { PLAYER_TOPICS, setLineup } from '../../shell/players/lineup.js';
import { addPlayer } from '../../shell/players/player-changes.js';
import { askForPlayer, asPlayer } from '../../shell/players/player-prompt.js';
import { whoIsPlaying } from '../../shell/players/player-row.js';
import { invitationStyles } from '../invitation-styles.js';
import { byLinkPlace } from '../play/play-place.js';
import { arrivalOf, disagrees, isNothingNew, replace, take, type Arrival, type Opener } from './arrival.js';
import { disagreement } from './disagreement.js';
import { hasNews } from './progress.js';
import { readTurns } from './turn-link.js';

interface Opened {
  game: Game;
  players: Players;
  /** The last is the link's own game. */
  arrivals: Arrival[];
}

/** Takes in a turn by link, and goes on to its table. It shows itself only when it has something to ask. */
export class TurnScreen extends PageScreen {
  static override styles = [PageScreen.styles, copyStyles, invitationStyles];

  @state() private fault = '';
  /** The seeds of the games that the player has chosen to keep as they are here. */
  @state() private kept: string[] = [];
  @state() private isTaking = false;
  #hasReplaced = false;
  #opened = this.live(['playing', 'history', ...PLAYER_TOPICS], async (store): Promise<Opened | undefined> => {
    const read = await readTurns(this.place.detail ?? '').catch((error) => void (this.fault = faultInWords(error)));
    if (!read) return undefined;
    const arrivals = await Promise.all(read.turns.map((turn) => arrivalOf(store, read.game, turn)));
    return { game: read.game, players: await playersIn(store), arrivals };
  });

  get heading(): string {
    return m.pageHeading();
  }

  get #disputed(): Required<Arrival> | undefined {
    const isOpen = ({ turn, known }: Arrival): boolean => disagrees(known) && !this.kept.includes(turn.record.seed);
    return this.#opened.value?.arrivals.find(isOpen) as Required<Arrival> | undefined;
  }

  /** Where the device knows one of the link's games, nobody need be asked. */
  get #opener(): Opener | undefined {
    const { turn, known } = this.#opened.value?.arrivals.findLast((each) => each.known) ?? {};
    if (!known) return undefined;
    const { players, results, ownSeat } = known.stored;
    return { player: { id: players![0]!, initials: results[0]!.initials }, isOwn: ownSeat !== turn!.seat };
  }

  protected override updated(): void {
    if (this.#opener && !this.#disputed) this.#enter(this.#opener);
  }

  #enter(opener: Opener): void {
    if (this.isTaking || !this.isConnected) return;
    this.isTaking = true;
    this.#take(opener).catch((error) => this.fail(error));
  }

  async #take(opener: Opener): Promise<void> {
    const { game, arrivals } = this.#opened.value!;
    const games: StoredGame[] = [];
    for (const arrival of arrivals) games.push(...[(await take(this.store, game, arrival, opener)) ?? []].flat());
    // The end of the game before a rematch comes first, unless it has been seen.
    const first = games.find((stored) => hasNews(stored, statesOf(game.rules, stored.record))) ?? games.at(-1);
    if (!this.isConnected) return;
    if (!this.#hasReplaced && arrivals.every(({ known }) => isNothingNew(known)))
      this.shell.staleLink = opener.isOwn ? 'own' : 'old';
    this.shell.go(first ? byLinkPlace(first) : { screen: 'title' }, { replace: true });
  }

  /** Takes the seat that has these initials. It asks only where the device has players, and none or several fit. */
  #sitAs(initials: string, isOwn: boolean): void {
    const { players } = this.#opened.value!;
    const choose = (player: Player): void => {
      if (players.me?.id !== player.id) void setLineup(this, [player]);
      this.#enter({ player, isOwn });
    };
    const fitting = players.all.filter((player) => player.initials === initials);
    const sure = fitting.length === 1 ? fitting[0] : fitting.find((player) => player === players.me);
    if (sure || players.all.length === 0) return choose(sure ?? addPlayer(this.store, { initials }));
    askForPlayer(this, { heading: m.whoIsHere({ name: named(initials) }), players, initials, choose });
  }

  /** Someone who has only now given the sender's initials is first asked whether the link is their own. */
  #join(sender: string): void {
    const { players } = this.#opened.value!;
    asPlayer(this, players, (player) => {
      if (players.me || player.initials !== sender) this.#enter({ player, isOwn: false });
    });
  }

  #renderInvitation({ game, players, arrivals }: Opened): TemplateResult {
    const { turn } = arrivals.at(-1)!;
    const { id, name, emblem } = cardOf(turn.record.game);
    const initialsAt = (seat: number): string => resultsOf(game.scoring, turn, seat)[0]?.initials ?? '';
    const [receiver, sender] = [initialsAt(turn.seat), initialsAt(1 - turn.seat)];
    const isHere = (initials: string): boolean => players.all.some((player) => player.initials === initials);
    const looksOwn = receiver ? isHere(sender) && !isHere(receiver) : players.me?.initials === sender;
    const [to, from] = [named(receiver), named(sender)];
    const heading = !sender
      ? m.friendInvites({ game: name })
      : receiver
        ? m.theirGame({ from, to, game: name })
        : m.senderInvites({ from, game: name });
    const asReceiver = (): void => (receiver ? this.#sitAs(receiver, false) : this.#join(sender));
    const asSender = (): void => this.#sitAs(sender, true);
    // There is no way back from it, and it lies just under Play.
    const askIfSender = (): void =>
      confirm(this, m.areYou({ name: from }), m.senderSideWarning({ name: from }), asSender);
    const go = turn.states.at(-1)!.over ? m.seeLastTurn() : buttons.play();
    const [other, main] = looksOwn
      ? [receiver ? m.iAm({ name: to }) : m.fromAnother({ name: from }), m.openMyGame()]
      : [sender && m.iSentThis({ name: from }), go];
    return html`${receiver ? '' : whoIsPlaying(this, players)}
      <div class="backdrop stack" ${clothOf(id)}>
        ${emblem}
        <h2>${looksOwn ? m.ownLinkHeading({ game: name }) : heading}</h2>
        ${receiver && !looksOwn ? html`<p><b>${m.linkIsFor({ name: to })}</b></p>` : ''}
        <p>${game.byLink.terms(turn.record)} ${turn.record.options.coached ? m.coachIsAllowed() : ''}</p>
        <button class="button gold" @click=${looksOwn ? asSender : asReceiver}>${main}</button>
      </div>
      ${other && html`<button class="tool quiet" @click=${looksOwn ? asReceiver : askIfSender}>${other}</button>`}
      ${installedAppHint(this.shell, this.place)}`;
  }

  protected renderPage(): unknown {
    const [opened, disputed] = [this.#opened.value, this.#disputed];
    if (!opened)
      return html`<p class="panel">${this.fault}</p>
        ${this.link({ screen: 'title' }, 'button primary', buttons.allGames())}`;
    if (this.isTaking || (this.#opener && !disputed)) return html`<progress aria-label=${m.opening()}></progress>`;
    if (!disputed) return this.#renderInvitation(opened);
    return disagreement(opened.game, opened.players, disputed, {
      keep: () => (this.kept = [...this.kept, disputed.turn.record.seed]),
      replace: () => {
        this.#hasReplaced = true;
        void replace(this.store, opened.game, disputed).then(() => this.#opened.run());
      },
    });
  }
}

define('parlour-turn-screen', TurnScreen);
