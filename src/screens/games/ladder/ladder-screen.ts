import { css, html, type TemplateResult } from 'lit';
import { portraitStyles } from '../../../games/regulars/portrait.js';
import { rackStyles } from '../../../games/throw-six/view/rack.js';
import { playersIn } from '../../../storage/players/players.js';
import { isBegun, type StoredGame } from '../../../storage/stored-game.js';
import { define } from '../../../ui/define.js';
import { dieStyles } from '../../../ui/widgets/die.js';
import * as m from '../../../text/areas/ladder.js';
import * as buttons from '../../../text/areas/buttons.js';
import { PageScreen } from '../../shell/page-screen.js';
import { PLAYER_TOPICS } from '../../shell/players/lineup.js';
import { asPlayer } from '../../shell/players/player-prompt.js';
import { whoIsPlaying } from '../../shell/players/player-row.js';
import type { Place } from '../../shell/shell.js';
import { Live } from '../../shell/stored/live.js';
import { isUnaided, knownSkill, skillIn, type Skill } from '../review/skill.js';
import { beginTable } from './begin.js';
import { climbOf } from './climb.js';
import { house, houseStyles, type Standing } from './house.js';
import { star, starsFor, starStyles } from './stars.js';
import { aboutTable, tableCardStyles } from './table-card.js';
import { TABLES, tableWithId, type Table } from './tables.js';

const TOPICS = ['playing', 'history', ...PLAYER_TOPICS] as const;

const earnsStars = ({ results }: StoredGame): boolean => isUnaided(results[0]!);

