/** Times what might grow with a long history. Every game is of Throw Six, whose records are the longest. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import { sum } from '../../src/core/numbers.js';
import { App } from '../../test/e2e/support/app.js';
import { install, median, ms, ratio, serve, watchLongTasks, withFolder, withPhone, type Site } from './browser.js';
import { longBackup } from './long-backup.js';
import { timeOpening, timePress } from './painted.js';

const SIZES = [10, 10_000, 100_000];
const ROUNDS = 11;
const TABLE = ['main > *', 'parlour-throw-six', '.table'];

interface Job {
  time: number;
  megabytes: number;
  longestTask: number;
  progress: boolean;
}

/** Resident memory takes in the import's worker, which the page's own heap would leave out. */
async function memoryGauge(phone: BrowserContext): Promise<() => number> {
  const session = await phone.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const read = (): string => execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return () => sum(read().trim().split(/\s+/).map(Number)) / 1000;
}

/** Does a job in a new tab. */
async function measure(phone: BrowserContext, url: string, job: (page: Page) => Promise<unknown>): Promise<Job> {
  const page = await phone.newPage();
  page.setDefaultTimeout(600_000);
  await page.goto(url, { waitUntil: 'networkidle' });
  const [longTasks, gauge] = [await watchLongTasks(page), await memoryGauge(phone)];
  const samples = [gauge()];
  const sampler = setInterval(() => samples.push(gauge()), 200);
  let progress = false;
  page
    .locator('progress:not([value="0"])')
    .waitFor()
    .then(
      () => (progress = true),
      () => undefined,
    );
  const start = performance.now();
  await job(page).finally(() => clearInterval(sampler));
  const time = performance.now() - start;
  const megabytes = Math.max(...samples, gauge()) - samples[0]!;
  const longestTask = Math.max(0, ...(await longTasks()));
  await page.close();
  return { time, megabytes, longestTask, progress };
}

async function measureJobs(phone: BrowserContext, { url }: Site, file: string): Promise<Record<string, Job>> {
  const button = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  return {
    import: await measure(phone, `${url}settings`, async (page) => {
      await page.locator('input[type=file]').setInputFiles(file);
      await button(page, 'Import');
      await page.getByText(/Imported [\d,]+ games/).waitFor();
    }),
    export: await measure(phone, `${url}settings`, (page) =>
      Promise.all([page.waitForEvent('download'), button(page, 'Export backup')]),
    ),
    stats: await measure(phone, `${url}throw-six`, (page) =>
      timePress(page, 'Stats', ['main > *', 'parlour-stats', '.figures']),
    ),
  };
}

async function timeRound(phone: BrowserContext, { url }: Site): Promise<Record<string, number>> {
  const page = await phone.newPage();
  const app = new App(page, url);
  // The title screen waits for no data, so the clock runs until it shows the game in progress.
  const opening = await timeOpening(page, url, ['main > *', '.resume']);
  await page.locator('.card', { hasText: 'Throw Six' }).click();
  const starting = await timePress(page, 'Play', TABLE);
  await app.press('Back to menu');
  const continuing = await timePress(page, 'Continue', TABLE);
  // A second tap so soon on the same spot would be dropped as a slip of the finger.
  await app.button('Back to menu').press('Enter');
  await app.press('Options');
  await app.press('OK');
  const scoreboard = await timePress(page, 'Scoreboard', ['main > *', 'parlour-scoreboard', 'table']);
  await page.close();
  return { 'start the app': opening, 'start a game': starting, continue: continuing, scoreboard };
}

function describe({ time, megabytes, longestTask, progress }: Job): string {
  const task = longestTask > 0 ? `longest task ${ms(longestTask)}` : 'no task over 50 ms';
  return `${ms(time)}, ${megabytes.toFixed(0)} MB, ${task}, progress ${progress ? 'shown' : 'NOT SHOWN'}`;
}

export function run(): Promise<void> {
  return withPhone(async (phone) => {
    // Each size has a port, and so a database, of its own, and the rounds take them in turn.
    const histories = [];
    for (const size of SIZES) {
      const site = await serve();
      await (await install(phone, site)).close();
      await site.stop();
      const jobs = await withFolder(async (folder) => {
        writeFileSync(join(folder, 'backup.json'), await longBackup(size));
        return measureJobs(phone, site, join(folder, 'backup.json'));
      });
      histories.push({ site, jobs, rounds: [] as Record<string, number>[] });
    }
    for (const name of Object.keys(histories[0]!.jobs)) {
      const [, some, many] = histories.map(({ jobs }) => jobs[name]!) as [Job, Job, Job];
      console.log(`${name}\n  10,000: ${describe(some)}\n  100,000: ${describe(many)}`);
      console.log(`  time ${ratio(many.time, some.time, 12)}; memory ${ratio(many.megabytes, some.megabytes, 12)}`);
    }

    for (let round = 0; round < ROUNDS; round++)
      for (const { site, rounds } of histories) rounds.push(await timeRound(phone, site));
    for (const name of Object.keys(histories[0]!.rounds[0]!)) {
      const [few, ...more] = histories.map(({ rounds }) => median(rounds.map((times) => times[name]!)));
      console.log(`${name}\n  10: ${ms(few!)}`);
      for (const [at, time] of more.entries())
        console.log(`  ${SIZES[at + 1]!.toLocaleString('en')}: ${ms(time)}, ${ratio(time, few!, 1.5)}`);
    }
  });
}
