import { css, html, type TemplateResult } from 'lit';
import { cardOf } from '../../../games/catalogue.js';
import { keyOf } from '../../../games/hangman/lessons/run.js';
import type { Run } from '../../../games/hangman/lessons/saved.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import { LESSON_CHOICES } from '../../../games/hangman/lists/lesson.js';
import type { Player } from '../../../storage/players/player.js';
import type { Players } from '../../../storage/players/players.js';
import type { Change } from '../../../storage/unsaved.js';
import { drawn } from '../../../ui/drawn.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { textBox } from '../../../ui/widgets/fields.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/lesson.js';
import { named, tidyName } from '../../../text/names.js';
import { clothOf } from '../../shell/backdrop.js';
import { setLineup } from '../../shell/players/lineup.js';
import { playerCalled } from '../../shell/players/player-changes.js';
import { playerRow } from '../../shell/players/player-row.js';
import type { Screen } from '../../shell/screen.js';
import { nameFault } from './hand-in-panel.js';
import { isBegun, isGoing, placeOf, positionIn, runsOfList, startRun } from './runs.js';

export interface Offer {
  list: Pick<SavedList, 'id' | 'name' | 'entries' | 'lesson'>;
  /** Keeps a list that came by link, once somebody plays it. */
  keep?: Change[];
  players: Players;
  runs: Run[];
}

const TASKS = { guess: m.wordsToGuess, spell: m.wordsToSpell, both: m.wordsToGuessAndSpell };

function hasChanged({ entries, lesson = {} }: Offer['list'], run: Run): boolean {
  const differs = ([name, [usual]]: [string, readonly unknown[]]): boolean =>
    (lesson[name as 'task'] ?? (name === 'picture' || name === 'relaxed' ? run.lesson[name] : usual)) !==
    (run.lesson[name as 'task'] ?? usual);
  return keyOf(entries) !== keyOf(run.entries) || Object.entries(LESSON_CHOICES).some(differs);
}

/** A list's first screen. Nobody is chosen on it, so that no pupil lands in another's game. */
export class ListStart {
  @drawn private fault = '';
  #name = '';
  #isNamed = false;

  constructor(readonly host: Screen) {}

  #choose({ list, keep = [], players, runs }: Offer, player: Player): void {
    const { host } = this;
    const { id: listId, name, entries, lesson = {} } = list;
    const own = runsOfList(list, runs).filter(players.runsOf(player.id));
    // A merge can leave a second one in play.
    const last = own.find(isGoing) ?? own[0];
    const as = (go: () => unknown) => (): void => {
      host.closeDialog();
      void host.store.updateAll(keep);
      void setLineup(host, [player]);
      go();
    };
    const start = as(() => startRun(host.shell, { name, entries, lesson, listId, player: player.id }, last));
    if (!last || !isBegun(last)) return start();
    const [open, isNew] = [as(() => host.shell.go(placeOf(last))), hasChanged(list, last)];
    const [text, again, goOn] = isGoing(last)
      ? [m.gameInProgress(positionIn(last)), m.startAgain(), buttons.resume()]
      : [m.playedAlready(), buttons.playAgain(), m.seeMyResult()];
    const body = html`<p>${text}</p>
      ${isNew ? html`<p><b>${m.listHasChanged()}</b></p>` : ''}`;
    const actions = [
      { label: m.notMe(), run: host.closeDialog },
      { label: again, run: start, primary: isNew },
      { label: goOn, run: open, primary: !isNew },
    ];
    host.dialog = () => dialog({ heading: players.nameOf(player.id), body, close: host.closeDialog, actions });
  }

  #startAsNew(offer: Offer): void {
    if (this.#isNamed && !offer.players.called(this.#name)) return;
    const name = tidyName(this.#name);
    this.fault = offer.players.called(name) ? m.nameTaken({ name: named(name) }) : nameFault(name);
    this.#isNamed = !this.fault;
    if (!this.fault) this.#choose(offer, playerCalled(this.host.store, offer.players, name));
  }

  render(offer: Offer, more: unknown): TemplateResult {
    const [{ list, players }, start] = [offer, (): void => this.#startAsNew(offer)];
    const isFirst = players.all.length === 0;
    const task = TASKS[list.lesson?.task ?? 'guess'];
    const type = (name: string): void => void ([this.#name, this.fault, this.#isNamed] = [name, '', false]);
    return html`<div class="halves start">
      <div class="backdrop" ${clothOf('hangman')}>
        ${cardOf('hangman').emblem}
        <p>${task({ count: list.entries.length })}</p>
      </div>
      <div class="stack">
        <section class="panel stack wraps">
          <h2>${isFirst ? m.whoIsPlaying() : m.whoIsPlayingTap()}</h2>
          ${isFirst ? '' : playerRow({ label: m.tapYourName(), players, tap: (player) => this.#choose(offer, player) })}
          <div class="row">
            ${textBox(isFirst ? m.yourName() : m.yourNameIfNotListed(), this.#name, type, { capitals: 'words', onEnter: start })}
            <button class="button primary" @click=${start}>${buttons.start()}</button>
          </div>
          <p class="fault" role="alert">${this.fault}</p>
        </section>
        ${more}
      </div>
    </div>`;
  }
}

export const listStartStyles = css`
  .page:has(.start) {
    --page-width: 60em;
  }
  .page:has(.start) h1 {
    overflow-wrap: anywhere;
  }
  .start > .backdrop {
    display: grid;
    grid-template-columns: 4.5em auto;
    place-content: center;
    align-items: center;
    gap: 0.6em;
    padding: 0.5em 0.8em;
    border-radius: 16px;
    font: 700 1.15em/1.2 var(--display);
  }
  .start .seat {
    --token: 44px;
    min-width: 68px;
    max-width: 9rem;
    font-size: 0.95em;
  }
  @container frame (min-width: 48em) {
    .start > .backdrop {
      grid-template-columns: minmax(0, 12em);
      padding: 1.5em;
      font-size: 1.4em;
      text-align: center;
    }
  }
`;
