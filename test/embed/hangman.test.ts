import { expect } from 'chai';
import '../../src/games/hangman/element.js';
import { hostPage, inside, nextTask } from './page.js';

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

  it('come from the bank of its language, or of the page’s, but for what only English has', async () => {
    for (const [attributes, language] of [
      ['lang="es-MX"', 'es'],
      ['lang="es" language="de" category="food"', 'de'],
      ['lang="es" language="tr"', 'es'],
      ['lang="es" language="en"', undefined],
      ['lang="es" category="space"', undefined],
      ['lang="es" mode="dodge"', undefined],
      ['lang="tr"', undefined],
    ]) {
      const game = await withText('', attributes);
      expect(game.record.options.language, attributes).to.equal(language);
      expect(!!inside(game, '.coach-tool'), attributes).to.equal(!language);
    }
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

describe('<parlour-hangman> in a language', () => {
  const page = hostPage();
  const add = (attributes) => page.add(`<parlour-hangman ${attributes}></parlour-hangman>`);
  const keysOf = (game) => game.legalMoves.filter((move) => move.length === 1).join('');

  it('has the same keys for every word', async () => {
    const [owl, cat] = [await add('word="сова" language="uk"'), await add('word="кіт" language="uk"')];
    expect(keysOf(owl)).to.equal('АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ').and.equal(keysOf(cat));
  });

  it('keeps a Turkish dotted i, and marks its tiles and keys', async () => {
    const game = await add('word="dişi" language="tr-TR"');
    for (const letter of 'DIİŞ') game.play(letter);
    await game.updateComplete;
    expect(inside(game, '.misses').textContent).to.contain('5 misses left');
    expect([...game.shadowRoot.querySelectorAll('.tile')].map((tile) => tile.textContent.trim())).to.eql([...'DİŞİ']);
    for (const part of ['.tile', '.key'])
      expect(inside(game, part).closest('[lang=tr][translate=no]'), part).to.not.equal(null);
  });

  it('gives É a key only when accents count', async () => {
    expect(keysOf(await add('word="été" language="fr"'))).to.not.contain('É');
    expect(keysOf(await add('word="été" language="fr" accents'))).to.contain('É');
  });

  it('reports a language that it has no keys for, and still plays', async () => {
    const game = await add('word="otter" language="xx"');
    expect(page.faults()).to.eql(['language']);
    expect(keysOf(game)).to.have.length(26);
  });

  it('speaks a word once, and only with a voice on the device', async () => {
    const said = [];
    const voices = [
      { lang: 'fr-FR', localService: false },
      { lang: 'fr-CA', localService: true },
    ];
    const { SpeechSynthesisUtterance } = window;
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, { getVoices: () => voices, speak: ({ text, lang }) => said.push([text, lang]) });
    try {
      const game = await add('word="été" language="fr" speak');
      while (!inside(game, '.notes button')) await nextTask();
      game.play('E');
      await game.updateComplete;
      expect(said).to.eql([['été', 'fr-CA']]);
    } finally {
      Object.assign(window, { SpeechSynthesisUtterance });
      delete speechSynthesis.getVoices;
      delete speechSynthesis.speak;
    }
  });
});

describe('a move in <parlour-hangman>', () => {
  const page = hostPage();

  it('can be the whole word, which is not among the legal moves', async () => {
    const game = await page.add('<parlour-hangman word="Ice cream"></parlour-hangman>');
    expect(game.legalMoves).to.eql([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'quit']);
    expect(game.play('guess ice cubes')).to.equal(true);
    await game.updateComplete;
    expect(inside(game, '.misses').textContent).to.contain('5 misses left');
    game.play('guess ICECREAM');
    await game.updateComplete;
    expect(page.events.at(-1)).to.deep.include({ name: 'end', outcomes: ['won'] });
    expect(game.play('guess ice cream')).to.equal(false);
  });

  it('holds its key down at once, and shows the letter only when it is saved', async () => {
    const game = await page.add('<parlour-hangman word="cat"></parlour-hangman>');
    let release;
    game.save = () => new Promise((resolve) => (release = resolve));
    game.play('C');
    await game.updateComplete;
    expect(inside(game, '.key.down').textContent.trim()).to.equal('C');
    expect(inside(game, '.tile').textContent.trim()).to.equal('');
    release();
    await nextTask();
    await game.updateComplete;
    expect(inside(game, '.tile').textContent.trim()).to.equal('C');
    expect(inside(game, '.key.down')).to.equal(null);
  });
});
