/** What the benchmarks of the built app share. */
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type BrowserContext, type CDPSession, type Page } from '@playwright/test';
import { ascending } from '../../src/core/numbers.js';
import { BROWSER_FLAGS, browserPath } from '../lib/browser.js';
import { listen, serveFolder } from '../lib/static-server.js';
import { ROOT } from '../lib/tools.js';

const SLOWDOWN = 4;

export interface Site {
  url: string;
  stop(): Promise<unknown>;
}

export async function serve(folder = join(ROOT, 'dist/app')): Promise<Site> {
  if (!existsSync(folder)) throw new Error('Run `npm run build` first.');
  const { port, stop } = await listen(serveFolder(folder));
  return { url: `http://127.0.0.1:${port}/`, stop };
}

export async function withFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A phone-sized touch browser whose profile is on disk, since a private one keeps IndexedDB in memory. */
export function withPhone<T>(work: (phone: BrowserContext) => Promise<T>): Promise<T> {
  return withFolder(async (profile) => {
    const phone = await chromium.launchPersistentContext(profile, {
      executablePath: browserPath(),
      args: BROWSER_FLAGS,
      viewport: { width: 390, height: 844 },
      hasTouch: true,
    });
    // tsx wraps named functions in a helper, which goes with them into the page.
    await phone.addInitScript('globalThis.__name = (named) => named');
    try {
      return await work(phone);
    } finally {
      await phone.close();
    }
  });
}

export async function slowDown(page: Page): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return session;
}

/** Opens the site in a new tab, and waits until it is stored for offline play. */
export async function install(phone: BrowserContext, { url }: Site): Promise<Page> {
  const page = await phone.newPage();
  await page.goto(url);
  await page.getByText('Ready to play offline').waitFor();
  return page;
}

/** Starts collecting the lengths of tasks over 50 ms. The function returned gives those since it was last called. */
export async function watchLongTasks(page: Page): Promise<() => Promise<number[]>> {
  const tasks = await page.evaluateHandle(() => {
    const lengths: number[] = [];
    new PerformanceObserver((list) => lengths.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: 'longtask',
    });
    return lengths;
  });
  return () => tasks.evaluate((lengths) => lengths.splice(0));
}

export function percentile(values: number[], share: number): number {
  return ascending(values)[Math.min(values.length - 1, Math.floor(share * values.length))]!;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export const ms = (time: number): string => `${time.toFixed(0)} ms`;

export const verdict = (holds: boolean): string => (holds ? 'met' : 'MISSED');

export function ratio(value: number, base: number, limit: number): string {
  return `${(value / base).toFixed(2)}×, target ${limit}×: ${verdict(value <= limit * base)}`;
}
