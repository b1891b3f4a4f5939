/** Leaves each screen alone, and counts the timers, frame requests and animations that are still at work. */
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { pathOf, placesFor } from '../../src/app/paths.js';
import { App, GAMES } from '../../test/e2e/support/app.js';
import { patientFinger } from '../../test/e2e/support/finger.js';
import { LESSON_PAGES } from '../../test/e2e/support/lesson.js';
import { install, serve, verdict, withPhone } from './browser.js';

/** Milliseconds for entrances and celebrations to end. */
const SETTLING = 6000;

/** Runs in the page before the app. A loop always has its next turn pending, so it cannot hide. */
function trackWork(): void {
  const pending = new Set<string>();
  const scope = window as unknown as Record<string, (...values: unknown[]) => unknown>;
  for (const [ask, cancel] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
    ['requestIdleCallback', 'cancelIdleCallback'],
  ] as const) {
    const [realAsk, realCancel] = [scope[ask]!, scope[cancel]!];
    scope[ask] = (work, ...rest) => {
      const id = realAsk(
        (...values: unknown[]) => {
          if (ask !== 'setInterval') pending.delete(`${ask} ${id}`);
          (work as (...values: unknown[]) => void)(...values);
        },
        ...rest,
      );
      // The title screen and the calendar wait for midnight, which is no work.
      if (!(Number(rest[0]) > 60_000)) pending.add(`${ask} ${id}`);
      return id;
    };
    scope[cancel] = (id) => (pending.delete(`${ask} ${id}`), realCancel(id));
  }
  const animationsIn = (root: Document | ShadowRoot): Animation[] => [
    ...root.getAnimations(),
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? animationsIn(shadowRoot) : [])),
  ];
  scope.workInHand = () => [
    ...pending,
    ...animationsIn(document)
      .filter(({ playState }) => playState === 'running')
      .map((animation) => `animation ${(animation as CSSAnimation).animationName}`),
  ];
}

async function workLeftIn(page: Page): Promise<string[]> {
  const look = (): Promise<string[]> => page.evaluate('workInHand()');
  // Looked at twice over, so that the gap between two steps of loading is not taken for rest.
  for (let waited = 0, quiet = 0; waited < SETTLING && quiet < 2; waited += 250) {
    await pause(250);
    quiet = (await look()).length === 0 ? quiet + 1 : 0;
  }
  return look();
}

export function run(): Promise<void> {
  return withPhone(async (phone) => {
    await phone.addInitScript(trackWork);
    await phone.addInitScript(patientFinger);
    const site = await serve();
    const app = new App(await install(phone, site), site.url);
    await site.stop();
    await app.remember({ settings: { pace: 'instant' }, 'choices/throw-six': { target: '1000' } });
    let [screens, busy] = [0, 0];
    const check = async (name: string): Promise<void> => {
      const work = await workLeftIn(app.page);
      screens++;
      if (work.length === 0) return;
      busy++;
      console.log(`${name}: ${[...new Set(work)].join(', ')}`);
    };
    for (const game of GAMES) {
      await app.start(game);
      await app.press('Coach');
      await check(`${game} in play`);
      await app.finish();
      await check(`${game} result`);
      await app.press('Review');
      await check(`${game} review`);
    }
    await app.importBackup('test/fixtures/backup-v3.json');
    const panels = GAMES.flatMap((game) => ['help', 'scoreboard', 'stats', 'options'].map((id) => `${game}#${id}`));
    for (const path of [
      ...placesFor(GAMES).map(pathOf),
      ...panels,
      ...Object.keys(LESSON_PAGES).filter((path) => path.includes('#')),
    ]) {
      await app.open(path);
      await check(`/${path}`);
    }
    console.log(`${busy} of ${screens} screens still at work: ${verdict(busy === 0)}`);
  });
}
