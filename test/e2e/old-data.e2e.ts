// The fixtures are what released versions wrote. Never edit them: add new ones beside them.
import { readFileSync } from 'node:fs';
import { rowsIn } from './support/database.js';
import { expect, test } from './support/fixtures.js';

test.use({ serviceWorkers: 'block' });

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

/** Runs in the page. Makes the database as it was, schema and all, without any of the app's code. */
function restore({ name, version, stores }) {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, rows } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index.name, index.keyPath);
      for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
    }
  };
  return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
}

async function expectEverything(app) {
  const { page } = app;
  await app.open('twenty-three');
  await expect(app.players.getByRole('button')).toHaveText(['ANN', 'ÅSA', 'New player']);
  expect(await app.stats('Everyone')).toMatchObject({ Played: '3', Won: '2', 'Ended early': '1' });
  await app.press('Scoreboard');
  await page.getByRole('combobox', { name: 'Scoreboard' }).selectOption('Solo');
  await expect(page.locator('tbody tr')).toHaveText([/1\s+ÅSA\s+coached\s+23\s*2\s*6/, /2\s+ANN\s+7\s*1\s*3/]);

  await app.open('throw-six');
  expect(await app.stats()).toMatchObject({ Played: '1', Lost: '1' });
  await app.press('Continue');
  await expect(app.message).toContainText('You threw 3, 5, 2, 4, 3, 3.');
  await expect(page.locator('.plate-score')).toHaveText(['1,350', '2,350']);
  await expect(page.locator('.table')).toHaveCSS('background-color', 'rgb(112, 37, 54)');

  await app.open('hangman/history');
  await expect(page.getByRole('listitem')).toHaveText([
    /ANN · Won.*challenge/s,
    /ANN · Lost.*own words/s,
    /ANN · Lost.*cocoon.*tricky computer/s,
    /ANN · Won.*daily/s,
  ]);
  await app.open('calendar#2025-03-09');
  await expect(page.getByRole('link', { name: 'Daily Hangman Won' })).toBeVisible();
  await app.open('lists');
  await app.press('Edit');
  await expect(page.locator('tbody tr')).toHaveText(['otter Swims on its back', 'café']);
}

test('a version 1 database opens whole', async ({ app, page }) => {
  await page.goto(`${app.url}NOTICE.txt`);
  await page.evaluate(restore, fixture('database-v1'));
  await expectEverything(app);
});

test('a version 1 backup imports whole', async ({ app, page }) => {
  await app.open('settings');
  await page.locator('[type=file]').setInputFiles('test/fixtures/backup-v1.json');
  await expect(app.dialog).not.toContainText('Left out');
  await app.press('Import');
  await page.getByText('Imported 9 games, 1 word list and 2 players').waitFor();
  await expectEverything(app);
});

test('version 1 links open', async ({ app, page }) => {
  const { challenge, list } = fixture('links-v1');
  await app.open(challenge);
  await expect(page.locator('.page')).toContainText(/ÅSA challenges you.*Won: exactly 23 \(coached\)/s);
  await app.open(list);
  await expect(page.locator('.page')).toContainText(/Week 4.*2 words to guess/s);
});

async function expectHouseRules(app) {
  const { page } = app;
  await app.open('throw-six#scoreboard');
  await expect(app.dialog).toContainText(/Gran’s to 1,000, Moss \(steady\).*ANN/s);
  await app.open('throw-six/play');
  expect((await app.record()).options.rules).toMatchObject({ threePairs: 1000, opening: 500 });
  await app.open('rules');
  await expect(page.getByRole('listitem')).toContainText(/Gran’s.*three pairs \(1,000\)/s);
  await app.open('score-pad');
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page.locator('.totals li')).toHaveText([/Grandma\s+700/, /Zoë\s+0\s+sitting out/, /Tom\s+0/]);
  await expect(page.locator('.line')).toContainText('200 in hand');
  await expect(app.button('Redo')).toBeEnabled();
}

