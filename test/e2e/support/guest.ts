import { listen } from '../../../scripts/lib/static-server.js';
import { App } from './app.js';
import { test as base, expect, prepare } from './fixtures.js';

/** One element in someone's page, driven as the app's own games are. */
export class Guest extends App {
  constructor(
    page,
    readonly selector: string,
  ) {
    super(page.locator(selector), '');
    this.tab = page;
  }

  get element() {
    return this.tab.locator(this.selector);
  }

  get gameElement() {
    return this.selector.includes('arcade') ? super.gameElement : this.element;
  }

  /** Waits until the game has been downloaded and dealt. */
  async ready() {
    await this.page.locator('.table').waitFor();
    return this;
  }
}

export const test = base.extend<{ host }>({
  /**
   * Someone else's site, on an origin of its own, under a policy that allows its own files and Parlour's scripts and
   * nothing else. Anything at all in the console fails the test.
   */
  host: async ({ page, context, site }, use) => {
    const complaints = await prepare(context);
    context.on('console', (message) => complaints.push(`Console: ${message.text()}`));
    const script = `${site.url}embed/parlour.js`;
    const files = new Map([['/favicon.ico', ['image/x-icon', '']]]);
    const server = await listen((request, response) => {
      const [type, body] = files.get(request.url) ?? [];
      // A sandboxed frame has no origin for 'self' to match.
      const self = `http://${request.headers.host}`;
      const policy = [
        `default-src ${self}`,
        `frame-src ${self} ${new URL(script).origin}`,
        `script-src ${self} ${new URL(script).origin}`,
        "require-trusted-types-for 'script'",
        "trusted-types lit-html 'allow-duplicates'",
      ].join('; ');
      response.writeHead(type ? 200 : 404, { 'Content-Type': type ?? 'text/plain', 'Content-Security-Policy': policy });
      response.end(body);
    });
    const serve = (path: string, body: string, css = '', type = 'text/html; charset=utf-8') => {
      files.set(`${path}.css`, ['text/css', css]);
      files.set(path, [
        type,
        `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>A host</title>
        <link rel="stylesheet" href="${path}.css">${body}`,
      ]);
      return `http://127.0.0.1:${server.port}${path}`;
    };
    await use({
      script,
      tag: `<script type="module" src="${script}"></script>`,
      serve,
      open: (body: string, css = '') => page.goto(serve('/page', body, css)),
      guest: (selector: string) => new Guest(page, selector),
    });
    await server.stop();
    expect(complaints).toEqual([]);
  },
});

export { expect };
