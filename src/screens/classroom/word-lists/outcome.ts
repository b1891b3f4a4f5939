import { groupBy } from '../../../core/group-by.js';
import { deviceLanguages, proposeLanguage } from '../../../games/hangman/languages/language.js';
import { wordsOf } from '../../../games/hangman/lessons/run.js';
import { collect } from '../../../games/hangman/lists/collect.js';
import type { Entry } from '../../../games/hangman/lists/entry.js';
import type { Note } from '../../../games/hangman/lists/notes.js';
import type { Found } from '../../../games/hangman/lists/reading.js';
import { byList, listName } from '../../../games/hangman/lists/weeks.js';
import type { ListText, Part } from './list-text.js';
import { mended, type Line } from './mends.js';

/** More headings than this are no plan for a year. */
const MOST_LISTS = 200;

/** Words that could be a list of their own: those of a part, or of a week in it. */
export interface Group {
  part: Part;
  /** As the reader names it. Empty for the whole of a part. */
  week: string;
  name: string;
  /** Where a corrected name is kept. */
  nameKey: string;
  /** It is a sheet, or has a number. */
  isWeek: boolean;
  lines: Line[];
}

/** When everything is one list, it has no name or part here. */
interface NewList {
  name: string;
  part?: Part;
  entries: Entry[];
}

/** What the editor's text comes to, as it is read and mended. */
export interface Outcome {
  groups: Group[];
  canSplit: boolean;
  isSplit: boolean;
  /** What Save would store. */
  lists: NewList[];
  /** Why a line that is not unticked gives no word. */
  reasons: Map<Found, Note>;
}

const hasWords = ({ lines }: Group): boolean => lines.some(({ doubt, fault }) => !doubt && !fault);

/** `split` is the author's choice. Without one, sheets and numbered weeks are each a list. */
export function outcomeOf(words: ListText, mayBeSplit: boolean, split?: boolean): Outcome {
  const { parts } = words;
  const groups = parts.flatMap((part) => {
    const all = mended(words.previewOf(part)?.rows ?? [], part.mends);
    const weeks = byList(all);
    return [...(weeks.size > MOST_LISTS ? [['', all] as const] : weeks)].map(([week, lines]): Group => {
      const nameKey = `list ${week}`;
      const name = listName(parts.length > 1 || !week ? part.name : '', week);
      const isWeek = !!part.workbook || /\p{N}/u.test(name);
      return { part, week, nameKey, name: part.mends?.texts?.[nameKey] ?? name, isWeek, lines };
    });
  });
  const worded = groups.filter(hasWords);
  const canSplit = mayBeSplit && worded.length > 1;
  const isSplit = canSplit && (split ?? worded.filter(({ isWeek }) => isWeek).length > 1);
  const lists = (isSplit ? groups : [{ name: '', part: undefined, lines: groups.flatMap(({ lines }) => lines) }]).map(
    ({ name, part, lines }) => ({
      name,
      part,
      ...collect(lines.filter(({ isUnticked }) => !isUnticked)),
    }),
  );
  return {
    groups,
    canSplit,
    isSplit,
    lists: lists.filter(({ entries }) => entries.length > 0),
    reasons: new Map(lists.flatMap(({ reasons }) => [...reasons])),
  };
}

/** The language proposed for each list. A week with too few letters to tell follows the rest of its own file. */
export function languagesOf(words: ListText, { lists }: Outcome): string[] {
  const namedIn = (part: Part): string | undefined => words.previewOf(part)?.named;
  const fileOf = ({ part }: NewList): string => part?.workbook ?? String(words.parts.indexOf(part!));
  const ofFiles = new Map<string, string>();
  for (const [file, some] of groupBy(lists, fileOf)) {
    const all = some.flatMap(({ entries }) => wordsOf(entries));
    const parts = some.flatMap(({ part }) => part ?? words.parts);
    ofFiles.set(file, proposeLanguage(all, parts.map(namedIn).find(Boolean), deviceLanguages()));
  }
  return lists.map((list) => {
    const ofFile = ofFiles.get(fileOf(list))!;
    return list.part ? proposeLanguage(wordsOf(list.entries), namedIn(list.part) ?? ofFile) : ofFile;
  });
}
