import { expect } from 'chai';
import { SITE, Tab } from '../../tab.js';

describe('The Embed page', () => {
  it('has its snippet and Copy on a small phone’s first screen', async () => {
    const tab = new Tab();
    Object.assign(tab.box.style, { width: '320px', height: '568px' });
    await tab.open('embed');
    await tab.field('Snippet to paste into your page').inView();
    expect((await tab.button('Copy').shown()).getBoundingClientRect().bottom).to.be.below(568);
    await tab.field('A saved list').gone();
  });

  it('copies a saved list into the snippet, with the way it is played', async () => {
    const tab = new Tab();
    const snippet = tab.field('Snippet to paste into your page');
    await tab.addList('Rivers', 'otter - Swims');
    const lesson = { language: 'fr', accents: true, clue: 'shown', picture: 'gentle', relaxed: true };
    await tab.store.update('lists', 'french', () => ({
      id: 'french',
      name: 'French',
      entries: [{ word: 'élève' }],
      lesson,
    }));
    await tab.open('embed');
    await tab.choose('A saved list');
    await tab.select('Word list', 'French');
    await snippet.holds(/language="fr"/);
    expect(await tab.gameElement.shown()).to.include({
      accents: true,
      clues: 'shown',
      picture: 'gentle',
      relaxed: true,
    });
    expect((await tab.record()).options.word).to.equal('élève');
    await tab.select('Word list', 'Rivers');
    await snippet.holds(/<parlour-hangman words="otter - Swims">/);
    await tab.choose('Word bank');
    await snippet.holds(/<parlour-hangman>/);
  });

  it('gives no game and no snippet until one of your own words can be played', async () => {
    const tab = new Tab();
    const snippet = tab.field('Snippet to paste into your page');
    await tab.open('embed');
    await tab.choose('Your own words');
    await tab.css('.faults').says('Type at least one word');
    for (const [words, fault] of [
      ['1234', 'None of your words can be played'],
      [' ', 'Type at least one word'],
    ]) {
      await tab.fill('Your words', words);
      await tab.css('.faults').says(fault);
      await snippet.gone();
      await tab.gameElement.gone();
    }
    await tab.fill('Your words', 'otter');
    await snippet.holds(/words="otter"/);
    await tab.choose('Iframe');
    await snippet.holds(/^<iframe .* allow="clipboard-write; web-share"/);
  });

  it('gives the snippets and the preview a language, which English snippets leave out', async () => {
    const tab = new Tab();
    const snippet = tab.field('Snippet to paste into your page');
    await tab.open('embed');
    await tab.field('Language').holds('en');
    expect((await tab.gameElement.shown()).lang).to.equal('en');
    await tab.select('Language', 'Español');
    await snippet.holds(/<parlour-hangman lang="es">/);
    await tab.css('.preview > [lang=es]').shown();
    await tab.choose('Iframe');
    await snippet.holds(/#game=hangman&amp;lang=es"/);
    await tab.select('Language', 'English');
    await snippet.holds(/#game=hangman"/);
  });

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
