// Every screen, the dialogs that its buttons open, and a game of each kind, on the narrowest phone.
// WALK=fr,de walks those languages instead.
import { readFileSync } from 'node:fs';
import { pathOf, placesFor } from '../../src/app/paths.js';
import { PUBLISHED } from '../../src/games/throw-six/bag/published.js';
import { LANGUAGES } from '../../src/games/hangman/languages/language.js';
import NAMES from '../../src/text/compiled/names.js';
import { GAMES } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { CLASS_PAGES, LESSON_PAGES } from './support/lesson-pages.js';
import { replay } from './support/logic.js';
import { moveTowards } from './support/plans.js';
import { pseudo, servePseudo } from './support/pseudo.js';
import { readPage } from './support/reading.js';

test.use({ serviceWorkers: 'block', viewport: { width: 320, height: 568 } });
test.setTimeout(300_000);

const PSEUDO = 'pseudo';

const fixture = (name) => readFileSync(`test/fixtures/${name}.json`, 'utf8');
const links = ['v1', 'house-rules', 'lessons', 'spelling', 'turns'].flatMap((name) =>
  Object.values(JSON.parse(fixture(`links-${name}`))),
);

/** What people wrote in the fixtures. */
const typed = new Set(['ANN', 'BOB', 'GRA']);
const isTyped = (key, holder) =>
  ['name', 'word', 'clue', 'initials', 'category', 'written', 'given'].includes(key) || Array.isArray(holder);
for (const version of [1, 2, 3, 6, 7])
  JSON.parse(fixture(`backup-v${version}`), function (key, value) {
    if (typeof value === 'string' && isTyped(key, this) && !(Array.isArray(this) && /^[a-z\d]/.test(value)))
      typed.add(value);
    return value;
  });

/** The pseudo-language stands in for German, whose dates, lists and names of languages come from the browser. */
const german = [
  ...Array.from({ length: 12 }, (_, month) => new Date(2025, month, month + 1)).flatMap((date) =>
    ['long', 'short'].flatMap((size) =>
      ['month', 'weekday'].map((part) => date.toLocaleString('de', { [part]: size })),
    ),
  ),
  ...['und', 'Sept'],
  ...LANGUAGES.map((tag) => new Intl.DisplayNames('de', { type: 'language' }).of(tag)),
  ...readFileSync('src/text/messages/de/words.tsv', 'utf8')
    .split('\n')
    .slice(1, -1)
    .flatMap((row) => [row.split('\t')[0], row.split('\t')[4]]),
];
const PROPER = [
  'Parlour',
  'Safari',
  'Farkle',
  'Zilch',
  'Kingdom Come',
  'Deliverance',
  'QWERTY',
  'AZERTY',
  'QWERTZ',
  'ABC',
  'parlour-history',
  'CSV',
  'QR',
];
const dice = PUBLISHED.flatMap(({ game, sources, dice }) => [game, ...sources, ...Object.keys(dice)]);
const ALLOWED = [...typed, ...german, ...PROPER, ...dice, ...Object.values(NAMES)]
  .filter((text) => text.length > 1)
  .sort((a, b) => b.length - a.length)
  .map((text) => text.replace(/[^\p{L} ]/gu, '.'));
const allowed = new RegExp(`(?<![a-z])(?:${ALLOWED.join('|')})(?![a-z])`, 'giu');
const isEnglish = (text) => /[a-z]{2}/i.test(text.replace(allowed, ''));

class Walk {
  faults = new Map();
  #pressed = new Set();

  constructor(
    readonly app,
    readonly walked = PSEUDO,
  ) {}

  async read(where) {
    await expect(this.app.page.locator('progress:not([value])')).toHaveCount(0);
    const { texts, cut } = await this.app.page.evaluate(readPage, this.walked !== PSEUDO);
    // English can be told only from a language that has no A to Z.
    const findsEnglish = [PSEUDO, 'ar'].includes(this.walked);
    const found = [
      ...texts.filter((text) => findsEnglish && isEnglish(text)).map((text) => `English: ${text}`),
      ...cut.map((text) => `Cut: ${text}`),
    ];
    for (const fault of found) if (!this.faults.has(fault)) this.faults.set(fault, where);
  }

  /** By way of another screen, so that it starts afresh. That is quicker than loading the page. */
  async open(path) {
    for (const each of ['nowhere', path])
      await this.app.page.evaluate((url) => {
        history.pushState(null, '', url);
        dispatchEvent(new PopStateEvent('popstate'));
        return new Promise((resolve) => addEventListener('vaadin-router-location-changed', resolve, { once: true }));
      }, this.app.url + each);
    await this.app.page.locator('h1').first().waitFor({ state: 'attached' });
  }

