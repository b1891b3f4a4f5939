import { expect } from 'chai';
import { eventually, Tab } from '../../tab.js';
import { shows } from './preview.js';

const latin1File = (name, text) =>
  new File([Uint8Array.from(text, (letter) => letter.charCodeAt(0))], name, { type: 'text/plain' });

describe('A word list', () => {
  it('goes from a teacher’s spreadsheet to a pupil', async () => {
    const tab = new Tab();
    await tab.open('lists');
    await tab.press('New list');
    await tab.chooseFile(latin1File('words.pdf', '%PDF-1.7 ...'));
    await tab.role('alert').says('PDF');
    await tab.chooseFile(
      latin1File('Week 4.csv', 'Word;Clue\r\notter;<img src=x onerror=alert(1)>\r\ncafé;Sells tea\r\n123;A number\r\n'),
    );
    await tab.css('.why').reads(/^Line 4: .*no letters/);
    await shows(tab, 'otter=<img src=x onerror=alert(1)>', 'café=Sells tea');
    await tab.field('Name').holds('Week 4');
    await tab.back();
    await tab.press('New list');
    await tab.field('Name').holds('Week 4');
    await tab.press('Save');

    await tab.press('Edit');
    await tab.fill('Name', '<i>Week 5</i>');
    await tab.fill('Words', `${await tab.field('Words').holds()}\nSTRAßE`);
    await tab.press('Save');
    await tab.role('listitem').reads(/<i>Week 5<\/i> 3 words/);
    await tab.press('Share');
    const link = await tab.sharedPath();
    expect(link + atob(link.split('#')[1].slice(15, 55))).not.to.match(/otter|tea/i);
    for (const name of ['Close', 'Delete', 'Yes']) await tab.press(name);
    await tab.role('listitem').gone();

    const pupil = new Tab();
    await pupil.remember({ settings: { pace: 'instant' } });
    await pupil.open(`${link}.`);
    await pupil.role('heading', /<i>Week 5<\/i>/).shown();
    await pupil.startAs('Ann');
    const words = [];
    while (words.length < 3) {
      await pupil.button('Skip').enabled();
      const { word } = (await pupil.record()).options;
      await pupil.play(`guess ${word}`);
      await pupil.css('.reveal b').reads(word);
      await pupil.press(/^(Next word|See how it went)$/);
      words.push(word);
    }
    expect(words).to.have.members(['STRAßE', 'café', 'otter']);
  });

  it('has an editor that shows its reading, lets it be changed, and keeps a draft until it is discarded', async () => {
    const tab = new Tab();
    await tab.open('lists#edit/new');
    await tab.fill('Words', 'cat ~ кіт\nowl ~ сова\n123');
    await tab.text('Change how it is read').click();
    await tab.select('Separator', 'Other…');
    await tab.fill('Your separator', '~');
    await tab.press('Swap words and clues');
    await shows(tab, 'кіт=cat', 'сова=owl');
    await tab.field('Language').holds('uk');
    await tab.chooseFile(latin1File('more.txt', '\xe4\xb3\xec'));
    await tab.select('Encoding', 'windows-1251');
    await shows(tab, 'кіт=cat', 'сова=owl', 'дім');
    await eventually(async () => expect(JSON.stringify(await tab.rowsIn('drafts'))).to.contain('дім'));

    await tab.reload();
    await shows(tab, 'кіт=cat', 'сова=owl', 'дім');
    await tab.field(/Words/).at(0).holds(/123$/);
    for (const name of ['Discard', 'Yes', 'New list']) await tab.press(name);
    await tab.field('Words').holds('');
  });
});