test('a version 2 database opens whole', async ({ app, page }) => {
  await page.goto(`${app.url}NOTICE.txt`);
  await page.evaluate(restore, fixture('database-v2'));
  await expectHouseRules(app);
});

test('a version 2 backup imports whole', async ({ app, page }) => {
  await app.open('settings');
  await page.locator('[type=file]').setInputFiles('test/fixtures/backup-v2.json');
  await app.press('Import');
  await page.getByText('Imported 2 games, 1 set of house rules, 1 score sheet and 4 players').waitFor();
  await expectHouseRules(app);
});

test('links with house rules open', async ({ app, page }) => {
  const { challenge, rules } = fixture('links-house-rules');
  await app.open(challenge);
  await expect(page.locator('.page')).toContainText(/ANN challenges you.*Won.*three pairs \(1,000\)/s);
  await app.open(rules);
  await expect(page.locator('.page')).toContainText(/Gran’s.*Three pairs\s+1,000/s);
});

async function expectLessons(app) {
  const { page } = app;
  await app.open('history');
  await expect(page.getByRole('listitem')).toHaveText([/ANN · Won.*zebra.*young/s, /Été.*Zoë · 2 of 3 found/s]);
  await app.open('results');
  await expect(page.getByRole('row', { name: /^Zoë/ })).toHaveText(/2\/3\s*✗\s*1\s*✓/);
  await app.open('lists');
  for (const name of ['Play', 'ANN', 'Continue']) await app.press(name);
  await expect(page.locator('h1')).toHaveText('Été 2 of 3');
  await expect(page.locator('.misses')).toHaveText('5 misses left');
  await expect(app.button('Ê')).toBeVisible();
  await app.open('teams');
  await page.getByRole('link', { name: /^Continue/ }).click();
  await expect(page.locator('.teams b')).toHaveText(['2', '1']);
  expect(await rowsIn(page, 'settings')).toContainEqual(fixture('backup-v3').settings.practice);
}

test('a version 3 database opens whole', async ({ app, page }) => {
  await page.goto(`${app.url}NOTICE.txt`);
  await page.evaluate(restore, fixture('database-v3'));
  await expectLessons(app);
});

test('a version 3 backup imports whole', async ({ app }) => {
  await app.importBackup('test/fixtures/backup-v3.json');
  await expectLessons(app);
});

test('links of lessons, hand-ins and guessed words open', async ({ app, page }) => {
  const { lesson, result, challenge } = fixture('links-lessons');
  await app.open(lesson);
  await app.startAs('Tom');
  await expect(page.locator('.notes')).toHaveText('summer');
  await expect(app.button('É')).toBeVisible();
  await app.open(result);
  await app.press('I am the teacher: add it here');
  await expect(page.getByRole('row', { name: /^Zoë/ })).toHaveText(/2\/3\s*✗\s*1\s*✓/);
  await app.open(challenge);
  await expect(page.locator('.page')).toContainText(/ANN challenges you.*Won.*5 letters, 0 misses/s);
});

async function expectCopies(app) {
  const { page } = app;
  await app.open('lists');
  await expect(page.locator('.shelf h2')).toHaveText([/Rivers \(copy [12]\)/, /Rivers \(copy [12]\)/]);
  await expect(page.getByText('Only in this copy: “heron”.')).toBeVisible();
  await app.open('history');
  await app.press('Everyone');
  await expect(page.getByRole('listitem')).toHaveText([/ANN · Won.*hiding the word/s, /BOB · Lost/]);
  await app.open('teams');
  await page.getByRole('link', { name: /^Continue/ }).click();
  await expect(page.locator('.teams b')).toHaveText(['2', '1']);
}

test('a version 4 database opens whole', async ({ app, page }) => {
  await page.goto(`${app.url}NOTICE.txt`);
  await page.evaluate(restore, fixture('database-v4'));
  await expectCopies(app);
  await app.open('rules#edit/new');
  await expect(page.getByLabel('Name')).toHaveValue('Gran’s');
});

test('a version 4 backup imports whole', async ({ app }) => {
  await app.importBackup('test/fixtures/backup-v4.json');
  await expectCopies(app);
});

