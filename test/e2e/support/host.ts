import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listen, serveFolder } from '../../../scripts/lib/static-server.js';
import { BUILT_APP, test as base } from './fixtures.js';
import { deriveBuild } from './next-build.js';

/** Ways in which a request goes wrong. */
export const FAULTS = {
  dropped: (request) => request.socket.destroy(),
  stalled: () => undefined,
  cutShort: (request, response) => {
    response.writeHead(200, { 'Content-Type': 'text/javascript', 'Content-Length': 10_000 });
    response.write('export ', () => request.socket.destroy());
  },
  signInPage: (_request, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=3600' })
      .end('<h1>Sign in to this Wi-Fi</h1>'),
};

/** Like the plain `test`, but `site` can have another build deployed to it, and its connection spoilt. */
export const test = base.extend({
  nextBuild: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'parlour-build-'));
      deriveBuild(BUILT_APP, folder, 'next');
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],

  site: async ({ basePath, nextBuild }, use) => {
    let serve = serveFolder(BUILT_APP, basePath);
    let spoilt;
    const server = await listen((request, response) =>
      (spoilt?.paths.test(request.url) ? spoilt.fault : serve)(request, response),
    );
    await use({
      url: `http://127.0.0.1:${server.port}${basePath}`,
      stop: server.stop,
      deploy: () => (serve = serveFolder(nextBuild, basePath)),
      spoil: (paths, fault) => (spoilt = { paths, fault }),
      mend: () => (spoilt = undefined),
    });
    await server.stop();
  },
});

export async function buildOf({ page }) {
  return (await page.locator('head > script[type=module]').getAttribute('src')).includes('.next.') ? 'next' : 'first';
}

/** A headless tab is always visible, so this is the event alone. */
export function returnToForeground({ page }) {
  return page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

export async function acceptUpdate(app) {
  await Promise.all([app.page.waitForEvent('load'), app.press('Update')]);
  await app.readyOffline();
}
