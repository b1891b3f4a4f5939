import { expect } from 'chai';
import { withEdit } from '../../../../src/games/hangman/lists/edit.js';

const entriesOf = (text) => text.split(' ').map((each) => ({ word: each.split(':')[0], clue: each.split(':')[1] }));

describe('An edit of a list’s words', () => {
  for (const [what, from, now, mine, expected] of [
    ['is taken as it is when nobody else has changed them', 'a b c', 'a b c', 'c d a', 'c d a'],
    ['keeps what was added meanwhile', 'a', 'a b', 'a c', 'a c b'],
    ['leaves out what either took out', 'a b c', 'b c', 'a b', 'b'],
    ['keeps a clue that was written meanwhile', 'a b', 'a:x b', 'a b:y', 'a:x b:y'],
    ['keeps a word that one took out and the other changed', 'a b c', 'a:x c', 'b:y c', 'b:y c a:x'],
    ['wins where both changed one word', 'a', 'a:x', 'a:y', 'a:y'],
    ['leaves no list empty', 'a b', 'a', 'b', 'b'],
  ])
    it(what, () => expect(withEdit(...[now, from, mine].map(entriesOf))).to.eql(entriesOf(expected)));
});
