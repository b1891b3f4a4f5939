import type { Note } from '../../../games/hangman/lists/notes.js';
import { clipped } from '../../../games/hangman/lists/source.js';
import { faultInWord, MAX_WORD_LENGTH, type WordFault } from '../../../games/hangman/logic/alphabet.js';
import * as m from '../../../text/areas/word-lists.js';
import { named } from '../../../text/names.js';

function unplayableInWords(fault: WordFault, word: string): string {
  switch (fault.kind) {
    case 'long':
      return m.noteWordLong({ word, limit: MAX_WORD_LENGTH });
    case 'unreadable':
      return m.noteWordUnreadable({ word });
    case 'letterless':
      return m.noteWordLetterless({ word });
    case 'mixed':
      return m.noteWordMixed({ word });
    case 'keyless':
      return m.noteWordKeyless({ word, letter: named(fault.letter) });
  }
}

export function noteInWords(note: Note): string {
  const text = 'text' in note ? named(clipped(note.text)) : '';
  switch (note.code) {
    case 'noWord':
      return m.noteNoWord();
    case 'openQuote':
      return m.noteOpenQuote();
    case 'grammar':
      return m.noteGrammar();
    case 'title':
      return m.noteTitle({ text });
    case 'unlabelled':
      return m.noteUnlabelled({ text });
    case 'outsideTable':
      return m.noteOutsideTable({ text });
    case 'notHeader':
      return m.noteNotHeader({ text });
    case 'namedColumnUnused':
      return m.noteNamedColumnUnused({ name: text });
    case 'unplayable':
      return unplayableInWords(faultInWord(note.text)!, text);
    case 'clueUnreadable':
      return m.noteClueUnreadable({ word: text });
    case 'categoryUnreadable':
      return m.noteCategoryUnreadable({ word: text });
    case 'clueCut':
      return m.noteClueCut({ word: text, limit: note.limit });
    case 'categoryLong':
      return m.noteCategoryLong({ word: text, limit: note.limit });
    case 'repeated':
      return m.noteRepeated({ word: text, line: note.line });
    case 'header':
      return m.noteHeader(note);
    case 'frontMatter':
      return m.noteFrontMatter({ first: 1, last: note.line });
    case 'columnUnused':
      return m.noteColumnUnused(note);
    case 'manyColumns':
      return m.noteManyColumns(note);
  }
}
