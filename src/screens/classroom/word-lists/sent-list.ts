import { html, type TemplateResult } from 'lit';
import { keyOf } from '../../../games/hangman/lessons/run.js';
import type { GivenList } from '../../../games/hangman/lessons/saved.js';
import { isCorrectionOf, isVersionOf } from '../../../games/hangman/lessons/versions.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import type { NamedList } from '../../../games/hangman/lists/link.js';
import { updateOf, type Update } from '../../../games/hangman/lists/update.js';
import { edited, fingerprintOf, hasBeen, received } from '../../../storage/saved.js';
import type { Change } from '../../../storage/unsaved.js';
import { drawn } from '../../../ui/drawn.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { checkbox } from '../../../ui/widgets/fields.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/word-lists.js';
import { listed } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { savedName } from '../../../text/saved-names.js';
import { confirm } from '../../shell/confirm.js';
import type { Screen } from '../../shell/screen.js';
import { asCorrection } from '../lessons/given-lists.js';
import type { Offer } from '../lessons/list-start.js';

/** What a link's list is on this device. */
export interface Arrival {
  list: Offer['list'];
  /** Keeps it as a copy to play. A list of one's own is never changed by this. */
  keep: Change[];
  notes: unknown;
}

const isWhole = ({ lost }: Update): boolean => Object.values(lost).flat().length === 0;

function whatGoes({ lost: { words, clues, categories } }: Update): TemplateResult {
  const all = (texts: string[]): string => listed(texts.map((text) => m.quoted({ text: named(text) })));
  return html`${words.length > 0 ? html`<p>${m.wordsLost({ words: all(words) })}</p>` : ''}
  ${clues.length > 0 ? html`<p>${m.cluesLost({ clues: all(clues) })}</p>` : ''}
  ${categories.length > 0 ? html`<p>${m.categoriesLost({ categories: all(categories) })}</p>` : ''}`;
}

/** `keep` stores the list first, if it is not here yet. */
export function askToOwn(screen: Screen, id: string, keep: Change[] = []): void {
  const make = (stored?: SavedList): SavedList | undefined =>
    stored &&
    edited(id, { name: stored.name, entries: stored.entries, ...(stored.lesson && { lesson: stored.lesson }) }, stored);
  confirm(screen, m.makeOwnHeading(), m.makeOwnBody(), async () => {
    await screen.store.updateAll([...keep, { kind: 'lists', id, make }]);
    if (screen.place.detail) screen.shell.leave({ screen: 'lists' });
  });
}

/** A list that has come by link. Its own words and lesson are played, unless a later link has corrected them. */
export class SentList {
  @drawn private keepsBoth = false;
  @drawn private playsOld = false;
  readonly key: string;

  constructor(
    readonly host: Screen,
    readonly list: NamedList,
  ) {
    this.key = keyOf(list.entries);
  }

  #updated(before: SavedList, more: object): Change<SavedList> {
    const { id } = before;
    const make = (stored = before): SavedList => {
      // What goes was shown for the list as it was then.
      if (fingerprintOf(stored) !== fingerprintOf(before)) return stored;
      return edited(id, { ...this.list, entries: updateOf(stored.entries, this.list).entries, ...more }, stored);
    };
    return { kind: 'lists', id, make };
  }

  #renderUpdate(own?: SavedList): unknown {
    if (!own) return '';
    const [{ host }, change] = [this, this.#updated(own, {})];
    if (change.make(own) === own) return '';
    const update = async (): Promise<void> => {
      await host.store.updateAll([change, ...(await asCorrection(host.store, change.make(own)!))]);
      host.shell.leave({ screen: 'lists' });
    };
    const ask = (): void => {
      const changes = updateOf(own.entries, this.list);
      const body = html`<p>${m.updateBody({ name: savedName(own) })}</p>
        ${isWhole(changes) ? html`<p>${m.nothingLost()}</p>` : whatGoes(changes)}`;
      const actions = [
        { label: buttons.cancel(), run: host.closeDialog, primary: true },
        { label: m.updateButton(), run: () => void update() },
      ];
      host.dialog = () => dialog({ heading: m.updateHeading(), body, close: host.closeDialog, actions, wide: true });
    };
    return html`<button class="tool quiet" @click=${ask}>${m.updateOwnButton({ name: savedName(own) })}</button>`;
  }

  #renderReplacing(copy?: SavedList): unknown {
    const update = copy && updateOf(copy.entries, this.list);
    if (!update || isWhole(update)) return '';
    return html`<details class="fold">
      <summary>${m.replacesCopy({ name: savedName(copy) })}</summary>
      <div class="stack">
        ${whatGoes(update)} ${checkbox(m.keepBothTick(), this.keepsBoth, (keeps) => (this.keepsBoth = keeps))}
      </div>
    </details>`;
  }

  /** `given` is there if these words were given out from this device. */
  among(lists: SavedList[], given?: GivenList): Arrival {
    const { name, entries } = this.list;
    const isSame = (list: SavedList): boolean =>
      list.entries.length === entries.length && keyOf(list.entries) === this.key;
    const isVersion = (list: SavedList): boolean => isVersionOf(this.list, list);
    const asLinked = (id: string): Offer['list'] => ({ ...this.list, id });
    const [own, copies] = [lists.filter(({ isSent }) => !isSent), lists.filter(({ isSent }) => isSent)];
    const source = own.find(isSame) ?? (given && own.find((list) => list.id === given.listId || isVersion(list)));
    if (source) {
      const yours = html`<p class="soft">${m.ownListAsSent()}</p>`;
      return { list: asLinked(source.id), keep: [], notes: given ? yours : this.#renderUpdate(source) };
    }
    const earlier = copies.find(isSame) ?? copies.find(isVersion);
    const fresh = received({ ...this.list, isSent: true }, lists);
    if (earlier && !isSame(earlier) && hasBeen(earlier, fresh)) {
      // A teacher who undoes a change gives out the old link again, so its words stay within reach.
      const notes = html`<p><b>${m.linkIsOld()}</b></p>
        ${checkbox(m.playOldTick(), this.playsOld, (plays) => (this.playsOld = plays))}`;
      return { list: this.playsOld ? asLinked(earlier.id) : earlier, keep: [], notes };
    }
    const keep: Change =
      earlier && !this.keepsBoth
        ? this.#updated(earlier, { isSent: true })
        : { kind: 'lists', id: fresh.id, make: (stored) => stored ?? fresh };
    const notes = html`${this.#renderReplacing(earlier)}
    ${this.#renderUpdate(own.find((list) => list.name === name || isCorrectionOf(entries, list.entries)))}
    ${this.host.shell.lesson ? '' : html`<button class="tool quiet" @click=${() => askToOwn(this.host, keep.id, [keep])}>${m.teacherMakeOwnButton()}</button>`}`;
    return { list: asLinked(keep.id), keep: [keep], notes };
  }
}
