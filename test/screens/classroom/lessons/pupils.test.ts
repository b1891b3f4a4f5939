import { expect } from 'chai';
import { backupOf } from '../../../storage/stores.js';
import { Tab } from '../../tab.js';
import { addClass, linkFrom, teacherWith } from '../teacher.js';

const WORDS = 'otter - Swims\nheron - Wades';
const pressAll = async (tab, ...names) => {
  for (const name of names) await tab.press(name);
};

async function pupilWith(link, name = 'Ann') {
  const tab = new Tab();
  await tab.open(link);
  await tab.startAs(name);
  return tab;
}

async function write(tab, word) {
  await tab.fill('Write the word', word);
  await tab.press('Check');
}

async function handIn(tab) {
  await pressAll(tab, 'Hand in', 'Send as a link');
  const link = await tab.sharedPath();
  await tab.press('Close');
  return link;
}

describe('Pupils who share a tablet', () => {
  it('each have their own place, and cannot take another’s name', async () => {
    const link = await linkFrom(await teacherWith(WORDS));
    const tab = await pupilWith(link);
    await pressAll(tab, 'Z');
    const ann = tab.path;
    await tab.open(link);
    await tab.fill(/Your name$/, ' ann');
    await tab.press('Start');
    await tab.role('alert').says('plays here already');
    await tab.startAs('Bo');
    await pressAll(tab, 'Q');
    await tab.open(ann);
    await tab.text('Only Ann can see').shown();
    for (const [name, moves] of [
      ['Ann', ['Z']],
      ['Bo', ['Q']],
    ]) {
      await tab.open(link);
      await pressAll(tab, name, 'Continue');
      expect((await tab.record()).moves).to.eql(moves);
    }
  });

  it('hand in after practice, and leave the next pupil no answers', async () => {
    const teacher = await teacherWith(WORDS, 'Spell it');
    const tab = await pupilWith(await linkFrom(teacher));
    const first = tab.path;
    await write(tab, 'ottor');
    await tab.css('mark').reads('o', 'e');
    await pressAll(tab, 'Next word', 'Leave or finish', 'Finish now');
    await tab.role('row').reads(/otter Wrote “ottor”/, /heron Unfinished/);
    await tab.press('Practise missed words');
    for (const name of [...'OTTER', 'Check', 'See how it went']) await tab.press(name);
    await tab.role('heading', 'Every word right!').shown();
    await tab.press('Hand in');
    await tab.dialog.role('img', 'QR code of the link').shown();
    await tab.press('Close');
    await teacher.open(await handIn(tab));
    await teacher
      .role('row')
      .at(-1)
      .says(/^Ann 0\/2… ottor\s*…/);

    await tab.press('Next pupil');
    await tab.text('2 words to spell').shown();
    await tab.open(first);
    await tab.text('Only Ann can see').shown();
    await tab.text('otter').gone();
  });

  it('cannot pass off a fresh start as a first attempt', async () => {
    const teacher = await teacherWith(WORDS, 'Spell it');
    const link = await linkFrom(teacher);
    const tab = await pupilWith(link);
    await pressAll(tab, 'I don’t know', 'Leave or finish', 'Keep playing', 'Next word');
    await tab.open(link);
    await pressAll(tab, 'Ann', 'Start again');
    await write(tab, 'ottor');
    await pressAll(tab, 'Leave or finish', 'Finish now');
    await teacher.open(await handIn(tab));
    await teacher
      .role('row')
      .at(1)
      .says(/^Missed by 1\s*0/);
    const restored = new Tab();
    await restored.importBackup(new File([await backupOf(teacher.store)], 'backup.json'));
    await restored.open('results');
    await restored.role('rowheader').reads('Missed by', 'Ann (attempt 2)');
    await addClass(teacher, '3B', 'Ann Lee');
    await teacher.press('All weeks');
    await teacher.css('tbody tr').reads(/^Whole class/, /^Ann Lee 0%\s*0\/2…†/);
    expect(await (await teacher.download('Export CSV')).text()).to.contain('Ann Lee,0,0,Rivers,Rivers');
    await teacher.press('Ann Lee');
    await teacher.text('Words to work on').shown();
    expect(await (await teacher.download('Export CSV')).text()).to.match(/First attempt\r\n.*,no\r\n/);
    await tab.open('history');
    await tab.role('listitem').reads(/Ann · 0 of 2/, /Ann · 0 of 2/);
  });

  it('make a first attempt at a list of the words that they missed', async () => {
    const teacher = await teacherWith(`${WORDS}\nfox - Red`, 'Spell it');
    const tab = await pupilWith(await linkFrom(teacher));
    await pressAll(tab, 'I don’t know', 'Next word', 'I don’t know', 'Leave or finish', 'Finish now');
    await teacher.open(await handIn(tab));
    await teacher.press('New list of missed words');
    await tab.open(await linkFrom(teacher));
    await pressAll(tab, 'Ann', 'I don’t know', 'Leave or finish', 'Finish now');
    await teacher.open(await handIn(tab));
    await teacher.role('heading', 'Missed: Rivers: 1 result').shown();
    await teacher.role('rowheader').reads('Missed by', 'Ann');
  });

  it('mend a name without becoming somebody else', async () => {
    const teacher = await teacherWith(WORDS);
    const tab = await pupilWith(await linkFrom(teacher), 'Zo');
    await pressAll(tab, 'Leave or finish', 'Finish now');
    await teacher.open(await handIn(tab));
    await tab.press('Change name');
    await tab.fill('Your name', 'Zoë');
    await teacher.open(await handIn(tab));
    await teacher.role('rowheader').reads('Missed by', 'Zoë');
    expect((await tab.rowsIn('players')).map(({ name }) => name)).to.eql(['Zoë']);
  });

  it('are told to show their own hand-in to the teacher', async () => {
    const tab = await pupilWith(await linkFrom(await teacherWith(WORDS)));
    await pressAll(tab, 'Leave or finish', 'Finish now');
    await tab.open(await handIn(tab));
    await tab.role('heading', 'Show this to your teacher').shown();
    expect(await tab.rowsIn('handIns')).to.eql([]);
    await tab.press('I am the teacher: add it here');
    await tab.text('Added the result of Ann.').shown();
  });
});