  /** Reads a place, and then what each button that has not been met before does to it. */
  async explore(path) {
    const { page } = this.app;
    await this.open(path);
    await this.read(path);
    const buttons = page.locator(
      'button:not(.key, .spot, .actions .choices > *, .seat[aria-pressed], [aria-disabled=true], :disabled), summary',
    );
    // A button is found and pressed in one step, since the one before may lead away late, once it has saved.
    const nameAllAndPress = (wanted?) =>
      buttons.evaluateAll((all, wanted) => {
        const names = all.map((each) =>
          each.checkVisibility({ visibilityProperty: true }) && !each.closest('[inert]')
            ? (each.ariaLabel ?? each.textContent).replace(/[\p{N}\s]+/gu, ' ')
            : '',
        );
        all[names.indexOf(wanted)]?.click();
        return names.filter(Boolean);
      }, wanted);
    for (const name of await nameAllAndPress()) {
      const here = page.url();
      if (this.#pressed.has(name) || !(await nameAllAndPress(name)).includes(name)) continue;
      this.#pressed.add(name);
      await this.read(`${path} > ${name}`);
      if (page.url() !== here) await this.open(path);
      else await page.keyboard.press('Escape');
    }
  }

  /** Plays with the coach on, and reads the table after each of the first moves. Then the result, and where it leads. */
  async play(path, ending) {
    const { app } = this;
    await this.open(path);
    await app.awaitTurn();
    await app.gameElement.evaluate((element) => (element.coach = element.offersCoach));
    const here = app.page.url().slice(app.url.length);
    await this.explore(here);
    let record = await app.awaitTurn();
    for (let moves = 0; !replay(record).over; record = await app.awaitTurn()) {
      if (moves++ < 12) await this.read(here);
      await app.gameElement.evaluate((element, move) => element.play(move), moveTowards(ending, record));
    }
    await app.result.waitFor();
    await this.explore(here);
    await this.open('history');
    await app.page.locator('a.game').first().click();
    await app.page.locator('.replay').waitFor();
    await this.explore(app.page.url().slice(app.url.length));
  }

  expectNone() {
    expect([...this.faults].map(([fault, where]) => `${fault} (at ${where.slice(0, 50)})`)).toEqual([]);
  }
}

for (const walked of process.env.WALK?.split(',') ?? [PSEUDO, 'ar']) {
  const [tag, name] = walked === PSEUDO ? ['de', 'a pseudo-language that is 40% longer'] : [walked, NAMES[walked]];

  async function begin({ app, page, context }, ...versions) {
    // The dailies are those of one date.
    await page.clock.setFixedTime('2027-01-05T12:00');
    await app.remember({ settings: { pace: 'instant', sound: false } });
    for (const version of versions) await app.importBackup(`test/fixtures/backup-v${version}.json`);
    if (walked === PSEUDO) await servePseudo(context, tag);
    await page.evaluate((tag) => localStorage.setItem('parlour-language', tag), tag);
    await app.open('nowhere');
    return new Walk(app, walked);
  }

  test.describe(`in ${name}, nothing is in English or cut off`, () => {
    test('on the screens of a family', async ({ app, page, context }) => {
      const walk = await begin({ app, page, context }, 7, 2, 1);
      const [{ id }] = JSON.parse(fixture('backup-v2')).sheets;
      const panels = GAMES.flatMap((game) =>
        ['help', 'options', 'stats', 'scoreboard'].map((each) => `${game}#${each}`),
      );
      const details = [
        'throw-six#opponents',
        'ladder#the-top',
        'you#players',
        'you#player/@ann',
        'rules#edit/new',
        `sheet#${id}`,
        'settings#steps',
        'turn#1',
        'nowhere',
      ];
      const places = placesFor(GAMES).filter(({ screen }) => !['play', 'daily', 'table', 'by-link'].includes(screen));
      for (const path of [...panels, ...details, ...places.map(pathOf)]) await walk.explore(path);
      walk.expectNone();
    });

    test('on the screens of a class, and those that links open', async ({ app, page, context }) => {
      const walk = await begin({ app, page, context }, 3, 6);
      for (const path of [...Object.keys({ ...LESSON_PAGES, ...CLASS_PAGES }), 'lists#edit/new', ...links])
        await walk.explore(path);
      walk.expectNone();
    });

    test('in a game of each kind, with its review', async ({ app, page, context }) => {
      const walk = await begin({ app, page, context }, 7);
      for (const [at, game] of GAMES.entries()) await walk.play(`${game}/daily`, at === 1 ? 'lost' : 'won');
      const games = JSON.parse(fixture('backup-v7')).games;
      for (const { id, record } of games) await walk.explore(`${record.game}/by-link#${id}`);
      walk.expectNone();
    });
  });
}

test('the walk would notice English, and a word that is cut off', async ({ app, page }) => {
  expect(pseudo('Stand at 350, then throw')).toBe('Šţáñðéé áţéééé 350, ţĥéñéé ţĥřóŵéé');
  await app.open('throw-six');
  await page.locator('.lead').evaluate((button) => button.append('Überlangeswort'.repeat(5)));
  await page.locator('.lead').evaluate(({ style }) => (style.whiteSpace = 'nowrap'));
  const walk = new Walk(app);
  await walk.read('');
  expect([...walk.faults.keys()]).toEqual(
    expect.arrayContaining(['English: How to play', expect.stringMatching(/^Cut: Über/)]),
  );
});
