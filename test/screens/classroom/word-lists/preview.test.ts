import { expect } from 'chai';
import { proposeLanguage } from '../../../../src/games/hangman/languages/language.js';
import { eventually, fixture, stub, Tab } from '../../tab.js';
import { shows } from './preview.js';

async function editing(text) {
  const tab = new Tab();
  await tab.open('lists#edit/new');
  if (text) await tab.fill('Words', text);
  return tab;
}

const tick = (tab, name) => tab.role('checkbox', name).click();
const unfold = (tab) => tab.text('Change how it is read').click();

async function saved(tab, button = 'Save') {
  await tab.press(button);
  await tab.role('heading', 'Word lists').shown();
  const lists = await tab.store.saved('lists');
  return lists.map(
    ({ name, entries }) => `${name}: ${entries.map((entry) => Object.values(entry).join('=')).join(' ')}`,
  );
}

describe('The preview of a list', () => {
  it('lets a row be unticked, a skipped one taken in, and any cell corrected', async () => {
    const tab = await editing('Animals:\notter - Swims\n123\nfox\nRead these');
    await tab.text('3 words, 2 left out').shown();
    await tick(tab, 'Use Read these');
    await tick(tab, 'Use Animals');
    await tab.fill('Word on line 3', 'one two');
    await tab.fill('Clue on line 4', 'Sly, "red"');
    await shows(tab, 'Animals', 'otter=Swims', 'one two', 'fox=Sly, "red"');
    expect(await saved(tab)).to.eql(['My words: Animals otter=Swims one two fox=Sly, "red"']);
  });

  it('keeps those mends through typing, every control and a reload', async () => {
    const tab = await editing('cat;chat\ndgo;chien\nhen;poule');
    await tick(tab, 'Use cat');
    await tab.fill('Word on line 2', 'dog');
    await tab.fill('Words', 'cow;vache\ncat;le chat\ndgo; chien\nhen;poule');
    await shows(tab, 'cow=vache', 'dog=chien', 'hen=poule');
    await unfold(tab);
    await tab.press('Swap words and clues');
    await tab.select('Language', 'French');
    await tick(tab, 'First row is a header');
    await tab.select('Separator', 'Any dash, colon or comma');
    await tick(tab, 'A word ends at its first comma');
    await shows(tab, 'chien=dog', 'poule=hen');
    await eventually(async () => expect(JSON.stringify(await tab.rowsIn('drafts'))).to.contain('endsAtComma'));
    await tab.reload();
    await shows(tab, 'chien=dog', 'poule=hen');
    await tab.field('Language').holds('fr');
  });

  it('takes columns that are chosen one straight after another, on a long list', async () => {
    const tab = await editing(Array.from({ length: 900 }, (_, at) => `a${at};b${at};A clue for c${at}`).join('\n'));
    await unfold(tab);
    const selects = tab.screen.renderRoot.querySelectorAll('.columns select');
    for (const [at, value] of ['ignore', 'word', 'clue'].entries()) {
      selects[at].value = value;
      selects[at].dispatchEvent(new Event('change'));
    }
    expect((await saved(tab))[0]).to.match(/^My words: b0=A clue for c0 b1=/);
  });

  it('shows a skipped line that lies far down', async () => {
    const tab = await editing([...Array.from({ length: 300 }, (_, at) => `w${at}`), '123'].join('\n'));
    await tab.fill('Word on line 301', 'last');
    await tab.field('Word on line 301').holds('last');
    await tab.text('301 words').shown();
  });

  it('takes clues from the next line', async () => {
    const tab = await editing('RAM\nLost, at power off\nCPU\nRuns programs');
    await unfold(tab);
    await tick(tab, 'The clue is on the next line');
    await shows(tab, 'RAM=Lost, at power off', 'CPU=Runs programs');
  });

  it('mends a saved list, whose text has not been touched', async () => {
    const tab = new Tab();
    await tab.addList('Rivers', 'otter\nheron');
    await tab.press('Edit');
    await tick(tab, 'Use otter');
    await tab.fill('Clue on line 2', 'Wades');
    expect(await saved(tab)).to.eql(['Rivers: heron=Wades']);
  });

  it('proposes the device’s language among equals, and saves it for other devices', async () => {
    stub(navigator, 'languages', ['sv-SE', 'en']);
    const tab = await editing('björn\nhäst');
    await tab.field('Language').holds('sv');
    await saved(tab);
    expect((await tab.rowsIn('lists'))[0].lesson).to.eql({ language: 'sv' });
  });

  it('gives each file’s weeks that file’s language, and says so', async () => {
    const tab = await editing();
    await tab.chooseFile(new File(['Week 1\nknee\nknot\nWeek 2\ncomb\nlamb'], 'Spelling.txt'));
    await tab.text('These words make 2 lists.').shown();
    await tab.chooseFile(new File(['Week 1\nchien\nchat\nWeek 2\nœuf\nélève'], 'Mots.txt'));
    await tab.text('These lists are in English and French.').shown();
    await saved(tab, 'Save 4 lists');
    const lists = await tab.store.saved('lists');
    expect(lists.map(({ entries, lesson }) => proposeLanguage([entries[0].word], lesson?.language))).to.eql([
      'en',
      'en',
      'fr',
      'fr',
    ]);
  });

  it('shows no one language for lists in several, so that the first can be given to them all', async () => {
    const tab = await editing();
    await tab.chooseFile(new File(['Week 1\nknee\nknot\nWeek 2\ncomb\nlamb'], 'Spelling.txt'));
    await tab.text('These words make 2 lists.').shown();
    await tab.chooseFile(new File(['Week 1\nchien\nchat\nWeek 2\nœuf\nélève'], 'Mots.txt'));
    await tab.text('These lists are in English and French.').shown();
    await tab.field('Language').holds('');
    await tab.select('Language', 'English');
    await tab.field('Language').holds('en');
    await saved(tab, 'Save 4 lists');
    expect((await tab.store.saved('lists')).map(({ lesson }) => lesson.language)).to.eql(['en', 'en', 'en', 'en']);
  });

  it('forgets a file that is removed, and its name', async () => {
    const tab = await editing();
    await tab.press('Save');
    await tab.text('Add at least one word').shown();
    await tab.chooseFile(new File(['otter'], 'Wrong.txt'));
    await tab.text('Add at least one word').gone();
    await tab.press('Remove Wrong.txt');
    await tab.chooseFile(new File(['heron'], 'Right.txt'));
    await shows(tab, 'heron');
    expect(await saved(tab)).to.eql(['Right: heron']);
  });

  it('offers an encoding for a file that is refused as no text', async () => {
    const tab = await editing();
    await tab.chooseFile(new File([Uint8Array.of(0x34, 4, 0x3e, 4, 0x3c, 4)], 'short.txt'));
    await tab.role('alert').says(/short\.txt.* was not opened\. This is not text/);
    await tab.select('Encoding', 'utf-16le');
    await shows(tab, 'дом');
    await tab.text('not text').gone();
  });
});

