import { expect } from 'chai';
import { checkWhole } from '../../src/core/check.js';
import { codedOf, errorFrom } from '../../src/core/fault.js';
import { refuseNewer } from '../../src/core/versions.js';
import { readWordList, replay } from '../../src/embed/engine.js';
import { LinkError, packLink } from '../../src/formats/link.js';
import { unpackList } from '../../src/games/hangman/lists/link.js';
import { checkSize, openBackup } from '../../src/storage/backup/file.js';
import { faultInWords } from '../../src/text/faults.js';
import { inLanguage } from '../../src/text/language.js';
import { refusalOf } from '../formats/refusal.js';

const thrownBy = (work) => refusalOf(Promise.resolve().then(work));
const abroad = (error) => inLanguage({ tag: 'xx', locale: 'de', dir: 'ltr' }, () => faultInWords(error));

describe('a fault in words', () => {
  it('is the English of the error, with its values, even after a worker has sent it', async () => {
    const deep = '['.repeat(70);
    const lists = ['%PDF-', '<html>', '{"a', `["a",${deep}`, 'a'.repeat(3e6), 'a\n'.repeat(100_001)];
    const errors = await Promise.all([
      ...(['short', 'damaged', 'newer', 'large', 'deep', 'other'] as const).map((problem) => new LinkError(problem)),
      ...lists.map((text) => refusalOf(readWordList(text))),
      ...['', '{}', '{"format"', `parlour-backup${deep}`].map((text) => thrownBy(() => openBackup(text))),
      thrownBy(() => checkSize(3e8)),
      refusalOf(unpackList(await packLink(['list', 'Long', Array(20_001).fill(['a'])]))),
    ]);
    for (const error of errors) {
      const sent = errorFrom(structuredClone(codedOf(error)));
      expect(sent).to.have.property('code', error.code);
      expect(faultInWords(sent)).to.equal(error.message);
    }
    expect(abroad(errors.at(-1))).to.contain('20.000');
  });

  it('has the detail of a check in English, and only its kind in another language', async () => {
    const seats = [{ kind: 'person' }];
    const record = { game: 'hangman', version: 1, seed: 'a', options: { word: 'otter' }, seats, moves: ['?'] };
    const errors = await Promise.all(
      [() => replay(record), () => refuseNewer(2, 1), () => checkWhole('n', 'x', 0, 1), () => JSON.parse('')].map(
        thrownBy,
      ),
    );
    expect(errors.map(faultInWords)).to.eql(errors.map(({ message }) => message));
    expect(errors.map(abroad)).to.eql([
      'It has a move that is impossible.',
      'It was made by a newer Parlour. Update to open it.',
      'Its data is damaged.',
      'Something went wrong.',
    ]);
  });

  it('is the message of a plain error, as it is', () => {
    expect(abroad(new Error('Gib einen Namen ein.'))).to.equal('Gib einen Namen ein.');
  });
});
