/** What the reader has to say of a list. The editor words a note from its code, and the engine gives it in English. */
import { whyUnplayable } from '../text/word-faults.js';
import { excerpt } from './source.js';

export type Note =
  | { code: 'noWord' | 'openQuote' | 'grammar' }
  | { code: 'title' | 'unlabelled' | 'outsideTable' | 'notHeader' | 'namedColumnUnused'; text: string }
  | { code: 'unplayable' | 'clueUnreadable' | 'categoryUnreadable'; text: string }
  | { code: 'clueCut' | 'categoryLong'; text: string; limit: number }
  | { code: 'repeated'; text: string; line: number }
  | { code: 'header' | 'frontMatter'; line: number }
  | { code: 'columnUnused'; column: number }
  | { code: 'manyColumns'; limit: number };

export function inEnglish(note: Note): string {
  const name = 'text' in note ? excerpt(note.text) : '';
  switch (note.code) {
    case 'noWord':
      return 'There is no word on this line.';
    case 'openQuote':
      return 'A quotation mark is opened here and never closed.';
    case 'grammar':
      return 'Grammar labels and phonetics beside the words are left out.';
    case 'title':
      return `${name} looks like a title or a note.`;
    case 'unlabelled':
      return `${name} is not labelled as a word, clue or category.`;
    case 'outsideTable':
      return `${name} is outside the table.`;
    case 'notHeader':
      return `${name} is read as a word, not a header.`;
    case 'namedColumnUnused':
      return `Column ${name} is not used.`;
    case 'unplayable':
      return whyUnplayable(note.text, name)!;
    case 'clueUnreadable':
      return `The clue for ${name} has an unreadable character.`;
    case 'categoryUnreadable':
      return `The category for ${name} has an unreadable character.`;
    case 'clueCut':
      return `The clue for ${name} is cut to ${note.limit} characters.`;
    case 'categoryLong':
      return `The category for ${name} is longer than ${note.limit} characters.`;
    case 'repeated':
      return `${name} is already on line ${note.line}.`;
    case 'header':
      return `Line ${note.line} is read as a header.`;
    case 'frontMatter':
      return `Lines 1 to ${note.line} are about the file, and are left out.`;
    case 'columnUnused':
      return `Column ${note.column} is not used.`;
    case 'manyColumns':
      return `Columns after the first ${note.limit} are not used.`;
  }
}