describe('Spell it', () => {
  it('follows the game, shows a word that has no clue or voice first, and survives a reload', async () => {
    const tab = await pupilWith(await linkFrom(await teacherWith('élan', 'Guess, then spell')));
    await tab.record();
    await tab.play('guess élan');
    await pressAll(tab, 'Now spell them', 'Cover it', 'Check');
    await tab.role('alert').says('Write the word first.');
    await tab.reload();
    await tab.field('Write the word').is('[autocorrect=off][spellcheck=false][autocomplete=off]');
    await tab.text('élan').gone();
    await tab.keys('e', 'l', 'a', 'n', 'Enter');
    await tab.css('mark').reads('e', 'é');
    await tab.keys('Enter');
    await tab.role('row').at(-1).says('élan Found, no missesWrote “elan”, after a look');
  });
});

describe('A pupil’s copy', () => {
  it('is only for playing, until it is made their own', async () => {
    const tab = await pupilWith(await linkFrom(await teacherWith(WORDS)));
    const [{ id }] = await tab.rowsIn('lists');
    for (const path of [`lists#edit/${id}`, `class#${id}`, `print#${id}`]) {
      await tab.open(path);
      await tab.text(/2 words to guess|not one of your own/).shown();
    }
    await tab.open('lists');
    await tab.role('listitem').button().reads('Play', 'Make it my own', 'Delete');
    await pressAll(tab, 'Make it my own', 'Yes', 'Edit');
    await tab.field('Words').holds(/otter.*Swims/);
  });

  it('takes a newer link’s settings and corrections, and shows what goes', async () => {
    const teacher = await teacherWith('oter - Swims\nheron\nfox');
    const old = await linkFrom(teacher);
    const tab = await pupilWith(old);
    await tab.press('Z');
    await teacher.open('lists');
    await teacher.press('Edit');
    await teacher.fill('Words', 'otter - Swims\nheron\nfox');
    await pressAll(teacher, 'Save', 'Use in class');
    await teacher.field('Spell it').click();
    await tab.open(await linkFrom(teacher));
    await tab.text('takes the place of').click();
    await tab.text('These words go: “oter”.').shown();
    await tab.text('These clues go').gone();
    await tab.press('Ann');
    await tab.dialog.says('The list has changed');
    await pressAll(tab, 'Start again', 'I don’t know');
    await tab.open(old);
    await tab.text('This link is old').shown();
    await tab.text('3 words to spell').shown();
    await tab.field(/^Play the old words/).click();
    await tab.startAs('Bo');
    expect((await tab.record()).options.word).to.equal('oter');
    await tab.open('lists');
    await tab.press('Play');
    await tab.text('3 words to spell').shown();
  });

  it('is played and practised as corrected, from an old link or an old result', async () => {
    const teacher = await teacherWith('oter - Swims\nheron - Wades', 'Spell it');
    const old = await linkFrom(teacher);
    const tab = await pupilWith(old);
    await pressAll(tab, 'I don’t know', 'Leave or finish', 'Finish now');
    await teacher.open('lists');
    await teacher.press('Edit');
    await teacher.fill('Words', WORDS);
    await pressAll(teacher, 'Save', 'Use in class');
    for (const [link, name] of [
      [await linkFrom(teacher), 'Bo'],
      [old, 'Cy'],
    ]) {
      await tab.open(link);
      await tab.startAs(name);
      await write(tab, 'otter');
      await pressAll(tab, 'Leave or finish', 'Finish now');
      await tab.role('row').reads(/✓\sotter/);
    }
    await tab.open(old);
    await pressAll(tab, 'Ann', 'See my result', 'Practise missed words');
    await write(tab, 'otter');
    await tab.press('See how it went');
    await tab.role('heading', 'Every word right!').shown();
  });
});

