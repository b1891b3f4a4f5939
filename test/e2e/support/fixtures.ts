import { join } from 'node:path';
import { test as base, expect, type BrowserContext } from '@playwright/test';
import { listen, serveFolder } from '../../../scripts/lib/static-server.js';
import { ROOT } from '../../../scripts/lib/tools.js';
import { patientFinger } from './finger.js';
import { App } from './app.js';

export const BUILT_APP = join(ROOT, 'dist/app');

/** Makes "fresh" seeds the same on every run. The counter is shared by a profile's tabs and survives reloads. */
function countSeeds(salt: number) {
  let drawn = 0;
  crypto.getRandomValues = (array) => {
    try {
      drawn = Math.max(drawn, Number(localStorage.seedsDrawn ?? 0));
      localStorage.seedsDrawn = drawn + 1;
    } catch {
      // The test has blocked storage.
    }
    array.set([salt, ++drawn]);
    return array;
  };
}

/** Returns a list that fills with uncaught errors, CSP reports and requests to any origin but loopback. */
export async function prepare(context: BrowserContext, salt = 100) {
  const complaints: string[] = [];
  context.on('weberror', (error) => complaints.push(`Uncaught: ${error.error().stack}`));
  context.on(
    'console',
    (message) => message.text().includes('Content Security Policy') && complaints.push(message.text()),
  );
  context.on('request', (request) => {
    if (!/^(blob:)?http:\/\/127\.0\.0\.1:|^data:/.test(request.url())) complaints.push(`Requested ${request.url()}`);
  });
  await context.addInitScript(countSeeds, salt);
  await context.addInitScript(patientFinger);
  return complaints;
}

export const test = base.extend<{ basePath: string; site; app: App; anotherDevice }>({
  basePath: ['/', { option: true }],

  /** The built app on a plain static host of its own, which a test may stop. */
  site: async ({ basePath }, use) => {
    const server = await listen(serveFolder(BUILT_APP, basePath));
    await use({ url: `http://127.0.0.1:${server.port}${basePath}`, stop: server.stop });
    await server.stop();
  },

  app: async ({ page, context, site }, use) => {
    const complaints = await prepare(context);
    await use(new App(page, site.url));
    expect(complaints).toEqual([]);
  },

  /** Opens the same site in a separate browser profile. */
  anotherDevice: async ({ browser, site }, use) => {
    const devices = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      devices.push({ context, complaints: await prepare(context, devices.length + 2) });
      return new App(await context.newPage(), site.url);
    });
    for (const { context } of devices) await context.close();
    expect(devices.flatMap(({ complaints }) => complaints)).toEqual([]);
  },
});

export { expect };