async function expectPlayers(app) {
  const { page } = app;
  await app.open('twenty-three');
  await expect(app.players.getByRole('button')).toHaveText(['Nan', 'BOB', 'New player']);
  await app.seat('Nan');
  expect(await app.stats(), 'with the game of one who was merged').toMatchObject({ Played: '2', Won: '1' });
  await app.open('you#players');
  await expect(page.getByRole('listitem').last()).toHaveText(/Cy\s+Bring back/);
  await app.open('history');
  await expect(page.getByRole('listitem').first()).toHaveText(/Rivers.*Nan · 1 of 1 found/s);
  await app.open('score-pad');
  await expect(page.locator('.past')).toHaveText(/Nan won\s+Nan\s1,300 · BOB\s250\s.*to 1,000/s);
}

test('a version 5 database opens whole', async ({ app, page }) => {
  await page.goto(`${app.url}NOTICE.txt`);
  await page.evaluate(restore, fixture('database-v5'));
  await expectPlayers(app);
});

test('a version 5 backup imports whole', async ({ app }) => {
  await app.importBackup('test/fixtures/backup-v5.json');
  await expectPlayers(app);
});

async function expectClass(app) {
  const { page } = app;
  await app.open('results');
  await expect(page.getByRole('heading', { name: 'Rivers: 1 of 3' })).toBeVisible();
  await expect(page.getByRole('row', { name: /^Ann Lee/ })).toHaveText(/1\/2.*oter/s);
  await page.getByRole('group', { name: 'Who is “Sam”?' }).getByRole('button', { name: 'Sam Baker' }).click();
  await expect(page.getByText('Still to hand in: Sam Jones.')).toBeVisible();
  await app.open('lists');
  const sent = page.getByRole('listitem').filter({ hasText: 'Trees' });
  await expect(sent.getByRole('button', { name: 'Edit' })).toBeHidden();
  await sent.getByRole('button', { name: 'Play' }).click();
  for (const name of ['Tom', 'Continue']) await app.press(name);
  await expect(page.locator('h1')).toHaveText('Trees 2 of 2 · Tom');
  await expect(page.getByText('Red berries')).toBeVisible();
}

test('a version 6 database opens whole', async ({ app, page }) => {
  await page.goto(`${app.url}NOTICE.txt`);
  await page.evaluate(restore, fixture('database-v6'));
  await expectClass(app);
});

test('a version 6 backup imports whole', async ({ app }) => {
  await app.importBackup('test/fixtures/backup-v6.json');
  await expectClass(app);
});

test('links of a spelling lesson and its hand-in open', async ({ app, page }) => {
  const { lesson, result } = fixture('links-spelling');
  await app.open(lesson);
  await app.startAs('Tom');
  await expect(page.getByLabel('Write the word')).toBeVisible();
  await app.open(result);
  await app.press('I am the teacher: add it here');
  await expect(page.getByRole('row', { name: /^Ann/ })).toHaveText(/1\/2.*oter/s);
});

test('a version 7 backup imports whole', async ({ app, page }) => {
  await app.importBackup('test/fixtures/backup-v7.json');
  await app.open('');
  await expect(page.locator('.resume')).toHaveText(/by link.*Duel: ANN\s9.*Send/s);
  await app.open('history');
  await expect(page.getByRole('listitem')).toHaveText([/ANN · Lost.*with BOB.*resignation/s, /ANN · Won.*otter/s]);
  await app.open('you');
  await expect(page.getByText('Level · 2 games · far away')).toBeVisible();
});

test('links of a turn and of a hidden word open', async ({ app, page }) => {
  const { turn, word } = fixture('links-turns');
  await app.quickGames();
  await app.open(turn);
  await app.press('Play');
  await app.giveInitials('BOB');
  await expect(app.message).toContainText('ANN kept 5, then stood at 1,100. Your turn.');
  await app.open(word);
  await app.press('Play');
  await expect(page.getByRole('heading', { name: 'With ANN' })).toBeVisible();
  await expect(page.locator('.misses')).toHaveText('6 misses left');
});
