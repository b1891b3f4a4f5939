import { handInOf } from '../../../scripts/lib/pupils.js';
import { SITE, Tab } from '../tab.js';

/** A tab at Use in class, for a new list played as listed, with these choices made. */
export async function teacherWith(words, ...choices) {
  const tab = new Tab();
  await tab.addList('Rivers', words);
  await tab.press('Use in class');
  for (const name of ['As listed', ...choices]) await tab.field(name).click();
  return tab;
}

/** From Use in class. */
export async function linkFrom(tab) {
  for (const name of ['Give it out', 'Share link']) await tab.press(name);
  const link = await tab.sharedPath();
  await tab.press('Close');
  return link;
}

export async function addClass(tab, name, register) {
  await tab.open('pupils#edit/new');
  await tab.fill('Class name', name);
  await tab.fill('Register', register);
  await tab.press('Save');
  await tab.field(/^Paste/).shown();
}

/** The link of a pupil who spells each of `words` as `written` has it. */
export async function spelt(name, words, written = words, more = {}) {
  const [listed, spellings] = [words.split(' '), written.split(' ')];
  const spell = (word) => spellings[listed.indexOf(word)];
  return (
    SITE +
    (await handInOf(
      name,
      listed.map((word) => ({ word })),
      { lesson: { task: 'spell' }, spell, ...more },
    ))
  );
}

export async function paste(tab, ...links) {
  await tab.fill(/^Paste/, (await Promise.all(links)).join('\n'));
  await tab.press('Add results');
  await tab.field(/^Paste/).holds('');
}
