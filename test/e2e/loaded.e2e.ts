import { expect, test } from './support/fixtures.js';

test('with no network, Best six is chosen and the coach solves for it', async ({ app, page, site }) => {
  await app.open();
  await app.readyOffline();
  await site.stop();
  await app.remember({ 'choices/ask': { target: '2000' } });
  await app.open('dice');
  for (const name of ['Weighted die', 'Odd die']) {
    await page.getByRole('checkbox', { name, exact: true }).first().check();
    await page.getByLabel(`How many of ${name}`).selectOption('2');
  }
  await app.press(/^Best six/);
  await expect(app.dialog).toContainText(/2\s×\sOdd die, 2\s×\sWeighted die/);
  await app.press('Use with the coach');
  await page.getByRole('button', { name: 'Threw 3' }).focus();
  await page.keyboard.type('331214');
  await expect(page.locator('.advice button').first()).toContainText(/Keep a 1 \(Ordinary die\).*92\.6% to win/s);
  await page.keyboard.press('Enter');
  await expect(page.getByText('In hand 100')).toBeVisible();
  await expect(app.button('Threw 1')).toBeFocused();
});
