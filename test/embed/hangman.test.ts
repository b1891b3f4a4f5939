import { expect } from 'chai';
import '../../src/games/hangman/element.js';
import { hostPage, nextTask } from './page.js';

/** The words of a list of two, as the element deals them. */
async function bothWords(game) {
  const first = game.record.options;
  await game.newGame({ rematch: true });
  return [first, game.record.options].map(({ word, clue }) => (clue ? `${word}: ${clue}` : word)).sort();
}

describe('the words of <parlour-hangman>', () => {
  const page = hostPage();
  const withText = (text, attributes = '') => page.add(`<parlour-hangman ${attributes}>${text}</parlour-hangman>`);

  it('can be one word, with a clue, which wins over a list', async () => {
    const game = await withText('heron', 'word="otter" clue="Swims" words="stoat"');
    expect(game.record.options).to.include({ word: 'otter', clue: 'Swims' });
  });

  for (const [way, add] of Object.entries({
    'an attribute': () => withText('stoat', 'words="otter - Swims&#10;heron"'),
    'an array': () =>
      page.add('<parlour-hangman></parlour-hangman>', { words: [{ word: 'otter', clue: 'Swims' }, 'heron'] }),
    'its own text': () => withText('\n    otter - Swims\n    heron\n  '),
    'its own list items': () => withText('<ul><li>otter - <i>Swims</i></li><li>heron</li></ul>'),
    'text that an editor gave line breaks': () => withText('<h2 slot="heading">Quiz</h2>otter - Swims<br>heron'),
  }))
    it(`can be a list in ${way}`, async () => {
      expect(await bothWords(await add())).to.eql(['heron', 'otter: Swims']);
      expect(page.faults()).to.eql([]);
    });

  it('follow its own text when that changes, but not when the element moves', async () => {
    const game = await withText('otter');
    game.play('O');
    await page.add(game);
    expect(game.record.moves).to.eql(['O']);
    game.textContent = 'heron';
    await nextTask();
    await game.updateComplete;
    expect(game.record.options.word).to.equal('heron');
  });

  it('do not start again for an equal list, as a framework sets on every render', async () => {
    const game = await page.add('<parlour-hangman></parlour-hangman>', { words: ['otter', 'heron'] });
    await Object.assign(game, { words: ['otter', 'heron'] }).updateComplete;
    expect(page.names()).to.eql(['start']);
  });

  it('skip and report a line that cannot be played', async () => {
    const game = await withText('otter\n1234');
    expect(game.record.options.word).to.equal('otter');
    expect(page.faults()).to.eql(['words']);
    expect(page.events[0].message).to.contain('line 2');
  });

  it('come from the bank while the list is empty, and a word given meanwhile wins', async () => {
    const game = await page.add('<parlour-hangman></parlour-hangman>', { words: [] });
    expect(game.record.options.difficulty).to.equal('medium');
    const overtaken = game.newGame();
    game.word = 'otter';
    expect(game.record.options.word).to.equal('otter');
    await overtaken;
    expect(game.record.options.word).to.equal('otter');
    expect(page.names()).to.eql(['start', 'start']);
  });
});
