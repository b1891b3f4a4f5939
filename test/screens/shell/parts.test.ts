import { Tab } from '../tab.js';

describe('The bar', () => {
  const bar = (tab) => tab.css('nav.parts');

  it('leads to four parts, each with its pages, and to Settings', async () => {
    const tab = new Tab();
    await tab.open();
    await bar(tab).link().reads('Games', 'Real dice', 'Classroom', 'You', 'Settings');
    for (const [part, ...pages] of [
      ['Real dice', 'Score pad', 'Ask the coach', 'House rules'],
      ['Classroom', 'Word lists', 'Teams', 'Results', 'Guide'],
      ['You', 'Overview', 'Calendar', 'History', 'Practice'],
    ]) {
      await bar(tab).press(part);
      await tab.css('.tab').reads(...pages);
      await tab.css('.tabs').press(pages.at(-1));
      await tab.css('nav [aria-current]').reads(part, pages.at(-1));
    }
  });

  it('is hidden during play', async () => {
    const tab = new Tab();
    await tab.start('twenty-three');
    await bar(tab).gone();
    await tab.press('Back to menu');
    await bar(tab).shown();
  });
});
