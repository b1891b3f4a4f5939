import { readFileSync } from 'node:fs';
import { handInOf } from '../../scripts/lib/pupils.js';
import { listen } from '../../scripts/lib/static-server.js';
import { expect, test } from './support/fixtures.js';
import { endWord, goOn, handIn } from './support/lesson.js';
import { scan } from './support/scanner.js';
import { newTab } from './support/tabs.js';

test.use({ serviceWorkers: 'block' });

const WORDS = 'otter - Swims\nheron - Wades\nbridge - Crosses';

test('a lesson goes from the board to a pupil, and her result comes back', async ({ app, page, anotherDevice }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.addList('<i>Rivers</i>', WORDS);
  await app.press('Use in class');
  for (const name of ['From the start', 'No limit', 'Gentle', 'As listed'])
    await page.getByRole('radio', { name }).check();
  await page.getByLabel('Allow the coach').uncheck();
  await app.press('Give it out');
  await app.press('Show to class');
  await expect(app.dialog).toContainText('<i>Rivers</i>');
  const link = await scan(page);
  await app.press('Close');

  const pupil = await anotherDevice();
  await pupil.page.goto(link);
  await pupil.press('Start');
  await expect(pupil.page.getByRole('alert')).toHaveText('Type your name first.');
  await pupil.startAs('=Zoë');
  await expect(pupil.page.locator('h1')).toHaveText('<i>Rivers</i> 1 of 3 · =Zoë');
  await expect(pupil.page.locator('.notes')).toHaveText('Swims');
  await expect(pupil.page.locator('.misses')).toHaveText('0 misses, no limit');
  await expect(pupil.page.getByRole('img', { name: /Drawing of a cat/ })).toBeVisible();
  await expect(pupil.button('Coach')).toBeHidden();
  for (const guess of ['other', 'OTTER']) {
    await pupil.press('Guess word');
    await pupil.page.getByLabel('The whole word').fill(guess);
    await pupil.page.keyboard.press('Enter');
    await expect(pupil.page.locator('.misses')).toHaveText('1 miss, no limit');
  }
  await goOn(pupil);
  for (const isFound of [false, true]) await endWord(pupil, isFound).then(() => goOn(pupil));
  await expect(pupil.page.getByRole('row')).toHaveText([/otter\s+Found, 1 miss/, /heron\s+Missed/, /bridge\s+Found/]);
  await pupil.press('Hand in');
  const result = await scan(pupil.page);
  await pupil.press('Close');
  expect(await handIn(pupil)).toBe(result);

  // Her result is for the words that were given out, whatever has become of the list.
  await app.open('lists');
  await app.press('Delete');
  await app.press('Yes');
  await expect(page.getByRole('listitem')).toHaveCount(0);
  await page.goto(result);
  await expect(page.locator('.page [role=status]')).toContainText('Added the result of =Zoë.');
  await page.getByLabel('Paste pupils’').fill(`[9:02] Zoë: ${result}.\n[9:03] Tom said: ${result.slice(0, -30)}`);
  await app.press('Add results');
  await expect(page.locator('.page [role=status]')).toContainText(/=Zoë was here already.*Tom said.*cut short/s);
  await expect(page.getByRole('columnheader')).toHaveText(['Pupil', 'Found', 'heron', 'otter', 'bridge', 'Date']);
  const [file] = await Promise.all([page.waitForEvent('download'), app.press('Export CSV')]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/\n"?'=Zoë"?,1,.*,2,Missed,"Found, 1 miss"/);
  await app.press('New list of missed words');
  await expect(page.locator('.page')).toContainText(/Missed: <i>Rivers<\/i>\s+1 word/);

  await app.open('results');
  await app.press('Change =Zoë');
  await app.press('Delete this result');
  await app.press('Yes');
  await expect(page.getByRole('heading', { name: '<i>Rivers</i>: 0 results' })).toBeVisible();
});

test('a take-home sheet has a code that opens the lesson, and a long sheet runs on over pages', async ({
  app,
  page,
  anotherDevice,
}) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  await app.addList(
    'Rivers',
    [...'abcdefghijklmnopqrstuvwxyz'].flatMap((letter) => [`${letter}at`, `${letter}ot`]).join('\n'),
  );
  for (const name of ['Use in class', 'Give it out', 'Print']) await app.press(name);
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(page.locator('.page').getByRole('button')).toHaveCount(0);
  const pupil = await anotherDevice();
  await pupil.page.goto(await scan(page));
  await expect(pupil.page.locator('.page')).toContainText('52 words to guess');
  await page.emulateMedia({ media: null });
  await page.getByRole('radio', { name: 'Look, cover, write, check' }).check();
  await expect(page.getByRole('rowheader')).toHaveCount(52);
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);
});

