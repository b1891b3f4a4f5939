import { expect } from 'chai';
import { Tab } from '../../tab.js';

async function guessing(word, language, accents = false) {
  const tab = new Tab();
  await tab.addList('Words', word);
  await tab.press('Use in class');
  await tab.select('Language', language);
  await tab.choose(/^Accents count/, accents);
  for (const name of ['Back', 'Play']) await tab.press(name);
  await tab.startAs('Ann');
  await tab.press('Guess word');
  return tab;
}

describe('Guess word, with keys of its own', () => {
  it('takes typing at once, and after one of its keys', async () => {
    const tab = await guessing('niño', 'es');
    const box = tab.field('The whole word');
    await box.is(':focus');
    await tab.keys('n', 'i');
    await tab.dialog.press('Ñ');
    await tab.keys('o');
    await box.holds('niÑo');
    await tab.keys('Enter');
    await tab.css('.reveal').says('Found it');
  });

  it('writes and erases at the caret', async () => {
    const tab = await guessing('niño', 'es');
    for (const name of ['Backspace', 'N', 'I', 'N', 'O', 'S', 'Backspace']) await tab.dialog.press(name);
    (await tab.field('The whole word').shown()).setSelectionRange(3, 3);
    for (const name of ['Backspace', 'Ñ']) await tab.dialog.press(name);
    await tab.field('The whole word').holds('NIÑO');
  });

  for (const [word, language, accents, typed, move, misses] of [
    ['cœur', 'fr', false, 'coeur', 'cœur', 6],
    ['coeur', 'fr', false, 'CŒUR', 'coeur', 6],
    ['ex æquo', 'fr', false, 'ex aequo', 'ex æquo', 6],
    ['Straße', 'de', false, 'strasse', 'strasse', 6],
    ['Þór', 'en', false, 'thor', 'Þór', 6],
    ['cœur', 'fr', false, 'soeur', 'soeur', 5],
    ['cœur', 'fr', true, 'coeur', 'coeur', 5],
    ['æble', 'da', false, 'aeble', 'aeble', 5],
  ])
    it(`${misses === 6 ? 'takes' : 'refuses'} ${typed} for ${word}${accents ? ' where accents count' : ''}`, async () => {
      const tab = await guessing(word, language, accents);
      await tab.fill('The whole word', typed);
      await tab.press('Guess');
      await tab.css('.misses').says(`${misses} misses left`);
      expect((await tab.record()).moves).to.eql([`guess ${move}`]);
    });
});
