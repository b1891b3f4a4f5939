import { expect } from 'chai';
import { Tab } from '../tab.js';

describe('The language in Settings', () => {
  it('follows the browser until one is chosen', async () => {
    const tab = new Tab();
    await tab.open('settings');
    const list = await tab.field('Language').shown();
    expect([list.selectedIndex, list.options[0].text]).to.eql([0, 'Same as the browser']);
    const chosen = [];
    tab.shell.site.chooseLanguage = async (tag) => void chosen.push(tag);
    await tab.select('Language', 'Español');
    await tab.select('Language', 'Same as the browser');
    expect(chosen).to.eql(['es', '']);
  });

  it('goes back to the old choice each time that one cannot be downloaded', async () => {
    const tab = new Tab();
    await tab.open('settings');
    tab.shell.site.chosenLanguage = () => 'en';
    tab.shell.site.chooseLanguage = () => Promise.reject(new Error('Offline'));
    for (const name of ['Deutsch', 'Français']) {
      await tab.select('Language', name);
      await tab.role('alert').says('needs a connection once');
      await tab.field('Language').holds('en');
    }
  });
});