test('a list goes on from where it was left, whatever is done between two words', async ({ app, page }) => {
  await app.addList('Rivers', WORDS);
  await app.press('Share');
  const link = await app.sharedPath();
  await app.press('Close');
  await app.press('Play');
  await app.startAs('Ann');
  const words = [await endWord(app, true)];
  await page.goBack();
  await app.press('Back');
  await app.press('Edit');
  await page.getByRole('textbox', { name: 'Words' }).fill('fox');
  for (const name of ['Save', 'Play', 'Ann', 'Continue']) await app.press(name);
  await goOn(app);
  words.push(await endWord(app, false));

  const other = await newTab(app);
  await other.open(link);
  for (const name of ['Ann', 'Continue']) await other.press(name);
  await goOn(other);
  await expect(page.locator('h1')).toHaveText('Rivers 3 of 3 · Ann');
  await other.open('lists');
  await other.press('Delete');
  await other.press('Yes');
  await other.page.close();

  await app.open('hangman');
  await app.press(/^Continue/);
  words.push(await endWord(app, true));
  await goOn(app);
  expect(words.toSorted()).toEqual(['bridge', 'heron', 'otter']);
  await app.press('Practise missed words');
  await expect(page.locator('h1')).toHaveText('Rivers 1 of 1 · Ann');
  expect(await endWord(app, true)).toBe(words[1]);
  await goOn(app);
  await expect(page.getByRole('heading', { name: 'Every word found!' })).toBeVisible();
  await app.press('OK');

  await app.follow('Games');
  await app.follow(/^Hangman/);
  await app.press('Play');
  expect((await app.record()).options.difficulty).toBe('medium');
  await app.open('history');
  await expect(page.getByRole('listitem')).toHaveText([/Rivers.*1 of 1 found/s, /Rivers.*2 of 3 found/s]);
});

test('the next word is not shown before it is saved', async ({ app, page }) => {
  await app.addList('Rivers', 'otter\nheron');
  await app.press('Play');
  await app.startAs('Ann');
  const word = await endWord(app, true);
  const tiles = [...word.toUpperCase()];
  await expect(page.locator('.tile')).toHaveText(tiles);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
      // A transaction stays open for as long as it has a request.
      const hold = () => window.released || (this.count().onsuccess = hold);
      hold();
      window.held = true;
      return put.apply(this, row);
    };
  });
  await app.press('Next word');
  await page.waitForFunction(() => window.held);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  await expect(page.locator('.tile')).toHaveText(tiles);
  await page.evaluate(() => (window.released = true));
  await expect(page.locator('h1')).toHaveText('Rivers 2 of 2 · Ann');
  await expect(page.locator('.tile')).toHaveText(['', '', '', '', '']);
});

test('teams take turns at a whiteboard, and a reload loses nothing', async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.addList('Rivers', 'otter');
  await app.press('Use in class');
  await page.getByRole('heading', { name: 'Use in class' }).waitFor();
  await page.getByRole('link', { name: 'Teams' }).click();
  await page.getByRole('radio', { name: '3' }).check();
  await page.getByLabel('Team 3').fill('owls');
  await app.press('Start');
  await expect(page.getByRole('alert')).toHaveText('Two teams have the same name.');
  await page.getByLabel('Team 3').fill('<Kites>');
  await app.press('Start');
  for (const letter of 'TZ') await app.press(letter);
  await app.press('Give a point to Foxes');
  await app.press('O');
  await app.record();
  await page.reload();
  await expect(page.locator('.teams b')).toHaveText(['2', '1', '1']);
  await expect(page.locator('.turn')).toContainText('Owls to guess.');
  const [tile, drawing] = await Promise.all(
    ['.tile', '.picture'].map((part) => page.locator(part).first().boundingBox()),
  );
  expect(tile.height).toBeGreaterThan(Math.max(200, drawing.height));
  await app.press('Full screen');
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  await endWord(app, true);
  await goOn(app);
  await expect(page.getByRole('heading', { name: 'Winner: Owls' })).toBeVisible();
  await expect(page.locator('.teams b')).toHaveText(['4', '1', '1']);
});

