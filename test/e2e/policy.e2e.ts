// Every other end-to-end test fails on a CSP report. This shows that there is a policy to report.
import { App } from './support/app.js';
import { expect, prepare, test } from './support/fixtures.js';

test('the policy refuses inline script and style, on the host’s pages and the worker’s', async ({
  page,
  context,
  site,
}) => {
  const complaints = await prepare(context);
  const app = new App(page, site.url);
  const inject = () =>
    page.evaluate(() => {
      const add = (tag, textContent) =>
        document.head.appendChild(Object.assign(document.createElement(tag), { textContent }));
      add('script', 'window.injected = true');
      return { ran: 'injected' in window, styled: !!add('style', 'main { display: none }').sheet };
    });

  await app.open('hangman');
  await app.readyOffline();
  expect(complaints).toEqual([]);
  expect(await inject()).toEqual({ ran: false, styled: false });
  await site.stop();
  await app.open();
  expect(await inject()).toEqual({ ran: false, styled: false });
  await expect.poll(() => complaints.length).toBe(4);

  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toMatch(/^default-src 'none'/);
  expect(policy).not.toMatch(/unsafe-|\*|https?:|data:/);
});
