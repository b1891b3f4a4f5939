import type { Page } from '@playwright/test';

/** Runs in the page. A test clicks faster than anyone could mean to, so each click is dated a second after the last. */
export function patientFinger() {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  const delays = new WeakMap();
  let delay = 0;
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
    get() {
      if (this.type !== 'click') return real.call(this);
      if (!delays.has(this)) delays.set(this, (delay += window.tapsToRush-- > 0 ? 0 : 1000));
      return real.call(this) + delays.get(this);
    },
  });
}

export async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Real touches, dated `gap` milliseconds apart however long they take to send. `between` is awaited before each but
 * the first, so that a test can let the screen change under the finger.
 */
export async function tapQuickly(page: Page, targets, gap = 50, between = async () => {}) {
  const points = await Promise.all(targets.map(centreOf));
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [at, point] of points.entries()) {
    if (at > 0) await between();
    const clicked = await page.evaluateHandle(
      (taps) => {
        window.tapsToRush = taps;
        return [
          new Promise((resolve) => addEventListener('click', () => setTimeout(resolve), { once: true, capture: true })),
        ];
      },
      Number(at > 0),
    );
    const timestamp = start + (at * gap) / 1000;
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.02 });
    await clicked.evaluate(([click]) => click);
  }
}
