import { expect, test } from './support/fixtures.js';

test.use({ serviceWorkers: 'block' });

test('perfect waits in view for a worker, which leaving stops, and whose answer is kept', async ({ app, page }) => {
  const choose = (target) =>
    app.remember({
      settings: { pace: 'instant' },
      'choices/throw-six': { rules: 'farkle', opponent: 'perfect', target },
    });
  const nextWorker = () => page.waitForEvent('worker');
  await choose('1000');
  await app.start('throw-six');
  await app.finish('lost');
  await page.reload();
  let workers = 0;
  page.on('worker', () => workers++);
  await app.press('Review');
  await expect(page.getByText('Starting chance')).toBeVisible();
  expect(workers).toBe(0);

  await choose('10000');
  const [slow] = await Promise.all([nextWorker(), app.start('throw-six')]);
  await app.page.keyboard.press('c');
  await expect(page.getByRole('progressbar', { name: 'Working out the best play' })).toBeVisible();
  await Promise.all([slow.waitForEvent('close'), app.press('Back to menu')]);
});
