import { readFileSync } from 'node:fs';
import { readBank } from '../../src/games/hangman/logic/bank.js';
import { replay } from './support/logic.js';
import { rowsIn } from './support/database.js';
import { expect, test } from './support/fixtures.js';
import { endWord, goOn } from './support/lesson.js';
import { show } from './support/positions.js';

test.use({ serviceWorkers: 'block' });

const BANK = readBank(readFileSync('src/games/hangman/words/bank.tsv', 'utf8'));
const QUICK = { settings: { pace: 'instant' } };

test('a category and difficulty are kept to, and no word comes back early, across visits', async ({ app, page }) => {
  const pool = BANK.filter(({ category, difficulty }) => category === 'music' && difficulty === 'hard').map(
    ({ word }) => word,
  );
  await app.remember({ ...QUICK, 'words-played': Object.fromEntries(pool.slice(3).map((word) => [word, 1])) });
  await app.open('hangman#options');
  await page.getByLabel('Category').selectOption('Music');
  for (const name of ['Hard', 'Gentle', 'AZERTY']) await page.getByRole('radio', { name }).check();
  await app.press('OK');
  await app.press('Play');
  await app.giveInitials('ANN');
  await expect(page.getByRole('toolbar')).toHaveText(/^\s*A\s+Z\s+E\s+R/);
  await expect(page.getByRole('img', { name: /Drawing of a cat/ })).toBeVisible();
  await app.press('Clue');

  const words = [];
  for (const clueUsed of ['Yes', 'No', 'No']) {
    words.push((await app.finish()).options.word);
    expect((await app.figures())['Clue used']).toBe(clueUsed);
    await page.reload();
    await app.press('Play again');
    await expect(app.result).toBeHidden();
  }
  expect(words.sort()).toEqual(pool.slice(0, 3).sort());
  await app.press('Back to menu');
  expect(await app.scoreboard()).toEqual(['1 ANN clue 3 0']);
});

test('two players take turns to hide a phrase, and the coach admits that it cannot help', async ({ app, page }) => {
  await app.remember({ ...QUICK, 'choices/hangman': { source: 'two-player' } });
  await app.open('hangman#new');
  await app.giveInitials('ANN', 'BOB');
  const secret = page.getByLabel('Word or phrase');
  await expect(secret).toBeFocused();
  await expect(secret).toHaveCSS('-webkit-text-security', 'disc');
  await secret.fill('漢字');
  await app.press('Start');
  await expect(page.getByRole('alert')).toContainText('no set of keys');
  await secret.fill('Ёжик в тумане');
  await expect(page.getByRole('alert')).toBeEmpty();
  await page.getByLabel('Clue (optional)').fill('<b>A film</b>');
  await page.keyboard.press('Enter');
  await app.press('Coach');
  await app.press('Best play');
  await expect(app.dialog).toContainText('No word in the dictionary fits');
  await app.press('OK');
  expect((await app.playUntil('won')).seats).toEqual([{ kind: 'person', initials: 'BOB' }]);
  await expect(app.result).toContainText('<b>A film</b>');
  await expect(app.result).toContainText('BOB wins!');
  await app.press('Play again');
  await expect(page.getByRole('heading', { name: 'BOB, hide a word' })).toBeVisible();
  await expect(secret).toHaveValue('');
  await secret.fill('otter');
  await app.press('Start');
  await app.finish('lost');
  await expect(app.result).toContainText(/BOB wins!\s+ANN is out of guesses/);
});

test('the dodging computer changes its word, and the review sets each guess beside the best', async ({ app, page }) => {
  await app.remember({ ...QUICK, 'choices/hangman': { source: 'dodge' } });
  await app.start('hangman');
  await expect(app.message).toContainText('The computer may change its word');
  await show(app, { seed: 'shown', options: { word: 'quiz' } });
  await page.keyboard.type('qzxjvw');
  await expect(app.result).toContainText('Out of guesses');
  const record = await app.record();
  expect(replay(record).word).not.toBe(record.options.word);
  await expect(app.result).toContainText(replay(record).word);
  await app.press('Review');
  await app.press('Show the answer');
  await expect(page.getByRole('button', { name: /was a miss\. Better: [A-Z]\./ })).toHaveCount(6);
  await expect(page.locator('.now')).toContainText(/[A-Z] is in \d+% of the [\d,]+ words that fitted/);
});

