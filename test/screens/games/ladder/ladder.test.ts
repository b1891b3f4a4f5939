import { expect } from 'chai';
import { LEVELS } from '../../../../src/core/record.js';
import { adviseHangman } from '../../../../src/games/hangman/logic/guesser.js';
import { viewOf } from '../../../../src/games/hangman/logic/rules.js';
import { loadBank, loadKnownWords } from '../../../../src/games/hangman/words/load.js';
import { wordsFor } from '../../../../src/screens/games/ladder/deal.js';
import { starsFor } from '../../../../src/screens/games/ladder/stars.js';
import { TABLES } from '../../../../src/screens/games/ladder/tables.js';
import { replay } from '../../../e2e/support/logic.js';
import { Tab } from '../../tab.js';
import { backupWith, deal, rowsOf, wonAt } from './games.js';

const stop = (tab, number, state) => tab.button(new RegExp(`^Table ${number},.*, ${state}$`));

async function climbed(count) {
  const tab = new Tab();
  await tab.quickGames();
  await tab.importBackup(backupWith(rowsOf(await Promise.all(TABLES.slice(0, count).map(wonAt)))));
  await tab.open('ladder');
  return tab;
}

describe('The ladder’s tables', () => {
  it('keep their ids, which stored games hold', () => {
    expect(TABLES.map(({ id }) => id).join(' ')).to.equal(
      'ones-and-fives animals three-alike few-dice first-duel larder hot-dice second-duel the-chase five-letters farkle odd-die third-duel lucky-die tricky-words slow-and-steady weighted-die short-words last-duel the-top',
    );
  });

  it('each deal a legal game, have words to spare, and between them seat every regular', async () => {
    for (const table of TABLES) expect(replay(await deal(table)).over, table.id).to.equal(false);
    for (const table of TABLES.filter(({ game }) => game === 'hangman'))
      expect(wordsFor(table, await loadBank()).length, table.id).to.be.above(50);
    expect(TABLES.map(({ opponent }) => opponent)).to.include.members([...LEVELS]);
  });

  it('leave a star open while a review that may earn it is still to come', () => {
    expect(starsFor(TABLES[0], false, 80, true)).to.eql([false, true, undefined]);
  });

  it('give stars for accuracy apart from the win', () => {
    const stars = (table, ...given) =>
      starsFor(TABLES[table], ...given)
        .map(Number)
        .join('');
    expect([stars(0, true), stars(0, false, 79), stars(0, false, 80), stars(0, false, 95), stars(1, true, 80)]).to.eql([
      '100',
      '000',
      '010',
      '011',
      '111',
    ]);
  });
});

describe('The ladder', () => {
  it('opens the next table on a win, keeps other games, and is each player’s own', async () => {
    const tab = new Tab();
    await tab.quickGames();
    await tab.start('throw-six');
    await tab.play('throw');
    const free = await tab.awaitTurn();

    await tab.open();
    await tab.link(/^The ladder/).click();
    await stop(tab, 2, 'locked').click();
    await tab.button('Win table 1 to open this one').is('[aria-disabled=true]');
    await stop(tab, 1, '0 stars').click();
    await tab.press('Play');
    await tab.play('throw');
    const begun = await tab.awaitTurn();
    expect(begun.seats[1].level).to.equal('dreamy');
    await tab.press('Back to the ladder');
    await stop(tab, 1, '0 stars, unfinished').shown();
    await tab.open();
    await tab.link(/^Ladder: Ones and fives/).click();
    expect(await tab.record()).to.eql(begun);

    await tab.finish('won');
    await tab.text(/^Your accuracy was \d+\.$/).shown();
    await tab.text('First past the post').shown();
    await tab.button('Share').gone();
    await tab.press('Next table');
    await tab.role('heading', '2. Who goes there?').shown();
    await stop(tab, 1, '[1-3] stars?').shown();
    await tab.open('throw-six/play');
    expect(await tab.record()).to.eql(free);

    await tab.open();
    await tab.text('Table 2 of 20').shown();
    await tab.seat('BOB');
    await tab.open('ladder');
    await stop(tab, 2, 'locked').shown();
    await tab.open('hangman/table#animals');
    await tab.button('Win table 1 to open this one').shown();
    await tab.players.press('ANN');
    await stop(tab, 2, '0 stars').shown();
  });

  it('can be tried again at once, and gives accuracy stars for a loss but none with help', async () => {
    const tab = await climbed(1);
    await tab.press('Play');
    const first = await tab.record();
    await tab.press('Coach');
    await tab.finish('lost');
    await tab.text('With the coach, accuracy earns no stars.').shown();
    await tab.press('Try again');
    await tab.result.gone();
    const second = await tab.record();
    expect([second.options.word === first.options.word, second.moves, second.options.coached]).to.eql([
      false,
      [],
      undefined,
    ]);

    // The coach's own letters miss this word six times.
    const dictionary = await loadKnownWords(4);
    let record = await tab.show({ options: { word: 'buzz' } });
    for (; !replay(record).over; record = await tab.record())
      await tab.play(adviseHangman(viewOf(replay(record)), dictionary).letters[0].letter);
    expect(replay(record).outcomes).to.eql(['lost']);
    await tab.text('Your accuracy was 100.').shown();
    await tab.reload();
    await tab.press('OK');
    await stop(tab, 2, '2 stars').shown();
    await stop(tab, 3, 'locked').shown();
    await tab.open('history');
    await tab.text(/· ladder/).counts(3);
    await tab.text('Hidden until').gone();
  });

  it('comes with a backup, and brings a die that was won to the next table with loaded dice', async () => {
    const tab = await climbed(13);
    await tab.text('Win, and the Lucky die is yours.').shown();
    await tab.press('Play');
    await tab.play('throw');
    const record = await tab.awaitTurn();
    expect(
      record.options.loaded.map((set) => set.filter((die) => new Set(die).size > 1).map((die) => die.join(''))),
    ).to.eql([['414141'], ['612346', '612346']]);

    await tab.open('settings');
    const other = new Tab();
    await other.importBackup(await tab.download('Export backup'));
    await other.open('ladder');
    await other.press('Continue');
    expect(await other.record()).to.eql(record);
  });
});
