import { GAMES } from './support/app.js';
import { expect, test } from './support/fixtures.js';

test.use({ serviceWorkers: 'block', timezoneId: 'America/New_York' });

async function beginDaily(app, path: string) {
  await app.open(path);
  await app.giveInitials('ANN');
  return app.record();
}

test('9 and 10 March 2025 give the same games in New York, where the clocks change, and in Rome', async ({
  app,
  anotherDevice,
}) => {
  const rome = await anotherDevice({ timezoneId: 'Europe/Rome', serviceWorkers: 'block' });
  const days = [];
  for (const [inNewYork, inRome] of [
    ['2025-03-09T23:30-04:00', '2025-03-09T00:10+01:00'],
    ['2025-03-10T00:10-04:00', '2025-03-10T23:50+01:00'],
  ]) {
    await app.page.clock.setFixedTime(new Date(inNewYork));
    await rome.page.clock.setFixedTime(new Date(inRome));
    for (const game of GAMES) {
      const [here, there] = await Promise.all([app, rome].map((device) => beginDaily(device, `${game}/daily`)));
      expect(here).toEqual(there);
      days.push(here.options.word ?? here.seed);
    }
  }
  expect(days).toEqual([
    'daily/twenty-three/2025-03-09',
    'daily/throw-six/2025-03-09',
    'harvest',
    'daily/twenty-three/2025-03-10',
    'daily/throw-six/2025-03-10',
    'observe',
  ]);
});

test('a game begun at 23:59 belongs to that day, once; past days keep no streak and future ones are shut', async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(new Date('2025-03-09T23:59-04:00'));
  await app.quickGames();
  const late = await beginDaily(app, 'hangman/daily');
  await page.clock.setFixedTime(new Date('2025-03-10T00:01-04:00'));
  await page.reload();
  expect(await app.record()).toEqual(late);
  await app.finish('lost');
  await expect(app.button('Play again')).toBeHidden();
  await app.press('OK');

  await expect(page.getByText('Streak: 1 day')).toBeVisible();
  await page.getByRole('link', { name: 'Daily Hangman Not played' }).click();
  await app.giveInitials('ANN');
  expect((await app.finish('won')).options.word).not.toBe(late.options.word);
  await app.press('OK');
  await expect(page.getByText('Streak: 2 days')).toBeVisible();
  await page.getByRole('link', { name: 'Daily Hangman ANN won' }).click();
  await expect(app.result).toContainText('You win!');
  await app.press('OK');

  await page.getByRole('link', { name: 'Calendar' }).click();
  await expect(app.button('9 March 2025, 1 of 3 played, on the day')).toBeVisible();
  await expect(app.button(/^11 March/)).toBeDisabled();
  await app.press(/^8 March/);
  await page.getByRole('link', { name: 'Daily Hangman Not played' }).click();
  await app.giveInitials('ANN');
  await app.finish('won');
  await app.press('OK');
  await expect(app.button('8 March 2025, 1 of 3 played')).toBeVisible();
  await expect(page.getByText('Streak: 2 days')).toBeVisible();
  await app.open('hangman/daily#2025-03-11');
  await expect(app.dialog).toContainText('opens on 11 March 2025');
});

test('the title and the calendar turn at midnight, and a game left unfinished can be continued', async ({
  app,
  page,
}) => {
  await page.clock.install({ time: new Date('2025-03-09T23:00-04:00') });
  await app.quickGames();
  await beginDaily(app, 'hangman/daily');
  await app.press('Quit');
  await app.press('Yes');
  await app.press('OK');
  await expect(page.getByRole('link', { name: 'Daily Hangman ANN stopped' })).toBeVisible();
  await expect(page.getByText('No streak yet')).toBeVisible();
  const left = await beginDaily(app, 'twenty-three/daily');

  await app.open();
  await expect(page.getByRole('link', { name: 'Daily Twenty-Three ANN: Continue' })).toHaveAttribute(
    'href',
    /#2025-03-09$/,
  );
  await page.clock.fastForward('02:00:00');
  await expect(page.getByRole('link', { name: 'Daily Twenty-Three Not played' })).toHaveAttribute(
    'href',
    /#2025-03-10$/,
  );
  await page.getByRole('link', { name: 'Continue Twenty-Three from 9 Mar' }).click();
  expect(await app.record()).toEqual(left);
  await app.open('twenty-three');
  await app.press('Continue the daily game');
  expect(await app.record()).toEqual(left);

  await app.open('calendar');
  await expect(app.button(/^11 March/)).toBeDisabled();
  await page.clock.fastForward('24:00:00');
  await expect(app.button(/^11 March/)).toBeEnabled();
});
