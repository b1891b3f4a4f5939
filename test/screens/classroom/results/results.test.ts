import { expect } from 'chai';
import { backupOf } from '../../../storage/stores.js';
import { eventually, stub, Tab } from '../../tab.js';
import { addClass, linkFrom, paste, spelt, teacherWith } from '../teacher.js';

const REGISTER = 'Ann Lee\nSam Jones\nSam Baker';
const WEEK = 7 * 86_400_000;
const rows = (tab, ...names) => tab.role('rowheader').reads('Missed by', ...names);
const fileFrom = async (tab) => new File([await backupOf(tab.store)], 'backup.json');

async function withClass() {
  const tab = await teacherWith('otter\nheron');
  await addClass(tab, '3B', REGISTER);
  return tab;
}

describe('Results', () => {
  it('are matched to the register, settled in a tap, and followed week by week', async () => {
    const tab = await withClass();
    await paste(tab, spelt('ann', 'otter heron', 'oter heron'), spelt('Sam', 'otter heron'));
    await tab.role('heading', 'Rivers: 1 of 3 handed in').shown();
    await tab.role('group', 'Who is “Sam”?').press('Sam Baker');
    await tab.text('Still to hand in: Sam Jones.').shown();

    await tab.addList('Hills', 'ridge\notter\ncairn');
    await tab.open('results');
    await paste(
      tab,
      spelt('Sam', 'ridge otter cairn', undefined, { endedAt: WEEK }),
      spelt('ann', 'ridge otter cairn', 'rij otr cairn', { endedAt: WEEK }),
    );
    await rows(tab, 'Ann Lee', 'Sam Baker');
    await tab.press('All weeks');
    await tab.css('tbody tr').reads(/^Whole class/, /^Ann Lee 40% 1\/3\s*1\/2/, /^Sam Baker 100%/, /^Sam Jones – –/);
    expect(await (await tab.download('Export CSV')).text()).to.match(
      /^Pupil,Overall %,Hills .*,Rivers .*,Unfinished,Not a first attempt\r\nAnn Lee,40,33,50,,\r\n/,
    );
    await tab.press('Ann Lee');
    await tab.role('row').at(1).says('otter oter and otr 2 of 2');
    expect(await (await tab.download('Export CSV')).text()).to.contain('Wrote,Missed,Tried\r\notter,"oter, otr",2,2');
    await tab.press('New list of these words');
    const pupil = new Tab();
    await pupil.open(await linkFrom(tab));
    await pupil.css('.page').says(/^(?!.*(Ann|3B)).*2 words to guess/);
  });

  it('are in doubt when another class awaits a child of that name', async () => {
    const tab = await withClass();
    await paste(tab, spelt('Sam Baker', 'otter heron'));
    await addClass(tab, '4C', 'Ann Wu\nKai Roy');
    await paste(tab, spelt('Ann', 'otter heron'));
    await tab.role('group', 'Who is “Ann”?').button().reads('Ann Wu', 'Ann Lee (3B)');
    await tab.press('Ann Lee (3B)');
    await tab.select('Class', '3B');
    await rows(tab, 'Ann Lee', 'Sam Baker');
  });

  it('are in doubt when another class has a child of that name, before any of it has handed in', async () => {
    const tab = await withClass();
    await addClass(tab, '4C', 'Ann Wu\nKai Roy');
    await paste(tab, spelt('Ann', 'otter heron'));
    await tab.role('group', 'Who is “Ann”?').button().reads('Ann Wu', 'Ann Lee (3B)');
    await tab.press('Ann Lee (3B)');
    await tab.select('Class', '3B');
    await rows(tab, 'Ann Lee');
  });

  describe('of a list that she corrects', () => {
    async function editTo(tab, words) {
      await tab.open('lists');
      await tab.press('Edit');
      await tab.fill('Words', words);
      await tab.press('Save');
      await tab.button('Use in class').shown();
      await tab.open('results');
    }

    async function corrected() {
      const tab = await teacherWith('oter\nheron');
      await tab.open('results');
      await paste(tab, spelt('Ann', 'oter heron', 'otter heron'), spelt('Bo', 'oter heron'));
      await editTo(tab, 'otter\nheron');
      return tab;
    }

    const areRemarked = (tab) =>
      tab.css('tbody tr').reads(/^Missed by 0\s*0/, /^Ann 2\/2 ✓\s*✓/, /^Bo 2\/2 oter ✓\s*✓/);

    it('are marked again at once, and stay so when the list is given other words, or deleted', async () => {
      const tab = await corrected();
      await areRemarked(tab);
      await editTo(tab, 'ridge\ncairn');
      await areRemarked(tab);
      await tab.open('lists');
      for (const name of ['Delete', 'Yes']) await tab.press(name);
      await tab.button('Use in class').gone();
      await tab.open('results');
      await areRemarked(tab);
    });

    it('go back to their marks if she takes the correction back', async () => {
      const tab = await corrected();
      await editTo(tab, 'oter\nheron');
      await tab.css('tbody tr').reads(/^Missed by 1\s*0/, /^Ann 1\/2 otter/, /^Bo 2\/2 ✓\s*✓/);
    });
  });

  it('await a new pupil only for the weeks that were not over, and mark one who has left', async () => {
    const tab = await withClass();
    await paste(tab, spelt('Ann Lee', 'otter heron', undefined, { endedAt: Date.now() - WEEK }));
    await tab.addList('Hills', 'ridge');
    await tab.open('results');
    await paste(tab, spelt('Sam Jones', 'ridge', undefined, { endedAt: Date.now() }));
    for (const name of ['All weeks', 'Edit class']) await tab.press(name);
    await tab.fill('Register', 'Sam Jones\nSam Baker\nWu, Kai');
    await tab.press('Save');
    await tab.css('tbody th').reads('Whole class', 'Ann Lee has left', 'Sam Baker', 'Sam Jones', 'Wu, Kai');
    await tab.press(/^Rivers/);
    await tab.text('Still to hand in: Sam Baker and Sam Jones.').shown();
    await tab.press('All weeks');
    await tab.press(/^Hills/);
    await tab.text('Still to hand in: Sam Baker; Wu, Kai.').shown();
    for (const name of ['All weeks', 'Edit class']) await tab.press(name);
    await tab.fill('Register', 'Sam Jones');
    await tab.text('Leaving the register, with their results kept: Sam Baker; Wu, Kai.').shown();
    await tab.fill('Register', 'Sam Jones\nSam Baker\nWu, Kai');
    const other = new Tab();
    await other.open('results');
    await other.chooseFile(await fileFrom(tab));
    await other.text('backup.json is a backup. Import it in Settings.').shown();
    await other.importBackup(await fileFrom(tab));
    await eventually(async () => expect(await other.store.saved('classes')).to.eql(await tab.store.saved('classes')));
  });

  it('open on the list that she came from, before anyone has handed in', async () => {
    const tab = await withClass();
    await tab.addList('Hills', 'ridge');
    await tab.open('results');
    await paste(tab, spelt('Ann', 'ridge'));
    await tab.open('lists');
    await tab.button('Use in class').at(1).click();
    await tab.role('heading', 'Use in class').shown();
    await tab.press('Results');
    await tab.role('heading', 'Rivers: 0 of 3 handed in').shown();
    await tab.text('Still to hand in: Ann Lee, Sam Baker and Sam Jones.').shown();
  });

  it('can be renamed with no class, put into one, moved, and outlast it', async () => {
    const tab = await teacherWith('otter');
    await tab.open('results');
    const links = [
      spelt('Sam', 'otter'),
      spelt('Sam', 'otter', 'otr', { player: 'other', endedAt: 5000 }),
      spelt('Annie', 'otter'),
    ];
    await paste(tab, ...links);
    await rows(tab, 'Annie', 'Sam', 'Sam (2)');
    await tab.press('Change Sam (2)');
    await tab.fill('Name', 'Sam B');
    await tab.press('Save');
    await paste(tab, ...links);
    await rows(tab, 'Annie', 'Sam', 'Sam B');

    await addClass(tab, '3B', REGISTER);
    await rows(tab, 'Sam', 'Sam Baker');
    await tab.press('Put into 3B');
    await tab.role('group', 'Who is “Annie”?').press('Ann Lee');
    await tab.press('Change Ann Lee');
    await tab.dialog.select('Pupil', 'A new pupil');
    await tab.press('Save');
    await rows(tab, 'Annie', 'Sam', 'Sam Baker');
    await tab.role('heading', 'Rivers: 2 of 4 handed in').shown();

    for (const name of ['All weeks', 'Edit class', 'Delete this class', 'Yes']) await tab.press(name);
    await rows(tab, 'Annie', 'Sam', 'Sam B');
  });

  it('count once after backups have gone both ways, with her corrections', async () => {
    const [tab, other] = [await withClass(), new Tab()];
    const sam = spelt('Sam', 'otter heron');
    await paste(tab, sam);
    const earlier = await fileFrom(tab);
    await other.importBackup(earlier);
    await tab.press('Sam Jones');
    await rows(tab, 'Sam Jones');
    await other.importBackup(await fileFrom(tab));
    await other.open('settings');
    await other.chooseFile(earlier);
    await other.dialog.says('nothing new');
    await other.open('results');
    await rows(other, 'Sam Jones');
  });

  it('say that the browser may erase them, and offer the backup', async () => {
    stub(navigator.storage, 'persisted', async () => false);
    const tab = await withClass();
    await tab.text('may erase them').shown();
    expect(JSON.parse(await (await tab.download('Export backup')).text()).classes[0].pupils).to.have.length(3);
  });
});

describe('The scanner', () => {
  for (const [name, said] of [
    ['NotAllowedError', 'The camera was refused'],
    ['NotFoundError', 'No camera was found'],
  ])
    it(`says “${said}”`, async () => {
      stub(navigator.mediaDevices, 'getUserMedia', () => Promise.reject(new DOMException('', name)));
      const tab = new Tab();
      await tab.open('results');
      await tab.press('Scan');
      await tab.dialog.role('alert').says(said);
    });

  it('turns off a camera that is allowed after it has been closed', async () => {
    let allow;
    stub(navigator.mediaDevices, 'getUserMedia', () => new Promise((resolve) => (allow = resolve)));
    const tab = new Tab();
    await tab.open('results');
    for (const name of ['Scan', 'Done']) await tab.press(name);
    const stream = document.createElement('canvas').captureStream();
    allow(stream);
    await tab.css('.page').until(() => expect(stream.getTracks()[0].readyState).to.equal('ended'));
  });
});
