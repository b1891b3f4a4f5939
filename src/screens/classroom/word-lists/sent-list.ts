import { html, type TemplateResult } from 'lit';
import type { Saved } from '../../../core/game-logic.js';
import type { Run } from '../../../games/hangman/lessons/saved.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import type { NamedList } from '../../../games/hangman/lists/link.js';
import { edited, received } from '../../../storage/saved.js';
import { actionButton, type Action } from '../../../ui/widgets/parts.js';
import { plural } from '../../../ui/words/format.js';
import { named, savedName } from '../../../ui/words/names.js';
import { askToEnd, isGoing, lastRunOf, placeOf, progressOf, startRun } from '../lessons/runs.js';
import type { Screen } from '../../shell/screen.js';

/** The list here that a link may be another version of: it has the same name, or mostly the same words. */
function earlierVersion({ name, entries }: NamedList, lists: SavedList[]): SavedList | undefined {
  const words = new Set(entries.map(({ word }) => word));
  const isAlike = (list: SavedList): boolean =>
    list.entries.filter(({ word }) => words.has(word)).length > Math.max(words.size, list.entries.length) / 2;
  return lists.find((list) => list.name === name) ?? lists.find(isAlike);
}

/** The one screen between a list's link and its first word. The link's lesson holds, whatever is saved here. */
export function sentList(screen: Screen, sent: NamedList, lists: SavedList[], runs: Run[]): TemplateResult {
  const [{ shell }, { name, entries, lesson = {} }] = [screen, sent];
  const written = JSON.stringify(entries);
  const same = lists.find((list) => list.name === name && JSON.stringify(list.entries) === written);
  const earlier = same ? undefined : earlierVersion(sent, lists);
  const last = lastRunOf({ entries }, runs);
  const play = (label: string, id: string, keep: (stored?: Saved) => Saved): Action => ({
    label,
    run: () =>
      askToEnd(screen, last, () => {
        void shell.store.update('lists', id, keep);
        void startRun(shell, { name, entries, lesson, listId: id }, last);
      }),
  });
  const asNew = (label: string): Action => {
    const { id } = same ?? received(sent, lists);
    return play(label, id, (stored) => stored ?? edited(id, sent));
  };
  const open = (label: string): Action => ({ label, run: () => shell.go(placeOf(last!)) });
  const [first, ...others] = [
    ...(isGoing(last) ? [open('Continue')] : []),
    ...(earlier
      ? [
          play('Update it and play', earlier.id, (stored) => edited(earlier.id, sent, stored)),
          asNew('Keep both and play'),
        ]
      : [asNew(isGoing(last) ? 'Start again' : same ? 'Play' : 'Save and play')]),
    ...(last && last.endedAt !== undefined ? [open('See the last result')] : []),
  ];
  return html`<div class="panel stack">
    <p>
      ${plural(entries.length, 'Someone has sent you a list of # word for Hangman.', 'Someone has sent you a list of # words for Hangman.')}
    </p>
    <h2 dir="auto">${named(name)}</h2>
    ${isGoing(last) ? html`<p>You are at word ${progressOf(last)}.</p>` : ''}
    ${earlier ? html`<p>You have another version of it: “${savedName(earlier)}”, with ${plural(earlier.entries.length, '# word', '# words')}.</p>` : ''}
    ${[{ ...first!, primary: true }, ...others].map(actionButton)}
  </div>`;
}
