import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { SAMPLE_LIST } from '../../src/screens/classroom/word-lists/sample-list.js';
import { App } from '../../test/e2e/support/app.js';
import { patientFinger } from '../../test/e2e/support/finger.js';
import { endWord, goOn } from '../../test/e2e/support/lesson.js';
import { handInOf } from './pupils.js';
import { ROOT } from './tools.js';

/** Goes through a lesson, and takes the pictures of the guide for teachers. */
export async function pictureLesson(page: Page, site: string): Promise<void> {
  const app = new App(page, site);
  const shoot = async (name: string, width: number, height: number): Promise<void> => {
    await page.setViewportSize({ width, height });
    await page.mouse.move(0, 0);
    await page.screenshot({ path: join(ROOT, `docs/pictures/${name}.jpg`), quality: 80 });
  };
  const { entries } = SAMPLE_LIST;
  await page.addInitScript(patientFinger);
  await app.addList('By the river', entries.map(({ word, clue }) => `${word} - ${clue}`).join('\n'));
  await app.press('Use in class');
  for (const name of ['From the start', 'Gentle', 'As listed']) await page.getByRole('radio', { name }).check();
  await page.reload();
  await app.button('Give it out').waitFor();
  await shoot('class', 390, 720);

  await page.getByRole('link', { name: 'Teams' }).click();
  await page.getByRole('radio', { name: '3' }).check();
  await app.press('Start');
  for (const letter of 'TAESI') await app.press(letter);
  await app.record();
  await shoot('teams', 1280, 720);

  await app.open('lists');
  await app.press('Play');
  await app.startAs('Pupil 1');
  for (const at of entries.keys()) {
    for (const letter of 'ESAU'.slice(0, at + 1)) await app.press(letter);
    await endWord(app, at !== 3);
    await goOn(app);
  }
  await app.button('Hand in').waitFor();
  await shoot('hand-in', 390, 720);

  await app.open('lists');
  await app.press('Use in class');
  await page.getByRole('radio', { name: 'Spell it' }).check();
  for (const name of ['Back', 'Play', 'Pupil 1', 'Play again', ...'OTTOR', 'Check']) await app.press(name);
  await app.button('Next word').waitFor();
  await shoot('lesson', 390, 720);

  const pupils = [...'12345678'].map((number) => `Pupil ${number}`);
  const attempt = { lesson: { task: 'spell' }, endedAt: Date.now() } as const;
  const links = await Promise.all(pupils.slice(0, 6).map((pupil) => handInOf(pupil, entries, attempt)));
  await app.open('pupils#edit/new');
  await page.getByLabel('Class name').fill('3B');
  await page.getByRole('textbox', { name: 'Register' }).fill(pupils.join('\n'));
  await app.press('Save');
  await page.getByLabel('Paste pupils’').fill(links.map((link) => site + link).join('\n'));
  await app.press('Add results');
  await page.getByText('Added 6 results').waitFor();
  await shoot('results', 1100, 640);
}
