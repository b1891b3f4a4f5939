import { checkList, checkText } from '../../../core/check.js';
import { CodedError } from '../../../core/fault.js';
import { LinkError, packLink, unpackLink } from '../../../formats/link.js';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import { MAX_LIST_ENTRIES } from '../logic/rules.js';
import { checkEntries, type Entry } from './entry.js';
import { checkLesson, type Lesson } from './lesson.js';

export interface NamedList {
  name: string;
  entries: Entry[];
  lesson?: Lesson;
}

function checkNamedList(name: unknown, entries: unknown, lesson: unknown): NamedList {
  return {
    name: checkText('name', name, MAX_NAME_LENGTH),
    entries: checkEntries('entries', entries),
    ...(lesson !== undefined && { lesson: checkLesson(lesson) }),
  };
}

/** Rejects with a RangeError rather than make a link that nobody could open. */
export async function packList(list: NamedList): Promise<string> {
  const { name, entries, lesson } = checkNamedList(list.name, list.entries, list.lesson);
  const rows = entries.map(({ word, clue = '', category }) =>
    category ? [word, clue, category] : clue ? [word, clue] : [word],
  );
  return packLink(['list', name, rows, ...(lesson ? [lesson] : [])]);
}

/** Rejects with a `CodedError`. */
export async function unpackList(text: string): Promise<NamedList> {
  const value = await unpackLink(text);
  if (!Array.isArray(value) || value[0] !== 'list') throw new LinkError('other');
  if (Array.isArray(value[2]) && value[2].length > MAX_LIST_ENTRIES) {
    const message = 'This list has more than the 20,000 words that a list can hold. Ask for it in parts.';
    throw new CodedError('linkListLong', message, { values: { limit: MAX_LIST_ENTRIES } });
  }
  try {
    const entries = checkList('entries', value[2], 1, MAX_LIST_ENTRIES).map((row) => {
      const [word, clue, category] = checkList('entry', row, 1, 3);
      return { word, clue: clue === '' ? undefined : clue, category };
    });
    return checkNamedList(value[1], entries, value[3]);
  } catch (cause) {
    throw new LinkError('damaged', { cause });
  }
}
