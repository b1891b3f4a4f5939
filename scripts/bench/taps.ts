/** Plays whole games by touch, with the coach, sound and motion on and the CPU slowed. */
import { setTimeout as pause } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { drawsFor } from '../../src/core/dice.js';
import { App } from '../../test/e2e/support/app.js';
import { install, median, ms, percentile, serve, slowDown, verdict, watchLongTasks, withPhone } from './browser.js';

const LIMIT = 50;
/** Each kind is played until it has had this many taps, and then to the end of that game. */
const TAPS = 60;
/** Milliseconds between taps: a brisk player, but not a double tap. */
const THINKING = 400;
/** Milliseconds for which a finger is down. */
const PRESS = 70;

/** What may be tapped in each game: any match of the first selector that has one. */
const TARGETS: Record<string, string[]> = {
  'twenty-three': ['.choices .primary'],
  'throw-six': ['.plays .gold, .plays .primary', '.spot[tabindex="0"]'],
  hangman: ['.key'],
};

interface Point {
  x: number;
  y: number;
}

interface GameElement extends HTMLElement {
  legalMoves: string[];
  game: { settled: boolean; state: { over: boolean } };
}

/** Milliseconds to the next frame, and to the first that has the move, which is shown only once it is saved. */
type Times = Record<'next paint' | 'move painted', number[]>;

/** Runs in the page. */
function timeTaps(element: GameElement): Times {
  const times: Times = { 'next paint': [], 'move painted': [] };
  element.addEventListener('click', ({ timeStamp }) => {
    const noteAfterPaint = (list: number[]): void => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => list.push(performance.now() - timeStamp);
      port2.postMessage(0);
    };
    const awaitMove = (): unknown =>
      element.game.settled ? noteAfterPaint(times['move painted']) : requestAnimationFrame(awaitMove);
    requestAnimationFrame(() => noteAfterPaint(times['next paint']));
    requestAnimationFrame(awaitMove);
  });
  return times;
}

/** Runs in the page. */
function aim(element: GameElement, [selectors, draw]: [string[], number]): Point | 'wait' | 'over' {
  if (element.game.state.over) return element.shadowRoot!.querySelector('dialog.result') ? 'over' : 'wait';
  if (element.legalMoves.length === 0) return 'wait';
  const targets = selectors
    .map((selector) =>
      [...gameElement.shadowRoot!.querySelectorAll(selector)].filter((it) => it.ariaDisabled !== 'true'),
    )
    .find((found) => found.length > 0);
  if (!targets) return 'wait';
  const { x, y, width, height } = targets[draw % targets.length]!.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

async function touch(session: CDPSession, point: Point): Promise<void> {
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
  await pause(PRESS);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** What the browser and the injected touch cost by themselves. */
async function tapBlankPage(page: Page): Promise<number[]> {
  await page.setContent('<button onclick="this.textContent++" style="width: 100px; height: 100px">0</button>');
  const button = await page
    .getByRole('button')
    .evaluateHandle((element) => Object.assign(element, { game: { settled: true } }) as GameElement);
  const [session, times] = [await slowDown(page), await button.evaluateHandle(timeTaps)];
  for (let tap = 0; tap < TAPS; tap++) await touch(session, { x: 50, y: 50 }).then(() => pause(THINKING));
  const { 'next paint': list } = await times.jsonValue();
  await page.close();
  return list;
}

const spread = (list: number[]): string => `median ${ms(median(list))}, 95th percentile ${ms(percentile(list, 0.95))}`;

async function play(page: Page, game: string): Promise<{ times: Times; tasks: number[] }> {
  await pause(THINKING);
  const session = await slowDown(page);
  const draw = drawsFor('taps', game);
  const element = await page.locator(`parlour-${game}`).evaluateHandle((element) => element as GameElement);
  const tap = async (target: ReturnType<typeof aim>): Promise<void> => {
    if (typeof target === 'object') await touch(session, target);
    await pause(THINKING);
  };
  const middleOf = (selector: string): Promise<Point> =>
    element.evaluate((element, wanted) => {
      const { x, y, width, height } = element.shadowRoot!.querySelector(wanted)!.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, selector);
  const [times, longTasks] = [await element.evaluateHandle(timeTaps), await watchLongTasks(page)];
  await tap(await middleOf('[aria-label=Coach]'));
  for (;;) {
    const target = await element.evaluate(aim, [TARGETS[game]!, draw(1000)] as [string[], number]);
    if (target !== 'over') await tap(target);
    else if ((await times.jsonValue())['next paint'].length >= TAPS) break;
    else await pause(THINKING).then(async () => tap(await middleOf('dialog.result .primary')));
  }
  return { times: await times.jsonValue(), tasks: await longTasks() };
}

export function run(): Promise<void> {
  return withPhone(async (phone) => {
    const site = await serve();
    const first = new App(await install(phone, site), site.url);
    await site.stop();
    await first.remember({ settings: { pace: 'fast' }, 'choices/throw-six': { opponent: 'perfect', target: '2000' } });
    await first.page.close();
    console.log(`blank page\n  next paint: ${spread(await tapBlankPage(await phone.newPage()))}`);
    for (const game of Object.keys(TARGETS)) {
      const app = new App(await phone.newPage(), site.url);
      await app.start(game);
      const { times, tasks } = await play(app.page, game);
      await app.page.close();
      console.log(`${game}, ${times['next paint'].length} taps`);
      console.log(
        `  next paint: ${spread(times['next paint'])}: ${verdict(percentile(times['next paint'], 0.95) <= LIMIT)}`,
      );
      console.log(`  move painted: ${spread(times['move painted'])}`);
      const longest = tasks.length > 0 ? `, the longest ${ms(Math.max(...tasks))}` : '';
      console.log(`  ${tasks.length} tasks over ${LIMIT} ms${longest}: ${verdict(tasks.length === 0)}`);
    }
  });
}
