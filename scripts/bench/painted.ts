/** Timing from inside the page, where the cost of driving the browser does not count. */
import type { Page } from '@playwright/test';

/** Selectors, each looked for in the shadow root of what the one before it found. */
export type Trail = string[];

/** Runs in the page: the clock's time just after the first frame that has the element. */
function whenPainted(trail: Trail): Promise<number> {
  return new Promise((resolve) => {
    const look = (): void => {
      let [root, found]: [ParentNode | null | undefined, Element | null | undefined] = [document, null];
      for (const selector of trail) root = (found = root?.querySelector(selector))?.shadowRoot;
      if (!found) return void requestAnimationFrame(look);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    };
    requestAnimationFrame(look);
  });
}

/** From the start of the navigation. The tab must be new. */
export async function timeOpening(page: Page, url: string, trail: Trail): Promise<number> {
  await page.addInitScript(
    `globalThis.__name = (named) => named; painted = (${whenPainted})(${JSON.stringify(trail)})`,
  );
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate('painted');
}

export async function timePress(page: Page, name: string, trail: Trail): Promise<number> {
  const button = page.getByRole('button', { name, exact: true }).and(page.locator(':enabled'));
  return button.evaluate(
    new Function(
      'button',
      `const start = performance.now();
      button.click();
      return (${whenPainted})(${JSON.stringify(trail)}).then((end) => end - start);`,
    ) as (button: Element) => Promise<number>,
  );
}
