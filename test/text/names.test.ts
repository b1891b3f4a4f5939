import { expect } from 'chai';
import { named, nameKey, tidyName } from '../../src/text/names.js';
import { whoseTurn } from '../../src/text/seats.js';

describe('A name', () => {
  it('is isolated if it runs from right to left, and can neither override a direction nor end its isolation', () => {
    expect(['Zoë', 'سارة', '\u202eAnn', 'א\u2069!'].map(named)).to.eql([
      'Zoë',
      '\u2068سارة\u2069',
      'Ann',
      '\u2068א!\u2069',
    ]);
    const seats = ['שרה', 'BOB'].map((initials) => ({ kind: 'person', initials }));
    expect(whoseTurn(seats, 0)).to.equal('\u2068שרה\u2069’s turn.');
  });

  it('is the same name with an unseen character in it', () => expect(nameKey('A\u200bnn ')).to.equal(nameKey('ANN')));

  it('is nothing when nothing in it can be seen', () => {
    for (const blank of [' ', '\u200b', '\u202e', '\u3164\u3164', '\u2800', '\u200d\ufe0f', '\u0301'])
      expect(tidyName(blank)).to.equal('');
    expect([' Mary \t Ann ', '🦊', '7', '\u202eTom'].map(tidyName)).to.eql(['Mary Ann', '🦊', '7', 'Tom']);
  });
});
