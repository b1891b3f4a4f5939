import { gzipSync } from 'node:zlib';
import { expect, Guest, test } from './support/guest.js';

const QUICK = 'pace="instant" seed="embed"';
const SIZE_LIMIT = 45_000;

/** All that a guest might leave behind in a page. */
async function traces() {
  return {
    url: location.href,
    history: [history.length, history.state],
    title: document.title,
    globals: Reflect.ownKeys(window)
      .map(String)
      // Those of the test runner, and Lit's usual ones.
      .filter(
        (name) =>
          !/^(__playwright|__pw|tapsToRush|(lit(Html|Element)|reactiveElement)Versions$|litPropertyMetadata$)/.test(
            name,
          ),
      ),
    symbols: Object.getOwnPropertyNames(Symbol).filter((name) => name !== 'metadata'),
    sheets: [document.styleSheets.length, document.adoptedStyleSheets.length],
    markup: document.documentElement.outerHTML,
    // The test's own fixed seeds keep a count.
    stored: [Object.keys(localStorage).filter((key) => key !== 'seedsDrawn'), sessionStorage.length, document.cookie],
    databases: await indexedDB.databases(),
    caches: await caches.keys(),
    workers: (await navigator.serviceWorker.getRegistrations()).length,
  };
}

/** A list that fills with the script tag's files as the page asks for them. */
function downloads(page) {
  const files = [];
  page.on('response', (response) => {
    const [, path] = response.url().split('/embed/');
    if (path) files.push({ path, size: response.body().then((body) => gzipSync(body).length) });
  });
  return files;
}

test('two games and a text field share a page of another origin, and leave no trace in it', async ({ page, host }) => {
  await host.open(`<input aria-label="Comment" autofocus>
    <parlour-hangman id="one" word="otter" ${QUICK}></parlour-hangman>
    <parlour-hangman id="two" word="heron" ${QUICK}></parlour-hangman>`);
  const field = page.getByLabel('Comment');
  await expect(field).toBeFocused();
  const before = await page.evaluate(traces);
  await page.evaluate(async (script) => void (await import(script)), host.script);
  const [one, two] = [await host.guest('#one').ready(), await host.guest('#two').ready()];
  const moves = async () => [(await one.record()).moves.join(''), (await two.record()).moves.join('')];

  await page.keyboard.type('hello');
  await expect(field).toHaveValue('hello');
  expect(await moves()).toEqual(['', '']);

  await one.press('O');
  await page.keyboard.type('t');
  expect(await moves()).toEqual(['OT', '']);

  await one.press('How to play');
  const [frame, dialog] = [await one.element.boundingBox(), await one.dialog.boundingBox()];
  expect(dialog).toEqual(frame);
  await field.fill('still mine');
  await two.press('H');
  await one.press('OK');

  await one.playUntil('won');
  await field.focus();
  await two.finish('lost');
  await expect(field).toBeFocused();
  await expect(one.result).toContainText('otter', { ignoreCase: true });
  await one.press('Play again');
  await expect(one.result).toBeHidden();
  expect(await moves()).toEqual(['', 'HABCDFG']);
  expect(await page.evaluate(traces)).toEqual(before);
});

for (const [game, options] of [
  ['twenty-three', 'opponent="perfect"'],
  ['throw-six', 'target="1000"'],
  ['hangman', 'word="otter"'],
]) {
  test(`a whole game of ${game} downloads no other game, and at most 45 kB gzipped`, async ({ page, host }) => {
    const files = downloads(page);
    await host.open(`${host.tag}<parlour-${game} ${options} ${QUICK}></parlour-${game}>`);
    const guest = await host.guest(`parlour-${game}`).ready();
    await guest.press('How to play');
    await guest.press('OK');
    const { seats, moves } = await guest.playUntil('lost');
    expect([seats.at(-1).kind, moves.length > 1]).toEqual([game === 'hangman' ? 'person' : 'computer', true]);

    expect(files.map(({ path }) => path)).toEqual(['parlour.js', `${game}/element.js`]);
    const total = (await Promise.all(files.map(({ size }) => size))).reduce((sum, size) => sum + size);
    console.log(`${game} by script tag: ${total} bytes gzipped`);
    expect(total).toBeLessThanOrEqual(SIZE_LIMIT);
  });
}

