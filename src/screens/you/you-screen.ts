import { css, html, type TemplateResult } from 'lit';
import { totalsOf } from '../../core/statistics.js';
import { cardOf } from '../../games/catalogue.js';
import type { Game } from '../../games/game.js';
import { isFar, type Player } from '../../storage/players/player.js';
import type { Players } from '../../storage/players/players.js';
import { cssVars } from '../../ui/css-vars.js';
import { define } from '../../ui/define.js';
import { dialog } from '../../ui/widgets/dialog.js';
import { FORWARD, icon, PENCIL } from '../../ui/widgets/icons.js';
import * as buttons from '../../text/areas/buttons.js';
import * as m from '../../text/areas/you.js';
import { dot, number } from '../../text/format.js';
import { dailiesOf } from '../games/daily/dailies.js';
import { streakInWords } from '../games/daily/today.js';
import { PastResults } from '../games/stats/past-results.js';
import '../games/stats/stats.js';
import { clothOf } from '../shell/backdrop.js';
import { emptyPage } from '../shell/empty.js';
import { NewDay } from '../shell/new-day.js';
import { PageScreen } from '../shell/page-screen.js';
import { homeOf } from '../shell/parts.js';
import { livePlayers, PLAYER_TOPICS } from '../shell/players/lineup.js';
import { whoIsPlaying } from '../shell/players/player-row.js';
import { token } from '../shell/players/token.js';
import type { Place } from '../shell/shell.js';
import { Live } from '../shell/stored/live.js';
import { rivalriesOf, type Rivalry } from './head-to-head.js';
import { shelf } from './milestones/shelf.js';
import { placeOf, PLAYER, PlayerEditor, playerList, playerPageStyles, PLAYERS } from './player-pages.js';

const isAboutPlayers = ({ detail = '' }: Place): boolean => detail === PLAYERS.detail || detail.startsWith(PLAYER);

