import { expect } from 'chai';
import { afterPaint } from '../../../src/ui/after-paint.js';
import { CLASS_PAGES, LESSON_PAGES } from '../../e2e/support/lesson-pages.js';
import { fixture, Tab } from '../tab.js';

const BOXES = '.scroll, .sheet, .sheet-body, .button, .card, .panel, .figures > div, label, td';

async function tooWideAt(tab, width, fontSize) {
  Object.assign(tab.box.style, { width: `${width}px`, height: '600px' });
  document.documentElement.style.fontSize = fontSize;
  await afterPaint();
  return tab
    .css(BOXES)
    .all()
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${tab.path} at ${fontSize}: ${box.localName}.${box.className}`);
}

async function faultsIn(tab, pages) {
  const faults = [];
  for (const [path, text] of Object.entries(pages)) {
    await tab.open(path);
    await tab.text(new RegExp(text, 'i')).at(0).shown();
    faults.push(...(await tooWideAt(tab, 320, '100%')), ...(await tooWideAt(tab, 390, '200%')));
  }
  return faults;
}

describe('Menus, panels and pages', () => {
  afterEach(() => document.documentElement.style.removeProperty('font-size'));

  it('do not run off the side, at 320 px or with text at 200%', async () => {
    const tab = new Tab();
    for (const version of [1, 2, 3]) await tab.importBackup(await fixture(`backup-v${version}.json`));
    const { sheets } = JSON.parse(await (await fixture('backup-v2.json')).text());
    const pages = {
      '': 'Continue',
      'throw-six#options': 'Zilch',
      rules: 'Gran’s',
      'rules#edit/new': 'Start from',
      'score-pad': 'Past sheets',
      [`sheet#${sheets[0].id}`]: 'to play',
      ask: 'In hand',
      'throw-six': 'Continue',
      'throw-six#help': 'What scores',
      'twenty-three#scoreboard': 'Place',
      'twenty-three#stats': 'Days played',
      'hangman#options': 'Picture',
      you: 'Head to head',
      'you#players': 'New player',
      'you#player/@ann': 'Token',
      'hangman/history': 'newest',
      history: 'newest',
      practice: '1 of 5',
      calendar: 'Past days',
      lists: 'Week 4',
      fairness: 'Faces',
      settings: 'Last backup',
      ...LESSON_PAGES,
    };
    expect(await faultsIn(tab, pages)).to.eql([]);
  });

  it('do not run off the side for a class, either', async () => {
    const tab = new Tab();
    await tab.importBackup(await fixture('backup-v6.json'));
    expect(await faultsIn(tab, CLASS_PAGES)).to.eql([]);
  });

  it('would be caught by this test in a box that is too narrow', async () => {
    const tab = new Tab();
    await tab.open('settings');
    expect(await tooWideAt(tab, 100, '200%')).not.to.eql([]);
  });
});
