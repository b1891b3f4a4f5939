/** A teacher's heaviest work: taking in a class's results, opening its year, and typing in the longest list. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { App } from '../../test/e2e/support/app.js';
import { handInOf } from '../lib/pupils.js';
import { install, ms, percentile, serve, withFolder, withPhone } from './browser.js';

/** Pupils and words. */
const CLASSES = [
  [35, 40],
  [350, 400],
] as const;

const WEEK = 7 * 86_400_000;
const EMPTY = {
  format: 'parlour-backup',
  games: [],
  lists: [],
  rules: [],
  sheets: [],
  runs: [],
  lessons: [],
  settings: {},
};

const wordsOf = (length: number): string[] =>
  Array.from({ length }, (_, at) => [...`${at * 7 + 100_000}`].map((digit) => 'aeiostnrlc'[Number(digit)]).join(''));

async function takeResults(app: App, pupils: number, words: string[]): Promise<number> {
  await app.addList(`${words.length} words`, words.join('\n'));
  const entries = words.map((word) => ({ word }));
  const messages: string[] = [];
  while (messages.length < pupils) messages.push(`Done! ${app.url}${await handInOf(`${messages.length}`, entries)}`);
  await app.open('results');
  const buffer = Buffer.from(messages.join('\n'));
  const start = performance.now();
  await app.page.locator('[type=file]').setInputFiles({ name: 'chat.txt', mimeType: 'text/plain', buffer });
  await app.page.getByText(`Added ${pupils} results`).waitFor();
  return performance.now() - start;
}

/** From choosing a backup of this many results until it is imported. */
async function importResults(app: App, length: number, folder: string): Promise<number> {
  const marks = Array.from({ length: 20 }, (_, at) => ({ found: at % 3 > 0, misses: at % 6, clue: false }));
  const handIns = Array.from({ length }, (_, at) => {
    return { id: `${length}/${at}`, name: `Pupil ${at}`, lesson: `${length}`, endedAt: at, editedAt: at, marks };
  });
  const file = join(folder, 'backup.json');
  writeFileSync(file, JSON.stringify({ ...EMPTY, version: 3, handIns }));
  await app.open('settings');
  const start = performance.now();
  await app.page.locator('[type=file]').setInputFiles(file);
  await app.press('Import');
  await app.page.getByText('Imported').waitFor();
  return performance.now() - start;
}

/** From tapping All weeks until the grid is painted, for a class of 35 with 40 weeks of 20 spellings. */
async function openYear(app: App, folder: string): Promise<number> {
  const pupils = wordsOf(35).map((name) => ({ id: name, name }));
  const lessons = Array.from({ length: 40 }, (_, week) => {
    const entries = wordsOf(20 * (week + 1))
      .slice(-20)
      .map((word) => ({ word }));
    return { id: `week ${week}`, name: `Week ${week + 1}`, entries, editedAt: week * WEEK };
  });
  const handIns = lessons.flatMap(({ id: lesson, entries, editedAt }, week) =>
    pupils.map(({ id, name }, at) => {
      const marks = entries.map((_, place) => ({ found: (place * at + week) % 7 > 1, misses: 0, clue: false }));
      const spellings = marks.map((mark, place) => ({
        ...mark,
        written: entries[place]!.word.slice(mark.found ? 0 : 1),
      }));
      return { id: lesson + id, name, lesson, endedAt: editedAt, editedAt, marks, spellings, class: 'year', pupil: id };
    }),
  );
  const classes = [{ id: 'year', name: 'Year', editedAt: 0, pupils }];
  const file = join(folder, 'backup.json');
  writeFileSync(file, JSON.stringify({ ...EMPTY, version: 6, players: [], lessons, handIns, classes }));
  await app.importBackup(file);
  await app.open('results');
  const link = await app.page.getByRole('link', { name: 'All weeks' }).elementHandle();
  const start = performance.now();
  await link!.click();
  await app.page.locator('.weeks').first().waitFor({ state: 'attached' });
  await app.page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
  return performance.now() - start;
}

/** The time from each key to the next frame. */
async function typeInLongList({ page }: App): Promise<number[]> {
  const buffer = Buffer.from(wordsOf(19_999).join(' - A clue for the word\n'));
  await page.locator('[type=file]').setInputFiles({ name: 'long.txt', mimeType: 'text/plain', buffer });
  await page.getByText('19,999 words').first().waitFor();
  await page.getByRole('textbox', { name: 'Words' }).press('Control+End');
  const times: number[] = [];
  for (const key of '\notter - Swims on its back in a river') {
    const start = performance.now();
    await page.keyboard.type(key);
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
    times.push(performance.now() - start);
    await page.waitForTimeout(150);
  }
  return times;
}

export function run(): Promise<void> {
  return withPhone(async (phone) => {
    const site = await serve();
    const app = new App(await install(phone, site), site.url);
    for (const [pupils, words] of CLASSES)
      console.log(
        `Results of ${pupils} pupils for ${words} words: ${ms(await takeResults(app, pupils, wordsOf(words)))}`,
      );
    await app.open('lists#edit/new');
    console.log(`A key in a list of 20,000 words: 95% within ${ms(percentile(await typeInLongList(app), 0.95))}`);
    console.log(`A class of 35 by 40 weeks: ${ms(await withFolder((folder) => openYear(app, folder)))}`);
    for (const length of [1600, 16_000])
      console.log(
        `Importing ${length} results: ${ms(await withFolder((folder) => importResults(app, length, folder)))}`,
      );
    await site.stop();
  });
}
