import { SITE, Tab } from '../tab.js';

describe('The Embed page', () => {
  it('gives colours that make text unreadable a warning and a reset', async () => {
    const tab = new Tab();
    await tab.open('embed');
    await tab.css('.warning').reads('');
    await tab.fill('Table', '#ffffcc');
    await tab.fill('Accent', '#ffff00');
    await tab.css('.warning').says(/darker accent.*darker table/);
    await tab.press('Reset colours');
    await tab.css('.warning').reads('');
    await tab
      .field('Snippet to paste into your page')
      .holds(`<script type="module" src="${SITE}embed/parlour.js"></script>\n<parlour-hangman></parlour-hangman>`);
  });
});