describe('A term in one go', () => {
  const TERM = 'Week 1\tWeek 2\tWeek 3\nknee\tcomb\tknee\nknot\tlamb\tcoin';

  it('is saved as a list for each week, in order, which can be renamed or left out', async () => {
    const tab = await editing(TERM);
    await tab.button('Save 3 lists').shown();
    await tick(tab, 'Use all of Week 2');
    await tab.role('checkbox', 'Use knee').at(0).click();
    await tab.css('tbody').at(2).fill('Name of this list', 'Revision');
    expect(await saved(tab, 'Save 2 lists')).to.eql(['Week 1: knot', 'Revision: knee coin']);
  });

  it('can be one list', async () => {
    const tab = await editing(TERM);
    await tab.choose('One list');
    await tab.fill('Name', 'Autumn');
    expect(await saved(tab)).to.eql(['Autumn: knee knot comb lamb coin']);
  });

  it('is only offered for headings that are not numbered', async () => {
    const tab = await editing('Birds:\nheron\nTrees:\nbirch');
    await tab.button('Save').shown();
    await tab.choose('A list for each');
    expect(await saved(tab, 'Save 2 lists')).to.eql(['Birds: heron', 'Trees: birch']);
  });

  it('comes from the sheets of a workbook, once however often it is opened', async () => {
    const tab = await editing();
    for (let times = 0; times < 2; times++) {
      await tab.chooseFile(await fixture('word-lists/sheets.xlsx'));
      await tab.text('Opening').gone();
    }
    expect(await saved(tab, 'Save 2 lists')).to.eql([
      'Birds: heron=Wades in rivers robin=Has a red chest false=Not true',
      'Trees: willow birch heron ready, steady, go',
    ]);
  });
});
