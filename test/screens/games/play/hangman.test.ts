import { expect } from 'chai';
import { readBank } from '../../../../src/games/hangman/logic/bank.js';
import bank from '../../../../src/games/hangman/words/bank.tsv?raw';
import { replay } from '../../../e2e/support/logic.js';
import { Tab } from '../../tab.js';

const QUICK = { settings: { pace: 'instant' } };

describe('Playing Hangman', () => {
  it('keeps to a category and difficulty, and no word comes back early, across visits', async () => {
    const tab = new Tab();
    const pool = readBank(bank)
      .filter(({ category, difficulty }) => category === 'music' && difficulty === 'hard')
      .map(({ word }) => word);
    await tab.remember({ ...QUICK, 'words-played': Object.fromEntries(pool.slice(3).map((word) => [word, 1])) });
    await tab.open('hangman#options');
    await tab.select('Category', 'Music');
    for (const name of ['Hard', /^Gentle/, 'AZERTY']) await tab.choose(name);
    await tab.press('OK');
    await tab.press('Play');
    await tab.giveInitials('ANN');
    await tab.role('toolbar').says(/^A Z E R/);
    await tab.role('img', /Drawing of a cat/).shown();
    await tab.press('Clue');

    const words = [];
    for (const clueUsed of ['Yes', 'No', 'No']) {
      words.push((await tab.finish()).options.word);
      expect(tab.figures()['Clue used']).to.equal(clueUsed);
      await tab.reload();
      await tab.press('Play again');
      await tab.result.gone();
    }
    expect(words).to.have.members(pool.slice(0, 3));
    await tab.press('Back to menu');
    expect(await tab.scoreboard()).to.eql(['1 ANN clue 3 0']);
  });

  it('lets two players take turns to hide a phrase, and the coach admits that it cannot help', async () => {
    const tab = new Tab();
    await tab.remember({ ...QUICK, 'choices/hangman': { source: 'two-player' } });
    await tab.open('hangman#new');
    await tab.giveInitials('ANN', 'BOB');
    const secret = tab.field('Word or phrase');
    await secret.is(':focus');
    expect(getComputedStyle(await secret.shown()).webkitTextSecurity).to.equal('disc');
    await secret.type('漢字');
    await tab.press('Start');
    await tab.role('alert').says('no set of keys');
    await secret.type('Ёжик в тумане');
    await tab.role('alert').reads('');
    await tab.fill('Clue (optional)', '<b>A film</b>');
    await tab.keys('Enter');
    await tab.press('Coach');
    await tab.press('Best play');
    await tab.dialog.says('No word in the dictionary fits');
    await tab.press('OK');
    expect((await tab.playUntil('won')).seats).to.eql([{ kind: 'person', initials: 'BOB' }]);
    await tab.result.says('<b>A film</b>');
    await tab.result.says('BOB wins!');
    await tab.press('Play again');
    await tab.role('heading', /BOB, hide a word/).shown();
    await secret.holds('');
    await secret.type('otter');
    await tab.press('Start');
    await tab.finish('lost');
    await tab.result.says(/BOB wins! ANN is out of guesses/);
  });

  it('has a dodging computer that changes its word, and a review that sets each guess beside the best', async () => {
    const tab = new Tab();
    await tab.remember({ ...QUICK, 'choices/hangman': { source: 'dodge' } });
    await tab.start('hangman');
    await tab.message.says('Sage may change the word');
    await tab.show({ seed: 'shown', options: { word: 'quiz' } });
    await tab.keys(...'qzxjvw');
    await tab.result.says('Out of guesses');
    const record = await tab.record();
    expect(replay(record).word).not.to.equal(record.options.word);
    await tab.result.says(replay(record).word);
    await tab.press('Review');
    await tab.press('Show the answer');
    await tab.text('Your decisions').click();
    await tab.button(/was a miss\. Better: [A-Z]\./).counts(6);
    await tab.css('.now').says(/[A-Z] is in \d+% of the [\d,]+ words that fitted/);
  });
});
