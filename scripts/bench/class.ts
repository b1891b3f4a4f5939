/** A teacher's heaviest work: taking in a class's results, and typing in the longest list. */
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
  const empty = { games: [], lists: [], rules: [], sheets: [], runs: [], lessons: [], settings: {} };
  const file = join(folder, 'backup.json');
  writeFileSync(file, JSON.stringify({ format: 'parlour-backup', version: 3, ...empty, handIns }));
  await app.open('settings');
  const start = performance.now();
  await app.page.locator('[type=file]').setInputFiles(file);
  await app.press('Import');
  await app.page.getByText('Imported').waitFor();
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
    for (const length of [1600, 16_000])
      console.log(
        `Importing ${length} results: ${ms(await withFolder((folder) => importResults(app, length, folder)))}`,
      );
    await site.stop();
  });
}