/** One player's record. The place's detail is a game whose stats are open, `players`, or `player/<id>`. */
export class YouScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    playerPageStyles,
    css`
      .me {
        --token: clamp(48px, 9cqh, 72px);
        display: grid;
        grid-template-columns: auto minmax(0, 1fr) auto;
        align-items: center;
        gap: 0.9em;
        padding-block: 0.9em;
        padding-inline: 1em 0.4em;
        border-radius: 16px;
      }
      .me h2 {
        font-size: 1.5em;
        overflow-wrap: anywhere;
      }
      .me .tool {
        flex-direction: column;
        gap: 0;
        padding: 4px 8px;
        font-size: 0.8em;
      }
      .me div a {
        display: inline-block;
        padding-block: 4px;
      }
      .glance {
        flex: none;
        display: grid;
        width: 64px;
        border-radius: 10px;
      }
      .person span:not(.token, .glance) {
        flex: 1;
        min-width: 0;
      }
      .person .soft {
        display: block;
      }
      .person strong {
        font: 700 1.3em var(--display);
        font-variant-numeric: lining-nums;
        white-space: nowrap;
      }
      .lead {
        display: block;
        height: 6px;
        margin-block: 3px;
        border-radius: 3px;
        background: linear-gradient(calc(90deg * var(--onward)), var(--good) var(--share), var(--line) 0);
      }
      ul.stack {
        gap: 0.5em;
      }
    `,
  ];

  #editor = new PlayerEditor(this);
  #players = livePlayers(this);
  #games = this.live([], () => Promise.all(this.shell.games.map(async (id) => (await cardOf(id).load()).game)));
  #dailies = this.live(['history', ...PLAYER_TOPICS], async (store) => this.shell.site && dailiesOf(store));
  #past = new PastResults(this, () => (this.isInner ? [] : this.#games.value!));
  #rivalries = new Live(this, ['history', 'saved', ...PLAYER_TOPICS], async (store) => {
    await Promise.all([this.catchUp(), this.#past.query.catchUp()]);
    return this.isInner ? [] : rivalriesOf(store, this.#players.value!, this.#games.value!, this.#past.all!);
  });

  constructor() {
    super();
    this.addController(new NewDay(() => void this.#dailies.run()));
  }

  get #edited(): Player | undefined {
    const { detail = '' } = this.place;
    const player = this.#players.value!.get(detail.slice(PLAYER.length));
    return detail.startsWith(PLAYER) && !player.removed ? player : undefined;
  }

  get heading(): string {
    return this.#edited
      ? this.#players.value!.nameOf(this.#edited.id)
      : this.isInner
        ? m.playersHeading()
        : m.youHeading();
  }

  protected override get isInner(): boolean {
    return isAboutPlayers(this.place);
  }

  override accepts(place: Place): boolean {
    return super.accepts(place) || (place.screen === 'you' && !isAboutPlayers(place) && !this.isInner);
  }

  #renderMe(players: Players, me: Player): TemplateResult {
    const dailies = this.#dailies.value;
    return html`<section class="me backdrop">
      ${token(me)}
      <div>
        <h2>${players.nameOf(me.id)}</h2>
        ${dailies && this.link({ screen: 'calendar' }, '', streakInWords(dailies.streak))}
      </div>
      ${this.link(placeOf(me), 'tool', [icon(PENCIL), buttons.edit()])}
    </section>`;
  }

  #renderGame({ rules: { game } }: Game, me: Player): TemplateResult {
    const { name, emblem } = cardOf(game);
    const mine = this.#past.all?.filter(
      (result) => result.game === game && result.player === me.id && !result.isRepeat,
    );
    const { played, won } = totalsOf(mine ?? []);
    const line = played > 0 ? m.gamesWon({ won, played }) : m.gameNotPlayed();
    const open = (): void => {
      this.shell.viewed = me.id;
      this.shell.go({ screen: 'you', detail: game });
    };
    return html`<li>
      <button class="person panel" @click=${open}>
        <span class="glance backdrop" ${clothOf(game)}>${emblem}</span>
        <span><b>${name}</b> <span class="soft">${mine ? line : '\u00a0'}</span></span> ${icon(FORWARD)}
      </button>
    </li>`;
  }

  #renderRivalry(players: Players, { other, played, won, lost }: Rivalry): TemplateResult {
    const player = players.get(other);
    const games = m.rivalryGames({ played });
    const standing = won > lost ? m.rivalryYouLead() : won < lost ? m.rivalryTheyLead() : m.rivalryTied();
    return html`<li class="person panel">
      ${token(player)}
      <span>
        <b>${players.nameOf(other)}</b>
        <i class="lead" ${cssVars({ share: `${won + lost > 0 ? (100 * won) / (won + lost) : 50}%` })}></i>
        <span class="soft">${[standing, games, ...(isFar(player) ? [m.playerFarAway()] : [])].join(dot())}</span>
      </span>
      <strong role="img" aria-label=${m.rivalryScoreSpoken({ won, lost })}>${number(won)} – ${number(lost)}</strong>
    </li>`;
  }

  #renderRecord(players: Players, me: Player): TemplateResult {
    const rivalries = this.#rivalries.value;
    return html`${this.#renderMe(players, me)}
      <div class="halves">
        <section class="stack">
          <h2>${m.statsHeading()}</h2>
          <ul class="stack">
            ${this.#games.value!.map((game) => this.#renderGame(game, me))}
          </ul>
        </section>
        <section class="stack">
          <h2>${m.headToHeadHeading()}</h2>
          ${rivalries?.length === 0 ? html`<p class="soft">${m.headToHeadEmpty()}</p>` : ''}
          <ul class="stack">
            ${rivalries?.map((each) => this.#renderRivalry(players, each))}
          </ul>
        </section>
      </div>
      ${this.shell.site && shelf(this.store, me.id)}`;
  }

  protected renderPage(): unknown {
    const [{ shell }, players, edited] = [this, this.#players.value!, this.#edited];
    if (this.isInner) return edited ? this.#editor.render(players, edited) : playerList(this, players);
    const nobody = (): TemplateResult =>
      players.all.length > 0
        ? emptyPage(shell.games[0]!, m.tapYourToken())
        : emptyPage(shell.games[0]!, m.noRecordYet(), this.link(homeOf(shell), 'button primary', m.playAGameButton()));
    return [
      whoIsPlaying(this, players),
      players.me ? this.#renderRecord(players, players.me) : nobody(),
      players.rows.length > 0 ? this.link(PLAYERS, 'tool quiet', m.allPlayersButton()) : '',
    ];
  }

  protected override renderDialog(): unknown {
    const game = this.#games.value!.find(({ rules }) => rules.game === this.place.detail);
    const close = (): void => this.shell.leave({ screen: 'you' });
    const body = html`<parlour-stats .game=${game} .shell=${this.shell}></parlour-stats>`;
    return (
      game && dialog({ heading: m.statsOfGameHeading({ game: cardOf(game.rules.game).name }), body, close, wide: true })
    );
  }
}

define('parlour-you-screen', YouScreen);
