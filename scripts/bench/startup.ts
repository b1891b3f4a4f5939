/** Times an offline start to a painted menu, against a bare Lit and router page with a service worker of its own. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext } from '@playwright/test';
import { build } from 'vite';
import { ROOT } from '../lib/tools.js';
import { install, median, ms, ratio, serve, slowDown, withFolder, withPhone, type Site } from './browser.js';
import { timeOpening } from './painted.js';

const WARM_UPS = 3;
const STARTS = 21;
const BARE_WORKER = `
  oninstall = (event) => event.waitUntil(caches.open('bare').then((cache) => cache.addAll(['./', 'main.js'])));
  onfetch = (event) => event.respondWith(caches.match(event.request, { ignoreVary: true }).then((found) => found ?? Response.error()));`;

async function installBare(phone: BrowserContext, outDir: string): Promise<Site> {
  const statistics = '@vaadin/vaadin-usage-statistics/vaadin-usage-statistics.js';
  await build({
    configFile: false,
    logLevel: 'error',
    root: join(ROOT, 'scripts/bench/bare'),
    resolve: { alias: { [statistics]: join(ROOT, 'src/app/no-usage-statistics.ts') } },
    build: { outDir, modulePreload: false, rolldownOptions: { output: { entryFileNames: 'main.js' } } },
  });
  writeFileSync(join(outDir, 'sw.js'), BARE_WORKER);
  const site = await serve(outDir);
  const page = await phone.newPage();
  await page.goto(site.url);
  await page.evaluate(
    'navigator.serviceWorker.register("sw.js").then(() => navigator.serviceWorker.ready).then(() => 0)',
  );
  await page.close();
  return site;
}

async function timeStart(phone: BrowserContext, url: string): Promise<number> {
  const page = await phone.newPage();
  await slowDown(page);
  const time = await timeOpening(page, url, ['main > *', 'button, a']);
  await page.close();
  return time;
}

export function run(): Promise<void> {
  return withPhone((phone) =>
    withFolder(async (folder) => {
      const [app, bare] = [await serve(), await installBare(phone, folder)];
      await (await install(phone, app)).close();
      await Promise.all([app.stop(), bare.stop()]);

      const urls = { 'bare page': bare.url, 'Throw Six menu': `${app.url}throw-six`, 'title screen': app.url };
      const pages = Object.entries(urls).map(([name, url]) => ({ name, url, times: [] as number[] }));
      for (let start = 0; start < WARM_UPS + STARTS; start++)
        for (const { url, times } of pages) times.push(await timeStart(phone, url));
      const medians = pages.map(({ times }) => median(times.slice(WARM_UPS)));
      for (const [at, { name }] of pages.entries())
        console.log(`${name}: ${ms(medians[at]!)}${at > 0 ? `, ${ratio(medians[at]!, medians[0]!, 1.5)}` : ''}`);
    }),
  );
}
