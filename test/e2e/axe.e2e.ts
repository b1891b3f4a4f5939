import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { FELTS } from '../../src/screens/shell/settings.js';
import { GAMES } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { CLASS_PAGES, endWord, LESSON_PAGES } from './support/lesson.js';
import { LONG_WORD, QUICK_23, show, SIX_DICE } from './support/positions.js';

test.use({ serviceWorkers: 'block' });

/** Runs in the page. A colour scheme can change only contrast, and only where its colour is on show. */
async function contrastFaults(felts) {
  const { style } = document.documentElement;
  const everything = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? everything(element.shadowRoot) : []),
    ]);
  const backgrounds = () =>
    everything(document)
      .filter((element) => !element.closest('[inert]'))
      .map((element) => getComputedStyle(element).backgroundColor)
      .join();
  const usual = backgrounds();
  const violations = [];
  for (const felt of felts.toReversed()) {
    style.setProperty('--parlour-felt', felt);
    if (backgrounds() !== usual) violations.push(...(await window.axe.run({ runOnly: 'color-contrast' })).violations);
  }
  return violations;
}

const expectNone = (faults, where) => expect.soft(faults, where).toEqual([]);

/** Checks what is on screen, light and dark, on every table. */
async function check(page, what: string, judge = expectNone) {
  const isInjected = await page.evaluate(() => 'axe' in window);
  if (!isInjected) await new AxeBuilder({ page }).setLegacyMode().withRules('document-title').analyze();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const options =
      colorScheme === 'light'
        ? { rules: { 'target-size': { enabled: true } } }
        : { runOnly: ['color-contrast', 'link-in-text-block'] };
    const { violations } = await page.evaluate(
      (chosen) => window.axe.run({ ...chosen, resultTypes: ['violations'] }),
      options,
    );
    violations.push(...(await page.evaluate(contrastFaults, Object.values(FELTS))));
    judge(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(' | ')}`),
      `${what}, ${colorScheme}`,
    );
  }
}

async function checkDialog(app, button: string, leave = () => app.page.keyboard.press('Escape')) {
  await app.press(button);
  const sheet = app.page.locator('dialog[open] .sheet');
  await expect(sheet).toBeVisible();
  await expect(sheet.getByRole('progressbar')).toBeHidden();
  await check(app.page, button);
  await leave();
  await expect(sheet).toBeHidden();
}

const POSITIONS = { 'twenty-three': { ...QUICK_23, moves: ['3'] }, 'throw-six': SIX_DICE, hangman: LONG_WORD };
const LEAVING = { 'twenty-three': 'End game', hangman: 'Quit' };

for (const game of GAMES) {
  test(`${game} has no axe violation`, async ({ app, page }) => {
    await app.quickGames();
    await app.start(game);
    await show(app, POSITIONS[game]);
    await app.press('Coach');
    await expect(app.button('Best play')).toBeEnabled();
    await check(page, 'play');
    for (const button of ['Best play', 'Log', 'How to play', ...(LEAVING[game] ? [LEAVING[game]] : [])])
      await checkDialog(app, button);
    await app.finish('lost');
    await check(page, 'lost');
    await app.press('Play again');
    await expect(app.result).toBeHidden();
    await app.finish('won');
    await check(page, 'won');
    await page.setViewportSize({ width: 1280, height: 800 });
    await app.press('Review');
    await page.getByText('In figures').waitFor();
    await check(page, 'review');
    await app.press('Back');
    await app.press('OK');
    await app.button('Play').waitFor();
    await check(page, 'menu');
    for (const button of ['How to play', 'Scoreboard', 'Stats', 'Options']) await checkDialog(app, button);
  });
}

test('the other screens have no axe violation', async ({ app, page }) => {
  const visit = async (path, text) => {
    await page.evaluate(
      (url) => (history.pushState(null, '', url), dispatchEvent(new PopStateEvent('popstate'))),
      app.url + path,
    );
    await page.getByText(text).first().waitFor();
    await check(page, path);
  };
  await app.remember({ 'choices/hangman': { source: 'two-player' } });
  await app.start('twenty-three');
  await app.press('End game');
  await app.press('Yes');
  await app.result.waitFor();
  await check(page, 'ended');
  let link;
  await checkDialog(app, 'Share', async () => {
    link = (await page.getByLabel('Message').inputValue()).split(app.url)[1];
    await app.press('Close');
  });
  await app.press('Play again');
  await expect(app.result).toBeHidden();
  await page.setViewportSize({ width: 1280, height: 800 });
  await check(page, 'play with the log beside it');
  await page.setViewportSize({ width: 390, height: 844 });
  await app.press('1 die');
  await app.record();

  await visit('', 'Continue');
  await visit('twenty-three#new', 'Start a new game?');
  await visit('hangman#new', 'Player 2 of 2');
  await app.giveInitials('BOB');
  await page.getByText('hide a word').waitFor();
  await check(page, 'hiding a word');
  await visit('lists#edit/new', 'New list');
  await page.getByRole('textbox', { name: 'Words' }).fill('Week 1\notter - Swims\nWeek 2\nfox');
  await page.getByText('Change how it is read').click();
  await app.button('Save 2 lists').waitFor();
  await check(page, 'weeks');
  await page.getByRole('textbox', { name: 'Words' }).fill('otter - Swims\n123');
  await page.getByText('1 left out').waitFor();
  await check(page, 'preview');
  await app.press('Save');
  await checkDialog(app, 'Delete');
  await check(page, 'lists');
  const pages = {
    [link]: 'your own game',
    'challenge#1': 'cut short',
    'twenty-three/history': '1 result',
    history: '1 result',
    practice: '1 of 5',
    'hangman/daily': 'misses left',
    you: 'Head to head',
    ladder: 'The porch',
    'ladder#the-top': 'Your bag',
    'throw-six#opponents': 'Pip the mouse',
    'you#players': 'New player',
    calendar: 'Past days',
    fairness: 'Faces',
    embed: 'Snippet',
    open: 'Paste the link',
    'settings#steps': 'Add to Home Screen',
    nowhere: 'Page not found',
    settings: 'Last backup',
  };
  for (const [path, text] of Object.entries(pages)) await visit(path, text);
  await checkDialog(app, 'Erase everything');
  await page.locator('[type=file]').setInputFiles('test/fixtures/backup-v1.json');
  await app.dialog.waitFor();
  await check(page, 'import');
});

test('a game by link has no axe violation', async ({ app, page }) => {
  await app.quickGames();
  await app.open(JSON.parse(readFileSync('test/fixtures/links-turns.json', 'utf8')).word);
  await check(page, 'an invitation');
  await app.importBackup('test/fixtures/backup-v7.json');
  await app.open('');
  await app.follow(/by link Duel/);
  await app.button('Send turn').waitFor();
  await check(page, 'waiting');
  await app.press('Stop this game');
  await check(page, 'stopping');
});

test('house rules and the score pad have no axe violation', async ({ app, page }) => {
  await app.importBackup('test/fixtures/backup-v2.json');
  for (const path of [
    'you#player/@ann',
    'rules',
    'rules#edit/new',
    'ask',
    'throw-six/play',
    'score-pad#new',
    'score-pad',
  ]) {
    await app.open(path);
    await check(page, path);
  }
  await page.getByRole('link', { name: 'Continue' }).click();
  await app.press('Points');
  await check(page, 'points');
  await page.keyboard.type('d152');
  await check(page, 'dice');
  for (const button of ['Coach', 'Players', 'Sheet']) await checkDialog(app, button);
  await app.press('Points');
  for (const turn of ['99000\n', 'b']) await page.keyboard.type(turn);
  await app.result.waitFor();
  await check(page, 'a win');
});

test('loaded dice have no axe violation', async ({ app, page }) => {
  const mine = '0.1.1.1.1.1.1-10.1.1.1.1.1-1.1.1.1.1.1-1.1.1.1.1.1-1.1.1.1.1.1-1.1.1.1.1.1';
  await app.remember({
    'choices/throw-six': { dice: 'loaded', target: '1000' },
    'choices/ask': { mine, target: '1000' },
    'dice-bag': { 'kcd2/Pie die': { count: 2 } },
  });
  await app.start('throw-six');
  await app.press('Throw 6');
  await check(page, 'the table');
  await app.open('throw-six#options');
  await page.locator('.set summary').first().click();
  await check(page, 'the sets');
  await app.open('ask');
  await page.getByRole('button', { name: 'Threw 2' }).focus();
  await page.keyboard.type('w11234');
  await page.getByText('% to win').first().waitFor();
  await check(page, 'an answer');
  await app.open('dice');
  await page.locator('.bar .rack').waitFor();
  await check(page, 'the bag');
  await checkDialog(app, /^Best six/);
});

test('lessons have no axe violation', async ({ app, page }) => {
  await app.importBackup('test/fixtures/backup-v3.json');
  for (const [path, text] of Object.entries(LESSON_PAGES)) {
    await app.open(path);
    await page.getByText(text).first().waitFor();
    await check(page, path);
  }
  await checkDialog(app, 'Guess word');
  await endWord(app, true);
  await check(page, 'between words');
});

test('a class and Spell it have no axe violation', async ({ app, page }) => {
  await app.importBackup('test/fixtures/backup-v6.json');
  for (const [path, text] of Object.entries(CLASS_PAGES)) {
    await app.open(path);
    await page.getByText(text).first().waitFor();
    await check(page, path);
  }
  await page.getByLabel('Write the word').fill('you');
  await app.press('Check');
  await page.getByText('Not quite').waitFor();
  await check(page, 'a misspelt word');
  await app.open('results');
  for (const button of ['Change Ann Lee', 'Scan']) await checkDialog(app, button);
});

test('the check notices a fault', async ({ app, page }) => {
  await app.open('settings');
  await page.evaluate(() => document.documentElement.style.setProperty('--parlour-ink', '#ccc'));
  const found = {};
  await check(page, 'faint', (faults, where) => (found[where] = faults.join()));
  expect(found['faint, light']).toContain('color-contrast');
  await page.evaluate(() => document.documentElement.style.setProperty('--parlour-ink', '#444'));
  await check(page, 'dim', (faults, where) => (found[where] = faults.join()));
  expect(found['dim, dark']).toContain('color-contrast');
});