test('a teacher’s list goes from a spreadsheet to a pupil', async ({ app, page, anotherDevice }) => {
  await app.open('lists');
  await page.getByRole('link', { name: 'New list' }).click();
  const open = (name, text) =>
    page.locator('[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text, 'latin1') });
  await open('words.pdf', '%PDF-1.7 ...');
  await expect(page.getByRole('alert')).toContainText('PDF');
  await open('Week 4.csv', 'Word;Clue\r\notter;<img src=x onerror=alert(1)>\r\ncafé;Sells tea\r\n123;A number\r\n');
  await expect(page.getByRole('listitem')).toHaveText([/^Line 4: .*no letters/]);
  await expect(page.locator('tbody tr')).toHaveText([/otter\s*<img src=x onerror=alert\(1\)>/, /café\s*Sells tea/]);
  await expect(page.getByLabel('Name')).toHaveValue('Week 4');
  await page.goBack();
  await page.getByRole('link', { name: 'New list' }).click();
  await expect(page.getByLabel('Name')).toHaveValue('Week 4');
  await app.press('Save');

  await app.press('Edit');
  await page.getByLabel('Name').fill('<i>Week 5</i>');
  await page.getByRole('textbox', { name: 'Words' }).press('Control+End');
  await page.keyboard.type('\nSTRAßE');
  await app.press('Save');
  await expect(page.getByRole('listitem')).toHaveText([/<i>Week 5<\/i>\s+3 words/]);
  await app.press('Share');
  const link = (await page.getByLabel('Message').inputValue()).split(app.url)[1];
  expect(link + atob(link.split('#')[1].slice(15, 55))).not.toMatch(/otter|tea/i);
  await app.press('Close');
  await app.press('Delete');
  await app.press('Yes');
  await expect(page.getByRole('listitem')).toHaveCount(0);

  const pupil = await anotherDevice();
  await pupil.remember(QUICK);
  await pupil.open(`${link}.`);
  await expect(pupil.page.getByRole('heading', { name: '<i>Week 5</i>' })).toBeVisible();
  await pupil.press('Save and play');
  const words = [];
  while (words.length < 3) await endWord(pupil, true).then((word) => words.push(word) && goOn(pupil));
  expect(words.sort()).toEqual(['STRAßE', 'café', 'otter']);
});

test('the editor shows its reading, lets it be changed, and keeps a draft until it is discarded', async ({
  app,
  page,
}) => {
  const words = page.locator('tbody th');
  await app.open('lists#edit/new');
  await page.getByRole('textbox', { name: 'Words' }).fill('cat ~ кіт\nowl ~ сова\n123');
  await page.getByLabel('Separator').selectOption('Other…');
  await page.getByLabel('Your separator').fill('~');
  await app.press('Swap words and clues');
  await expect(words).toHaveText(['кіт', 'сова']);
  await expect(page.getByLabel('Language')).toHaveValue('uk');
  const buffer = Buffer.from([0xe4, 0xb3, 0xec]);
  await page.locator('[type=file]').setInputFiles({ name: 'more.txt', mimeType: 'text/plain', buffer });
  await page.getByLabel('Encoding').selectOption('windows-1251');
  await expect(words).toHaveText(['кіт', 'сова', 'дім']);
  await expect.poll(async () => JSON.stringify(await rowsIn(page, 'settings'))).toContain('дім');

  await page.reload();
  await expect(words).toHaveText(['кіт', 'сова', 'дім']);
  await expect(page.getByRole('textbox', { name: 'Words' }).first()).toHaveValue(/123$/);
  await app.press('Discard');
  await app.press('Yes');
  await page.getByRole('link', { name: 'New list' }).click();
  await expect(page.getByRole('textbox', { name: 'Words' })).toHaveValue('');
});

test('a newer link of a list offers to update it', async ({ app, anotherDevice }) => {
  await app.addList('Week 4', 'otter\nheron');
  await app.press('Share');
  const pupil = await anotherDevice();
  await pupil.addList('Week 4', 'otter');
  await pupil.open(await app.sharedPath());
  await pupil.press('Update it and play');
  await expect(pupil.page.locator('h1')).toHaveText('Week 4 1 of 2');
  await pupil.open('lists');
  await expect(pupil.page.getByRole('listitem')).toHaveCount(1);
});
