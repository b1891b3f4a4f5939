// Takes the icons, and the pictures for the manifest, the README and the docs, from the built app.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { GAME_IDS } from '../src/games/ids.js';
import { App } from '../test/e2e/support/app.js';
import { BROWSER_FLAGS, browserPath } from './lib/browser.js';
import { pictureLesson } from './lib/lesson-pictures.js';
import { listen, serveFolder } from './lib/static-server.js';
import { exitUnless, ROOT, runNode } from './lib/tools.js';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** A launcher may cut a maskable icon to any shape, so the cloth fills it and the pieces keep to the middle. */
const FULL_BLEED = '#cloth { rx: 0 } #inlay { display: none } #pieces { transform-origin: center; scale: .82 }';

exitUnless(runNode(['scripts/build.js']));
const server = await listen(serveFolder(join(ROOT, 'dist/app')));
const browser = await chromium.launch({ executablePath: browserPath(), args: BROWSER_FLAGS });
const site = `http://127.0.0.1:${server.port}/`;

async function drawIcon(file: string, size: number, svg: string, style = ''): Promise<void> {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<style>body { margin: 0 } svg { display: block; width: 100vw; height: 100vh } ${style}</style>${svg}`,
  );
  await page.screenshot({ path: join(ROOT, file), omitBackground: true });
}

async function open(path: string, device: object): Promise<Page> {
  const page = await browser.newPage({ ...device, reducedMotion: 'reduce' });
  await page.goto(site + path);
  await page.getByText('Ready to play offline').waitFor();
  return page;
}

async function inPlay(
  game: string,
  device: object,
  record: { seed: string; options: object; moves: string[] },
): Promise<Page> {
  const page = await open(game, device);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByRole('textbox', { name: 'Initials' }).fill('YOU');
  await page.keyboard.press('Enter');
  await page.locator('.table').waitFor();
  await page.locator(`parlour-${game}`).evaluate((element: HTMLElement & { record: object; save: unknown }, shown) => {
    element.save = undefined;
    element.record = { ...element.record, ...shown };
  }, record);
  return page;
}

const shoot = (page: Page, name: string) =>
  page.screenshot({ path: join(ROOT, `public/screenshots/${name}.jpg`), quality: 80 });

const icon = readFileSync(join(ROOT, 'public/icons/icon.svg'), 'utf8');
// An SVG tab icon would be drawn on the page's own thread, at each new screen and when a sound first plays.
await drawIcon('public/icons/icon-64.png', 64, icon);
await drawIcon('public/icons/icon-192.png', 192, icon);
await drawIcon('public/icons/icon-512.png', 512, icon);
await drawIcon('public/icons/maskable-512.png', 512, icon, FULL_BLEED);
await drawIcon('public/icons/apple-touch-icon.png', 180, icon, FULL_BLEED);

const title = await open('', PHONE);
await shoot(title, 'title');
for (const [at, game] of GAME_IDS.entries()) {
  const card = title.locator('.card').nth(at);
  const accent = await card.evaluate((element) => getComputedStyle(element).backgroundColor);
  await drawIcon(
    `src/games/${game}/icon.png`,
    96,
    await card.locator('.art').innerHTML(),
    `svg { background: ${accent}; border-radius: 22% }`,
  );
}

const dice = {
  seed: 'shown-16',
  options: { rules: 'classic', target: 5000 },
  moves:
    'throw,13335 stand,throw,throw,5666 stand,throw,5 throw,1155 stand,throw,1 throw,5 throw,55 stand,throw,1111 stand,throw'.split(
      ',',
    ),
};
await shoot(await inPlay('throw-six', PHONE, dice), 'throw-six');
await shoot(await inPlay('throw-six', DESKTOP, dice), 'wide');
const word = { word: 'penguin', category: 'animals', clue: 'It waddles on the ice' };
await shoot(await inPlay('hangman', PHONE, { seed: 'shown', options: word, moves: [...'EANTOIS', 'clue'] }), 'hangman');

const reviewed = await open('', PHONE);
await new App(reviewed, site).importBackup(join(ROOT, 'test/fixtures/backup-v1.json'));
await reviewed.goto(`${site}throw-six/history`);
await reviewed.getByRole('listitem').getByRole('link').click();
await reviewed.locator('.table').waitFor();
await reviewed.screenshot({ path: join(ROOT, 'docs/pictures/review.jpg'), quality: 70 });
await pictureLesson(await open('', {}), site);

await browser.close();
await server.stop();
console.log('Wrote the icons, public/screenshots and docs/pictures. Build again to ship them.');
