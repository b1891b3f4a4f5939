import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { ROOT } from '../../scripts/lib/tools.js';
import { rebuildOther } from '../../scripts/words/other-banks.js';
import { gradeWords, missesOn } from '../../scripts/words/other-grades.js';

const read = (name) => readFileSync(`${ROOT}/src/text/messages/es/${name}`, 'utf8');
const shipped = { bank: read('words.tsv'), daily: read('daily.txt') };
const withRow = (...cells) => rebuildOther('es', { ...shipped, bank: `${shipped.bank}${cells.join('\t')}\n` });

describe('The bank of another language', () => {
  for (const [cells, cause] of [
    [['ornitorrinco', 'animals', 'rare', 'Pone huevos'], /has 4 cells/],
    [['n\u0303andu', 'animals', 'rare', '', 'Ave que corre'], /NFC/],
    [['oso polar', 'animals', 'rare', '', 'Vive en el hielo'], /lower-case letters/],
    [['gato', 'animals', 'young', '', 'Dice miau'], /already in row 2/],
    [['mierda', 'body', 'common', '', 'Algo'], /is screened/],
    [['okapi', 'animals', 'rare', '', 'Vaya mierda'], /screened word/],
    [['okapi', 'beasts', 'rare', '', 'Primo de la jirafa'], /not in categories/],
    [['okapi', 'animals', '', '', 'Primo de la jirafa'], /familiarity/],
    [['okapi', 'animals', 'rare', '', 'a'.repeat(71)], /1 to 70/],
    [['okapi', 'animals', 'rare', '', 'Los okapís'], /gives it away/],
    [['okapi', 'ocean', 'rare', '', 'Primo de la jirafa'], /0 \w+ words in ocean/],
  ])
    it(`is refused with ${cause}`, () => assert.match(withRow(...cells).faults.join('\n'), cause));

  it('needs 400 words in 10 categories', () => {
    const { faults } = rebuildOther('es', { bank: shipped.bank.split('\n').slice(0, 41).join('\n'), daily: '' });
    assert.match(faults.join('\n'), /40 words, but needs 400.*\n.*1 categories, but needs 10/);
  });

  it('grades a new word, and moves no date’s word', () => {
    const { files, faults, stale } = withRow('okapi', 'animals', 'rare', '', 'Primo de la jirafa');
    assert.deepEqual([faults, stale], [[], ['es/words.tsv is out of date.']]);
    assert.match(files.bank, /okapi\tanimals\trare\t(easy|medium|hard)\t/);
    assert.equal(files.daily, shipped.daily);
    assert.match(rebuildOther('es', { ...shipped, daily: 'okapi\n' }).faults[0], /"okapi", which is not in the bank/);
  });

  it('is played by the words that fit, then by the commonest letters, and cut into thirds', () => {
    assert.equal(missesOn([...'AB'], [[...'AC']], [...'DABC']), 2);
    assert.deepEqual(gradeWords([[...'AB'], [...'AB'], [...'AB']], [2, 0, 1]), ['hard', 'easy', 'medium']);
  });
});
