import { expect } from 'chai';
import { packLink } from '../../../../src/formats/link.js';
import { loadBankFor } from '../../../../src/games/hangman/words/banks.js';
import { dailyRecord } from '../../../../src/games/hangman/words/daily.js';
import { dayNumber } from '../../../../src/core/calendar.js';
import { dealTable } from '../../../../src/screens/games/ladder/deal.js';
import { TABLES, tableWithId } from '../../../../src/screens/games/ladder/tables.js';
import { setTime, Tab } from '../../tab.js';
import { ANN, backupWith, rowsOf, wonAt } from '../ladder/games.js';

const DATE = '2025-03-09';

async function tabIn(locale, choices = {}) {
  const tab = new Tab();
  tab.locale = locale;
  await tab.remember({ settings: { pace: 'instant' }, 'choices/hangman': choices });
  return tab;
}

async function dailyLink(language) {
  const record = await dailyRecord(
    dayNumber(DATE),
    `daily/hangman/${DATE}`,
    { kind: 'person', initials: 'EVE' },
    language,
  );
  return `challenge#${await packLink(['game', { ...record, moves: ['quit'] }])}`;
}

/** Plays the link's game to a win, and gives the language of each game so far, with its date if it is a daily one. */
async function takeUp(tab, link) {
  await tab.open(link);
  await tab.press('Play');
  if ((await tab.rowsIn('players')).length === 0) await tab.giveInitials('ANN');
  await tab.finish('won');
  const rows = (await tab.rowsIn('games')).map(
    ({ record, daily }) => `${record.options.language ?? 'en'} ${daily ?? 'challenge'}`,
  );
  return rows.sort();
}

describe('Hangman in another language', () => {
  it('deals from the bank chosen in Options, with its categories, and no coach or tricky computer', async () => {
    const tab = await tabIn('en-GB', { source: 'dodge', category: 'space' });
    await tab.open('hangman#options');
    await tab.select('Language of the words', 'Español');
    await tab.field('Category').holds('any');
    await tab.role('radio', /Tricky/).gone();
    await tab.select('Category', 'Food');
    await tab.press('OK');
    await tab.press('Play');
    await tab.giveInitials('ANN');
    await tab.button('Ñ').shown();
    await tab.text('Category: food').shown();
    await tab.button('Coach').gone();
    expect((await tab.finish()).options).to.include({ language: 'es', category: 'food' });
  });

  it('deals in the language of the interface, and has one daily game a day whatever that is', async () => {
    setTime(`${DATE}T12:00`);
    const tab = await tabIn('en-GB');
    await tab.start('hangman');
    tab.locale = 'de';
    await tab.open('hangman#new');
    await tab.css('.word[lang=de]').shown();
    await tab.open('hangman/daily');
    const daily = await tab.record();
    expect(daily).to.eql(await dailyRecord(dayNumber(DATE), `daily/hangman/${DATE}`, ANN, 'de'));
    tab.locale = 'en-GB';
    await tab.open('hangman/daily');
    expect(await tab.record()).to.eql(daily);
  });

  it('takes a link to a daily game in another language as an ordinary challenge', async () => {
    setTime(`${DATE}T12:00`);
    const tab = await tabIn('en-GB');
    await tab.open(await dailyLink('es'));
    await tab.text('You get the same word.').shown();
    expect(await takeUp(tab, await dailyLink('es'))).to.eql(['es challenge']);
    expect(await takeUp(tab, await dailyLink('en'))).to.eql([`en ${DATE}`, 'es challenge']);
    expect(await takeUp(tab, await dailyLink('fr'))).to.eql([`en ${DATE}`, 'es challenge', 'fr challenge']);
  });

  it('gives the ladder its words, and stars for few misses', async () => {
    const tab = await tabIn('en-GB');
    await tab.importBackup(backupWith(rowsOf([await wonAt(TABLES[0])])));
    tab.locale = 'es';
    await tab.open('ladder');
    await tab.css('.card > .button').click();
    expect((await tab.finish()).options).to.include({ language: 'es', category: 'animals' });
    await tab.css('.star.earned').counts(3);
    tab.locale = 'en-GB';
    await tab.open('ladder#animals');
    await tab.css('.card .star.earned').counts(3);
  });

  it('sets a hard word at the tricky computer’s table', async () => {
    const record = await dealTable(tableWithId('tricky-words'), 'a', { seat: ANN, bag: [], played: {} }, () =>
      loadBankFor('ar'),
    );
    expect(record.seats).to.eql([ANN]);
    expect(record.options).to.include({ language: 'ar', difficulty: 'hard' });
  });
});

describe('A word in another language than the interface', () => {
  it('says which, on the table, and its review counts no best guesses', async () => {
    const tab = await tabIn('en-GB', { language: 'es' });
    await tab.start('hangman');
    await tab.css('.notes').says('Language: Español');
    await tab.finish('won');
    await tab.press('Review');
    await tab.text('In figures').shown();
    expect(Object.keys(tab.figures(tab))).to.eql(['Guesses', 'Misses']);
    await tab.text('Accuracy is out of').gone();
  });
});