test('house rules in an attribute are solved under the policy, with no worker', async ({ page, host }) => {
  const rules = '{"opening": 500, "lastRound": true}';
  let workers = 0;
  page.on('worker', () => workers++);
  await host.open(
    `${host.tag}<parlour-throw-six rules='${rules}' target="1000" opponent="perfect" ${QUICK}></parlour-throw-six>`,
  );
  const guest = await host.guest('parlour-throw-six').ready();
  await expect(page.locator('.situation')).toHaveText('500 more to get on the board.');
  const { options } = await guest.playUntil('lost');
  expect([options.rules.opening, options.rules.threeOnes, workers]).toEqual([500, 1000, 0]);

  const faults = await guest.gameElement.evaluate(async (element) => {
    const heard = [];
    element.addEventListener('parlour-error', ({ detail }) => heard.push(detail.message));
    for (const given of ['zilch', { openning: 500 }, '{opening: 500}']) {
      element.rules = given;
      await element.updateComplete;
    }
    return heard.join('\n');
  });
  expect(faults).toMatch(
    /^perfect cannot play with a bustPenalty.*\nrules has no field "openning".*\nrules must be .*JSON/,
  );
});

test('tables, word bank, list reader and sounds all load under the policy', async ({ page, host }) => {
  const files = downloads(page);
  await host.open(`${host.tag}<parlour-throw-six opponent="perfect" coach sound ${QUICK}></parlour-throw-six>
    <parlour-hangman id="bank"></parlour-hangman><parlour-hangman id="list">word,clue\notter,Swims</parlour-hangman>`);
  const dice = await host.guest('parlour-throw-six').ready();
  await dice.press('Throw 6');
  await expect(dice.button('Best play')).toBeEnabled();
  expect((await (await host.guest('#bank').ready()).record()).options.difficulty).toBe('medium');
  expect((await (await host.guest('#list').ready()).record()).options).toMatchObject({ word: 'otter', clue: 'Swims' });
  await expect.poll(() => files.map(({ path }) => path).join()).toMatch(/speaker/);
});

test('the script works as a classic script, twice over, and for tags that come later', async ({ page, host }) => {
  const files = downloads(page);
  await host.open(`<script src="${host.script}?v=1/2"></script><late-card></late-card>`);
  expect(files.map(({ path }) => path)).toEqual(['parlour.js?v=1/2']);
  await page.evaluate(() =>
    customElements.define(
      'late-card',
      class extends HTMLElement {
        connectedCallback() {
          this.attachShadow({ mode: 'open' }).append(document.createElement('parlour-twenty-three'));
        }
      },
    ),
  );
  const guest = await host.guest('parlour-twenty-three').ready();
  await guest.press('1 die');
  // The query makes these second copies, with a Lit of their own.
  for (const file of ['parlour.js', 'twenty-three/element.js'])
    await page.evaluate(async (url) => void (await import(url)), new URL(`${file}?again`, host.script).href);
  await guest.press('2 dice');
  expect((await guest.record()).moves).toEqual(['1', '2']);
});

test('a game and the arcade play in a sandboxed iframe, which has no storage', async ({ page, host }) => {
  const inner = host.serve(
    '/inner',
    `${host.tag}<parlour-hangman id="game" word="otter" ${QUICK}></parlour-hangman>
    <parlour-arcade games="hangman" pace="instant"></parlour-arcade>`,
  );
  await host.open(`<iframe sandbox="allow-scripts" src="${inner}" width="360" height="1300"></iframe>`);
  const frame = page.frameLocator('iframe');
  await (await new Guest(frame, '#game').ready()).playUntil('won');

  const arcade = new Guest(frame, 'parlour-arcade');
  await arcade.press('Play');
  await arcade.giveInitials('ANN');
  await (await arcade.ready()).finish();
  await expect(arcade.element).toContainText('Games are not being saved');
  await arcade.press('OK');
  expect(await arcade.scoreboard()).toEqual([expect.stringContaining('ANN')]);
});

test('the arcade opens workbooks, documents and text in someone’s page', async ({ page, host }) => {
  await host.open(`${host.tag}<parlour-arcade games="hangman"></parlour-arcade>`);
  const arcade = host.guest('parlour-arcade');
  for (const name of ['Options', 'Word lists', 'New list']) await arcade.press(name);
  for (const [file, word] of [
    ['test/fixtures/word-lists/sheets.xlsx', 'robin'],
    ['test/fixtures/word-lists/table.docx', 'knot'],
    [{ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('café') }, 'café'],
  ]) {
    await page.locator('[type=file]').setInputFiles(file);
    await expect(page.getByRole('checkbox', { name: `Use ${word}` })).toBeChecked();
  }
});

