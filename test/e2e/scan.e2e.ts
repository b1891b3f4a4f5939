import { handInOf } from '../../scripts/lib/pupils.js';
import { packList } from '../../src/games/hangman/lists/link.js';
import { film, WITH_CAMERA } from './support/camera.js';
import { rowsIn } from './support/database.js';
import { expect, test } from './support/fixtures.js';

test.use(WITH_CAMERA);

const WORDS =
  `accident actually address answer appear arrive believe bicycle breath breathe build busy business calendar
  caught centre century certain circle complete consider continue decide describe different difficult disappear early
  earth eighth enough exercise experience experiment extreme famous favourite February forward fruit`.split(/\s+/);
const ENTRIES = WORDS.map((word) => ({ word }));

/** Runs in the page. */
function watchCameraAndSound() {
  const { getUserMedia } = MediaDevices.prototype;
  const { start } = OscillatorNode.prototype;
  Object.assign(window, { streams: [], notes: 0 });
  MediaDevices.prototype.getUserMedia = async function (wanted) {
    return window.streams[window.streams.push(await getUserMedia.call(this, wanted)) - 1];
  };
  OscillatorNode.prototype.start = function (when) {
    window.notes++;
    start.call(this, when);
  };
}

test('Scan takes one tilted, blurred code after another for 40 words, offline, and each once', async ({
  app,
  page,
  site,
}) => {
  const code = async (name, task) => site.url + (await handInOf(name, ENTRIES, { lesson: { task } }));
  const ann = await code('Ann', 'both');
  film(
    { text: ann, turn: 12, lean: 0.05, blur: 1 },
    { text: await code('Bo', 'spell'), turn: -30, lean: 0.1, blur: 2, size: 480 },
    { text: 'https://example.org/menu' },
    { text: await code('Cy', 'both'), turn: 172, lean: -0.08, blur: 1 },
    { text: ann },
  );
  await page.addInitScript(watchCameraAndSound);
  await app.open('');
  await page.getByText('Ready to play offline').waitFor();
  await app.addList('Year 3', WORDS.join('\n'));
  await site.stop();
  await app.open('pupils#edit/new');
  await page.getByLabel('Class name').fill('3B');
  await page.getByRole('textbox', { name: 'Register' }).fill('Ann Lee\nBo Ng\nCy Roy\nDi Fox');
  await app.press('Save');
  await app.press('Scan');
  await expect(app.dialog.locator('.count')).toHaveText('3 of 4', { timeout: 60_000 });
  await app.dialog.getByText('The result of Ann Lee was here already.').waitFor({ timeout: 60_000 });
  await expect(app.dialog).toContainText('Still to hand in: Di Fox.');
  await app.press('Done');
  await expect(page.getByRole('rowheader')).toHaveText(['Missed by', 'Ann Lee', 'Bo Ng', 'Cy Roy']);
  expect(await rowsIn(page, 'handIns')).toHaveLength(3);
  expect(await page.evaluate(() => window.streams.map(({ active }) => active))).toEqual([false]);
  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(0);
});

test('Open a link scans a list from the board', async ({ app, page, site }) => {
  film({
    text: `${site.url}lists#${await packList({ name: 'Year 3', entries: ENTRIES })}`,
    turn: 8,
    lean: 0.1,
    blur: 1,
  });
  await app.open('open');
  await app.press('Scan');
  await expect(page.locator('.page')).toContainText(/Year 3.*40 words to guess/s);
});
