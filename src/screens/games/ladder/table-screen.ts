import { css, html } from 'lit';
import { dieAtRest } from '../../../games/throw-six/view/rack.js';
import { looksFor } from '../../../games/throw-six/view/looks.js';
import type { ThrowSixOptions } from '../../../games/throw-six/logic/rules.js';
import { LADDER } from '../../../storage/slots.js';
import { isUnfinished, type StoredGame } from '../../../storage/stored-game.js';
import { define } from '../../../ui/define.js';
import { dieStyles } from '../../../ui/widgets/die.js';
import type { Action } from '../../../ui/widgets/parts.js';
import * as m from '../../../text/areas/ladder.js';
import * as buttons from '../../../text/areas/buttons.js';
import { Live } from '../../shell/stored/live.js';
import { PlayScreen } from '../play/play-screen.js';
import { isUnaided, skillIn } from '../review/skill.js';
import { beginTable } from './begin.js';
import { climbOf, isWin } from './climb.js';
import { fewestMisses, hasOtherWord } from './other-words.js';
import { starList, starsFor, starStyles } from './stars.js';
import { namePrize } from './table-card.js';
import { prizeAt, TABLES, tableWithId, type Table } from './tables.js';

/** A try at one table of the ladder. The place's detail is the table's id. */
export class TableScreen extends PlayScreen {
  static override styles = [
    PlayScreen.styles,
    dieStyles,
    starStyles,
    css`
      .aims {
        --star: clamp(22px, 5.5cqh, 48px);
      }
      .aims li {
        flex: 1;
        flex-direction: column;
      }
      .outcome {
        margin-top: 0.2em;
        font-size: min(1em, 4.3cqw);
        font-weight: 600;
        text-align: center;
      }
      .outcome .die {
        --size: 1.3em;
        margin-inline-end: 0.3em;
        vertical-align: middle;
      }
    `,
  ];

  /** Whether the player had won here before the game in play. */
  #wasWon = false;
  #skill = new Live(this, ['history'], async (store, { signal }) => {
    await this.catchUp();
    const { stored } = this;
    if (!stored || !isUnaided(stored.results[0]!)) return undefined;
    return { id: stored.id, skill: await skillIn(store, stored, 0, { signal }).catch(() => undefined) };
  });

  get #table(): Table {
    return tableWithId(this.place.detail)!;
  }

  override get heading(): string {
    return tableWithId(this.place.detail)?.name ?? m.heading();
  }

  protected override get barHeading(): string {
    return m.tableNumber({ place: TABLES.indexOf(this.#table) + 1 });
  }

  protected override get backLabel(): string {
    return m.backToLadder();
  }

  /** With no detail the ladder opens on the next table to win: this one, or the one that it has just opened. */
  protected override exit(): void {
    this.shell.leave({ screen: 'ladder', detail: this.#wasWon ? this.place.detail : undefined });
  }

  protected override async findGame(): Promise<StoredGame | undefined> {
    if (tableWithId(this.place.detail)?.game !== this.place.game || !this.player) return undefined;
    const games = (await climbOf(this.store, this.players, this.player)).gamesAt(this.#table);
    const current = games.find(isUnfinished) ?? games.find(({ table }) => table === LADDER);
    this.#wasWon = games.some((game) => isWin(game) && game.startedAt < ((current ?? this.stored)?.startedAt ?? 0));
    return current;
  }

  protected override renderEmpty(): unknown {
    this.shell.go({ screen: 'ladder', detail: this.place.detail }, { replace: true });
    return '';
  }

  protected override ended(): void {
    void this.#skill.run();
  }

  #accuracyInWords({ id, results: [result] }: StoredGame): string {
    if (result!.outcome === 'ended') return m.finishForStars();
    if (!isUnaided(result!)) return result!.marks.includes('coached') ? m.noStarsWithCoach() : m.noStarsWithClue();
    const found = this.#skill.value;
    if (found?.id !== id) return m.accuracyPending();
    if (!found.skill) return m.accuracyUnknown();
    return found.skill.accuracy === undefined ? m.nothingToMark() : m.accuracyWas({ accuracy: found.skill.accuracy });
  }

  protected override renderResult(stored: StoredGame): unknown {
    const [table, found] = [this.#table, this.#skill.value];
    const [isKnown, isFirstWin] = [found?.id === stored.id, isWin(stored) && !this.#wasWon];
    const prize = isFirstWin && prizeAt(table);
    const lookOf = looksFor((stored.record.options as ThrowSixOptions).loaded);
    const isOther = hasOtherWord(stored);
    const isPending = !isKnown && !isOther && isUnaided(stored.results[0]!);
    const stars = starsFor(
      table,
      isWin(stored),
      isKnown ? found!.skill?.accuracy : 0,
      isPending,
      fewestMisses([stored]),
    );
    return html`${starList(table, stars, isOther)}
      <p class="outcome">${isOther ? m.termsMisses() : this.#accuracyInWords(stored)}</p>
      ${prize ? html`<p class="outcome">${dieAtRest(prize, lookOf)} ${m.prizeWon({ dieName: namePrize(prize) })}</p>` : ''}
      ${isFirstWin && table === TABLES.at(-1) ? html`<p class="outcome">${m.ladderClimbed()}</p>` : ''}`;
  }

  async #tryAgain(): Promise<void> {
    await beginTable(this.store, this.#table, this.players.get(this.player!));
    await this.following.run();
  }

  protected override actions(once: boolean, hasRival: boolean): Action[] {
    const [ok, ...others] = super.actions(once, hasRival).map((action) => ({ ...action, primary: false }));
    const again = { label: buttons.tryAgain(), run: () => void this.#tryAgain().catch((error) => this.fail(error)) };
    const opensNext = !this.#wasWon && this.#table !== TABLES.at(-1);
    const [first, ...rest] =
      this.stored && isWin(this.stored)
        ? [opensNext ? { ...ok!, label: m.nextTableButton() } : ok!, again]
        : [again, ok!];
    return [{ ...first, primary: true }, ...rest, ...others];
  }
}

define('parlour-table-screen', TableScreen);