test('the arcade keeps scores and a game in progress under its own name, and has no URLs', async ({ page, host }) => {
  await host.open(`${host.tag}<parlour-arcade id="arcade-a" storage="class-a" pace="instant"></parlour-arcade>
    <parlour-arcade id="arcade-b" storage="class-b" games="hangman"></parlour-arcade>`);
  const [a, b] = [host.guest('#arcade-a'), host.guest('#arcade-b')];
  await expect(b.button('Play')).toBeVisible();
  await expect(b.button('All games')).toBeHidden();
  expect(await page.evaluate(() => document.activeElement.localName)).toBe('body');
  const before = await page.evaluate(traces);

  await a.press(/Hangman/);
  await a.press('Play');
  await a.giveInitials('ANN');
  await (await a.ready()).finish();
  await a.press('Play again');
  await expect(a.result).toBeHidden();
  await a.press('E');
  const record = await a.record();
  await expect(page.getByRole('link')).toHaveCount(0);
  const after = await page.evaluate(traces);
  expect(after.databases.map(({ name }) => name).sort()).toEqual(['class-a', 'class-b']);
  expect({ ...after, databases: [] }).toEqual({ ...before, databases: [] });

  // Taken out and put back, it still saves.
  await a.element.evaluate((element) => document.body.prepend(element));
  await a.press('A');
  await a.record();
  await page.reload();
  await a.press(/Hangman/);
  expect(await a.scoreboard()).toEqual([expect.stringContaining('ANN')]);
  expect(await a.stats()).toMatchObject({ Played: '1' });
  await a.press(/^(Continue|Resume)/);
  expect(await (await a.ready()).record()).toEqual({ ...record, moves: ['E', 'A'] });
  expect(await b.scoreboard()).toEqual([]);
});

test('the script tag keeps none of a page’s own elements alive', async ({ page, host }) => {
  await host.open(`<script src="${host.script}"></script>`);
  const rows = await page.evaluateHandle(async () => {
    const added = Array.from({ length: 500 }, () => document.body.appendChild(document.createElement('app-row')));
    await new Promise(requestAnimationFrame);
    return added.map((row) => (row.remove(), new WeakRef(row)));
  });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await page.requestGC();
  expect(await rows.evaluate((all) => all.filter((row) => row.deref()).length)).toBe(0);
});

test('a page’s own Space shortcut takes nothing that is typed or pressed in a game', async ({ page, host }) => {
  await host.open(`${host.tag}<parlour-hangman mode="two-player"></parlour-hangman>`);
  await page.evaluate(() =>
    document.addEventListener('keydown', (event) => {
      if (event.key === ' ' && !/INPUT|TEXTAREA/.test(document.activeElement.tagName)) event.preventDefault();
    }),
  );
  const guest = host.guest('parlour-hangman');
  await page.getByLabel('Word or phrase').pressSequentially('sea otter');
  await guest.button('Start').press('Space');
  expect((await (await guest.ready()).record()).options.word).toBe('sea otter');
});

test('loaded dice bring their looks with them, and a failed download can be tried again', async ({ page, host }) => {
  const loaded = JSON.stringify({ mine: Array(6).fill([4, 1, 4, 1, 4, 1]) });
  await page.route('**/chunks/rest-*', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      headers: { 'access-control-allow-origin': '*' },
      body: 'cut off (',
    }),
  );
  await host.open(`${host.tag}<parlour-throw-six loaded='${loaded}' ${QUICK}></parlour-throw-six>`);
  await expect(page.getByRole('heading', { name: 'Not loaded' })).toBeVisible();
  await page.unroute('**/chunks/rest-*');
  const guest = host.guest('parlour-throw-six');
  await guest.press('Try again');
  await expect(page.locator('.racks')).toHaveCSS('display', 'flex');
  await expect(page.locator('.rack').first()).toHaveCSS('display', 'flex');
  await guest.press('Throw 6');
  await expect(page.locator('.spot').first()).toHaveAttribute('data-tip', /Star die/);
});
