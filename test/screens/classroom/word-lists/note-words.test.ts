import { expect } from 'chai';
import { inEnglish, type Note } from '../../../../src/games/hangman/lists/notes.js';
import { noteInWords } from '../../../../src/screens/classroom/word-lists/note-words.js';

describe('the reader’s notes', () => {
  it('read in the editor as the engine gives them', () => {
    const codes = `noWord openQuote grammar title unlabelled outsideTable notHeader namedColumnUnused clueUnreadable
      categoryUnreadable clueCut categoryLong repeated header frontMatter columnUnused manyColumns`.split(/\s+/);
    const notes = [
      ...codes.map((code) => ({ code, text: 'otter', line: 3, column: 4, limit: 5 })),
      ...['a'.repeat(70), 'a\uFFFD', '123', 'aя', '水'].map((text) => ({ code: 'unplayable', text })),
    ] as Note[];
    expect(notes.map(noteInWords)).to.eql(notes.map(inEnglish));
  });
});