describe('A list of one’s own', () => {
  it('is not changed by playing its own link, made with no clues', async () => {
    const tab = await teacherWith(WORDS, 'None');
    const [link, before] = [await linkFrom(tab), await tab.rowsIn('lists')];
    await tab.open(link);
    await tab.text('This is your own list').shown();
    await tab.startAs('Teacher');
    expect((await tab.record()).options).not.to.have.property('clue');
    expect(await tab.rowsIn('lists')).to.eql(before);
  });

  it('is updated by another’s link only on request, after showing what goes', async () => {
    const link = await linkFrom(await teacherWith('otter\nheron\nfox', 'None'));
    const tab = new Tab();
    await tab.addList('Rivers', `${WORDS}\nowl - Hoots`);
    await tab.open(link);
    await tab.press('Update my own “Rivers”');
    await tab.dialog.says('These words go: “owl”. These clues go: “Hoots”.');
    await tab.press('Update');
    await tab.role('listitem').counts(1);
    expect((await tab.rowsIn('lists'))[0].entries).to.eql([
      { word: 'otter', clue: 'Swims' },
      { word: 'heron', clue: 'Wades' },
      { word: 'fox' },
    ]);
  });

  it('starts with the last one’s choices, but not its language', async () => {
    const tab = await teacherWith(WORDS, 'Spell it');
    await tab.select('Language', 'French');
    await tab.addList('Hills', 'ridge');
    const { lesson } = (await tab.rowsIn('lists')).find(({ name }) => name === 'Hills');
    expect(lesson).to.eql({ order: 'listed', task: 'spell', accents: true });
  });
});