/** The house, and the card of one table. The place's detail is that table's id, and by default it is the next to win. */
export class LadderScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    dieStyles,
    rackStyles,
    portraitStyles,
    starStyles,
    houseStyles,
    tableCardStyles,
    css`
      .page {
        --page-width: 64em;
        display: flex;
        flex-direction: column;
        gap: 6px;
        height: 100%;
        min-height: 0;
        padding: 0 8px 8px;
      }
      .scroll {
        grid-template-rows: minmax(0, 1fr);
      }
      .tally {
        position: absolute;
        top: 16px;
        inset-inline-end: max(12px, 50% - 31.4em);
        display: flex;
        align-items: center;
        gap: 0.2em;
        font-weight: 600;
      }
      .climb {
        flex: 1;
        display: grid;
        grid-template: minmax(130px, 1fr) minmax(0, auto) / minmax(0, 1fr);
        gap: 8px 2em;
        min-height: 0;
      }
      .outside {
        display: grid;
        align-content: safe center;
        overflow: auto;
      }
      .card {
        display: flex;
        flex-direction: column;
        gap: 0.45em;
        padding: 0.6em 0.75em 0.8em;
        font-size: clamp(0.875em, 1.9cqh, 1.05em);
      }
      .about {
        gap: inherit;
        min-height: 0;
        padding: 2px;
        overflow: auto;
        /* A shadow at the foot, until it has been scrolled there. */
        background:
          linear-gradient(#0000, var(--card) 50%) bottom / 100% 32px no-repeat local,
          linear-gradient(#0000, color-mix(in srgb, var(--ink) 35%, transparent)) bottom / 100% 12px no-repeat;
      }
      .card .button {
        flex: none;
        font-size: 1.1em;
      }
      /* The heading says whose it is, and the title screen changes that. */
      @container frame (height < 40em) {
        .page > .players {
          display: none;
        }
      }
      h1 {
        overflow: hidden;
        margin-inline-end: 6rem;
        white-space: nowrap;
        text-overflow: ellipsis;
        line-height: 1.4;
      }
      @container frame (min-width: 32em) and (min-aspect-ratio: 1) {
        .climb {
          grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(16em, 2fr);
        }
        .card {
          align-self: center;
          gap: clamp(0.45em, 2cqh, 1em);
          max-height: 100%;
          padding: clamp(0.6em, 2.4cqh, 1.4em);
        }
      }
    `,
  ];

  #stored = this.live(TOPICS, async (store) => {
    const players = await playersIn(store);
    const climb = await climbOf(store, players);
    const known = climb.games
      .filter(earnsStars)
      .map(async (game) => [game.id, await knownSkill(store, game, 0)] as const);
    return { players, climb, skills: new Map<string, Skill | undefined>(await Promise.all(known)) };
  });
  /** Games from a backup, or left before their solve was over, get their stars one by one. */
  #reviews = new Live(this, TOPICS, async (store, { signal }) => {
    await this.catchUp();
    const { climb, skills } = this.#stored.value!;
    // Oldest first, since the low tables need no solve.
    for (const game of climb.games.filter(this.#isUnreviewed).reverse()) {
      skills.set(game.id, await skillIn(store, game, 0, { signal }).catch(() => undefined));
      signal.throwIfAborted();
      this.requestUpdate();
    }
  });
  /** Whose ladder was last drawn, and the table that was brought into view. */
  #shown: { player?: string; table?: Table } = {};

  get heading(): string {
    const { players } = this.#stored.value!;
    return players.me && players.all.length > 1
      ? m.playersLadder({ name: players.nameOf(players.me.id) })
      : m.heading();
  }

  override accepts({ screen }: Place): boolean {
    return screen === 'ladder';
  }

  get #chosen(): Table {
    return tableWithId(this.place.detail) ?? this.#stored.value!.climb.next ?? TABLES.at(-1)!;
  }

  /** A key goes on to the card's button, which would otherwise lie past every later table. */
  #choose = (table?: Table, isByKey = false): void => {
    const detail = table === this.#stored.value!.climb.next ? undefined : table?.id;
    this.shell.go({ screen: 'ladder', detail }, { replace: true });
    if (isByKey) this.renderRoot.querySelector<HTMLElement>('.card > .button')!.focus();
  };

  #isUnreviewed = (game: StoredGame): boolean => earnsStars(game) && !this.#stored.value!.skills.get(game.id);

  #bestAt(table: Table): number | undefined {
    const { climb, skills } = this.#stored.value!;
    const marks = climb.gamesAt(table).flatMap(({ id }) => skills.get(id)?.accuracy ?? []);
    return marks.length > 0 ? Math.max(...marks) : undefined;
  }

  #standingAt = (table: Table): Standing => {
    const { climb } = this.#stored.value!;
    const isPending = this.#reviews.isReading && climb.gamesAt(table).some(this.#isUnreviewed);
    return {
      isOpen: climb.isOpen(table),
      isBegun: isBegun(climb.unfinishedAt(table)),
      stars: starsFor(table, climb.hasWon(table), this.#bestAt(table), isPending),
    };
  };

  #play(table: Table): void {
    asPlayer(this, this.#stored.value!.players, (player) => {
      const sitDown = (): unknown =>
        this.isConnected && this.shell.go({ screen: 'table', game: table.game, detail: table.id });
      beginTable(this.store, table, player).then(sitDown, (error) => this.fail(error));
    });
  }

  protected override updated(): void {
    const [before, table, player] = [this.#shown, this.#chosen, this.#stored.value!.players.me?.id];
    this.#shown = { player, table };
    // The next player's place is their own.
    if (before.player && player !== before.player && this.place.detail) this.#choose();
    if (table !== before.table)
      this.renderRoot
        .querySelector('.stop[aria-current]')
        ?.scrollIntoView({ block: before.table ? 'nearest' : 'center' });
  }

  #renderCard(table: Table): TemplateResult {
    const [{ climb }, { isOpen, isBegun, stars }] = [this.#stored.value!, this.#standingAt(table)];
    const label = isBegun ? buttons.resume() : climb.hasWon(table) ? buttons.playAgain() : buttons.play();
    return html`<section class="card panel" aria-label=${m.cardLabel()}>
      <div id="about" class="about stack" tabindex="0" role="group" aria-label=${table.name}>
        ${aboutTable(table, climb.bag, stars, this.#bestAt(table))}
      </div>
      <button
        class="button primary"
        aria-describedby="about"
        aria-disabled=${!isOpen}
        @click=${() => isOpen && this.#play(table)}
      >
        ${isOpen ? label : m.lockedButton({ place: TABLES.indexOf(table) })}
      </button>
    </section>`;
  }

  protected renderPage(): TemplateResult {
    const { players } = this.#stored.value!;
    const stars = TABLES.flatMap((table) => this.#standingAt(table).stars);
    const tally = { earned: stars.filter(Boolean).length, all: stars.length };
    const isCounting = stars.includes(undefined);
    return html`<p class="tally" role="img" aria-label=${isCounting ? m.countingLabel() : m.tallyLabel(tally)}>
        ${star(true)} ${isCounting ? m.counting() : m.tally(tally)}
      </p>
      ${players.all.length > 1 ? whoIsPlaying(this, players) : ''}
      <div class="climb">
        <div class="outside">${house(this.#standingAt, this.#chosen, this.#choose)}</div>
        ${this.#renderCard(this.#chosen)}
      </div>`;
  }
}

define('parlour-ladder-screen', LadderScreen);
