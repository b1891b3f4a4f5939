import AxeBuilder from '@axe-core/playwright';
import { GAMES } from './support/app.js';
import { expect, test } from './support/guest.js';

const TAGS = [...GAMES, 'arcade'].map((name) => `parlour-${name}`);
const EVERY_ELEMENT = TAGS.map((tag) => `<section><${tag} seed="look"></${tag}></section>`).join('');
// All at one fixed place, so that lengths are rounded alike whatever the page's own layout is.
const NARROW = `section { position: fixed; top: 0; left: 0; width: 280px; display: flex }
  section:nth-of-type(even) { display: grid }`;

const AGGRESSIVE = `
  html { font-size: 62.5%; direction: rtl; --ring: 0 0% 0%; --size: 90px; --accent: lime; --ink: lime; --wait: 9 }
  * { font: italic 900 31px/3 cursive !important; color: lime !important; letter-spacing: 5px !important;
    word-spacing: 2em; text-transform: uppercase !important; text-align: right !important; text-indent: 3em;
    white-space: pre; text-shadow: 2px 2px red; box-sizing: content-box; cursor: wait; list-style: square }
  div, p, button, dialog, h1, h2, svg, span, .frame, .table, .button { display: none !important }`;

async function openAll(host, css: string) {
  await host.open(`${host.tag}<main><h1>Games</h1>${EVERY_ELEMENT}</main>`, css);
  for (const tag of TAGS.slice(0, -1)) await host.guest(tag).ready();
  await host
    .guest('parlour-arcade')
    .button(/Hangman/)
    .waitFor();
}

/** The size, place and type of everything drawn in an element, with a button in focus. */
function drawing(element) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => (each.shadowRoot ? within(each.shadowRoot) : each));
  const all = within(element.shadowRoot);
  const frame = all.find((each) => each.matches('.frame'));
  all.find((each) => each.matches('button')).focus({ focusVisible: true });
  const origin = frame.getBoundingClientRect();
  return all
    .filter((each) => frame.contains(each) && each.checkVisibility() && !each.matches('[role=tooltip]'))
    .map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      const { font, color, textTransform, textShadow, outline, cursor } = getComputedStyle(each);
      const box = [x - origin.x, y - origin.y, width, height].map((length) => length.toFixed(1));
      return [each.localName, ...box, font, color, textTransform, textShadow, outline, cursor].join(' ');
    });
}

async function drawings(page) {
  const all = [];
  for (const tag of TAGS) all.push(await page.locator(tag).evaluate(drawing));
  return all;
}

test('every element fits 280 px, as a flex or grid item, and a host’s CSS changes nothing in it', async ({
  page,
  host,
}) => {
  await openAll(host, NARROW);
  for (const tag of TAGS) {
    const frame = page.locator(`${tag} .frame`);
    expect((await frame.boundingBox()).width, tag).toBe(280);
    const overflow = await frame.evaluate((box) => {
      const { left, right } = box.getBoundingClientRect();
      const cut = [...box.querySelectorAll('button')].filter((button) => {
        const edges = button.getBoundingClientRect();
        return edges.width > 0 && (edges.left < left || edges.right > right);
      });
      const scroller = box.querySelector('.scroller, .scroll');
      return [cut.length, scroller.scrollWidth - scroller.clientWidth];
    });
    expect(overflow, tag).toEqual([0, 0]);
  }
  const plain = await drawings(page);
  await openAll(host, NARROW + AGGRESSIVE);
  expect(await drawings(page)).toEqual(plain);
});

test('an element is 360 px wide where its box gives no width, even without contain-intrinsic-size', async ({
  page,
  host,
}) => {
  for (const box of ['display: flex', 'display: grid; justify-items: center']) {
    await openAll(host, `section { width: 800px; ${box} }`);
    for (const tag of TAGS) {
      const frame = page.locator(`${tag} .frame`);
      await frame.evaluate((inner) => {
        for (let each = inner; each; each = each.parentElement ?? each.getRootNode().host)
          each.style.containIntrinsicSize = 'none';
      });
      expect((await frame.boundingBox()).width, `${tag} in ${box}`).toBe(360);
    }
  }
});

test('with no height given, an element is laid out as if it had been given 600 px', async ({ page, host }) => {
  await openAll(host, 'section { position: fixed; top: 0; width: 370px } .tall > * { height: 600px }');
  const inFlow = await drawings(page);
  await page.locator('section').evaluateAll((sections) => sections.forEach((each) => each.classList.add('tall')));
  expect(inFlow).toEqual(await drawings(page));
});

test('an element takes the height that it is given, custom properties and parts', async ({ page, host }) => {
  await openAll(
    host,
    `main { --parlour-felt: rgb(1, 2, 3); --parlour-paper: rgb(250, 251, 252); --parlour-font: monospace }
    section > * { height: 700px; --parlour-accent: rgb(4, 5, 6); --parlour-radius: 3px }
    ::part(message) { color: rgb(7, 8, 9) } ::part(key) { border-radius: 1px }`,
  );
  for (const tag of TAGS) {
    const frame = page.locator(`${tag} .frame`);
    await expect(frame).toHaveCSS('height', '700px');
    await expect(frame).toHaveCSS('background-color', 'rgb(250, 251, 252)');
    await expect(frame).toHaveCSS('font-family', 'monospace');
    await expect(frame).toHaveCSS('border-radius', '3px');
  }
  const dice = page.locator('parlour-throw-six');
  await expect(dice.locator('.table')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(dice.getByRole('button', { name: 'Throw 6' })).toHaveCSS('background-color', 'rgb(4, 5, 6)');
  await expect(dice.locator('.message')).toHaveCSS('color', 'rgb(7, 8, 9)');
  await expect(page.getByRole('button', { name: 'A', exact: true })).toHaveCSS('border-radius', '1px');
});

test('axe finds nothing in the elements and the arcade, at play or with dialogs open', async ({ page, host }) => {
  const faults = async () => {
    // Its preloading fetches the page's stylesheet, which is of no use here.
    const { violations } = await new AxeBuilder({ page }).options({ preload: false }).setLegacyMode().analyze();
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  };
  await openAll(host, '');
  expect(await faults()).toEqual([]);
  await host.guest('parlour-twenty-three').finish('lost');
  await host.guest('parlour-throw-six').press('How to play');
  await host.guest('parlour-hangman').press('Quit');
  await host.guest('parlour-arcade').press(/Hangman/);
  await host.guest('parlour-arcade').button('Play').waitFor();
  expect(await faults()).toEqual([]);
});
