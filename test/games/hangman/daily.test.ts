import { expect } from 'chai';
import { DAILY_WORDS, dailyRecord } from '../../../src/games/hangman/words/daily.js';

describe('The daily words', () => {
  it('are frozen: any change would give some date another word', async () => {
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(`${DAILY_WORDS.join('\n')}\n`));
    const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
    expect(hex).to.equal('98ac916231959a0ac5212c43e34628f28933286b4cc3fe2b3f8018f31122a2cd');
  });

  it('do not repeat for three years, and each has its clue in the bank', async () => {
    const words = new Set();
    for (let day = 20_000; day < 21_096; day++) {
      const { options } = await dailyRecord(day, 'seed', { kind: 'person' });
      expect(options.clue, options.word).to.be.a('string');
      words.add(options.word);
    }
    expect(words.size).to.equal(1096);
  });
});