test('two teams have every key in view on a small phone', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open('teams');
  await app.press('Start');
  await expect(app.button('Z')).toBeInViewport({ ratio: 1 });
});

/** Opens a page of another site that holds the snippet. */
async function pasted(snippet, anotherDevice, options = {}) {
  const { page: course } = await anotherDevice(options);
  const school = await listen((_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(snippet));
  await course.goto(`http://127.0.0.1:${school.port}/`);
  await school.stop();
  return course;
}

const sandboxed = (snippet) => snippet.replace('<iframe', '<iframe sandbox="allow-scripts"');
const byItsLink = (snippet) => snippet.replace('/frame/#lesson=', '/lists#').replace(/ allow="[^"]*"/, '');

for (const [what, change, leaving] of [
  ['iframe', (snippet) => snippet, 'may forget your place'],
  ['sandboxed iframe', sandboxed, 'Not saved'],
  ['iframe of its link', byItsLink, 'may forget your place'],
  ['sandboxed iframe of its link', (snippet) => sandboxed(byItsLink(snippet)), 'Not saved'],
])
  test(`a lesson plays, and is handed in, inside another site’s ${what}`, async ({ app, page, anotherDevice }) => {
    await app.addList('A "list"', 'otter');
    await app.press('Use in class');
    await app.press('Give it out');
    await app.press('Put in a page');
    const snippet = await page.getByLabel('Iframe').inputValue();
    expect(snippet).toContain(`src="${app.url}frame/#lesson=`);
    const course = await pasted(change(snippet), anotherDevice, { permissions: ['clipboard-read', 'clipboard-write'] });
    const frame = course.frameLocator('iframe[title*=\'A "list"\']');
    const press = (name) => frame.getByRole('button', { name, exact: true }).click();
    await frame.getByLabel('Your name').fill('Tom');
    for (const name of ['Start', 'O', 'Leave or finish']) await press(name);
    await expect(frame.getByRole('dialog')).toContainText(leaving);
    await expect(frame.getByRole('dialog')).not.toContainText('is saved');
    for (const name of ['Leave', 'Tom', 'Continue', ...'TER', 'See how it went', 'Hand in', 'Send as a link'])
      await press(name);
    if (what === 'iframe') {
      await press('Copy');
      await expect(frame.getByText('Copied.')).toBeVisible();
    }
    await page.goto((await frame.getByLabel('Message').inputValue()).split('\n')[1]);
    await expect(page.getByRole('row', { name: /^Tom .*1\/1/ })).toBeVisible();
    if (what.includes('link')) return;
    for (const name of ['Close', 'OK']) await press(name);
    await expect(frame.getByText('1 word to guess')).toBeVisible();
    await expect(frame.getByRole('button', { name: 'Back' })).toBeHidden();
  });

test('a page of the app in a sandboxed frame does not blame the connection', async ({ app, anotherDevice }) => {
  const course = await pasted(sandboxed(`<iframe src="${app.url}hangman"></iframe>`), anotherDevice);
  await expect(course.frameLocator('iframe').locator('main')).toHaveText(/cannot run in a sandboxed frame/);
});

test('the keys of Guess word take a double letter, and leave Enter to the box', async ({ app, page }) => {
  await app.addList('Animales', 'ñu\nperro');
  await app.press('Play');
  await app.startAs('Ann');
  await app.press('Guess word');
  await app.dialog.getByRole('button', { name: 'R', exact: true }).dblclick();
  await expect(page.getByLabel('The whole word')).toHaveValue('RR');
  await page.keyboard.press('Enter');
  await expect(page.locator('.misses')).toHaveText('5 misses left');
});

test('a long list’s grid is printed whole, in tables that fit the paper', async ({ app, page }) => {
  const entries = [...'abcdefghijklmnopqrstuvwxy'].map((letter) => ({ word: `${letter}periment` }));
  await app.addList('Long', entries.map(({ word }) => word).join('\n'));
  await app.open(await handInOf('Ann', entries, { lesson: { task: 'spell' }, spell: (word) => `${word}e` }));
  await expect(page.getByRole('table')).toHaveCount(1);
  await page.setViewportSize({ width: 720, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('table')).toHaveCount(3);
  await expect(page.getByRole('cell', { name: /perimente/ })).toHaveCount(25);
  const edges = await page
    .getByRole('table')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThanOrEqual(720);
});
