import { cardOf } from '../../../games/catalogue.js';
import type { SavedList } from '../../../games/hangman/lists/entry.js';
import { packList } from '../../../games/hangman/lists/link.js';
import * as m from '../../../text/areas/lesson.js';
import { named } from '../../../text/names.js';
import type { SharedLink } from '../../shell/share.js';
import type { Shell } from '../../shell/shell.js';
import { usualLesson } from './runs.js';

/** A board or a sheet of paper is larger than a phone, and so can show a denser code. */
export const MAX_BOARD_LENGTH = 2000;

/** The link that carries a list and how it is played. */
export async function lessonLink(
  { store, site }: Shell,
  { name, entries, lesson: own }: SavedList,
): Promise<SharedLink> {
  const lesson = { ...(await usualLesson(store)), ...own };
  // Clues that nobody will see would only make the code harder to scan.
  const sent = lesson.clue === 'none' ? entries.map((entry) => ({ ...entry, clue: undefined })) : entries;
  return {
    title: named(name),
    text: m.listLinkText({ game: cardOf('hangman').name, list: named(name) }),
    url: site!.urlOf({ screen: 'lists', detail: await packList({ name, entries: sent, lesson }) }),
    note: m.listLinkNote(),
  };
}
