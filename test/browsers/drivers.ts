// Playwright drives only its own builds of these engines, so each gets a driver with the few things needed here.
import { spawn } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { programPath } from '../../scripts/lib/browser.js';
import { listen } from '../../scripts/lib/static-server.js';

const PHONE = { width: 390, height: 844 };

/** Tries until the answer is truthy. */
export async function eventually(what: string, attempt) {
  let failure;
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await pause(50)) {
    const answer = await attempt().catch((error) => void (failure = error));
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause: failure });
}

export async function firefox() {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: programPath('firefox-esr') });
  const page = await browser.newPage();
  await page.setViewport(PHONE);
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export function webkit() {
  const display = ['-a', '-s', '-screen 0 1280x1024x24', 'dbus-launch', '--exit-with-x11'];
  return webDriver('xvfb-run', [...display, 'WebKitWebDriver'], {});
}

/** A Firefox near the floor, which is too old for Puppeteer. `npm run test:browsers` says where it is. */
export function oldFirefox() {
  const folder = process.env.OLD_FIREFOX;
  const options = { binary: `${folder}/bin/FirefoxApp/firefox`, args: ['-headless'] };
  return webDriver(`${folder}/bin/geckodriver`, [], { alwaysMatch: { 'moz:firefoxOptions': options } });
}

async function webDriver(program, before, capabilities) {
  const { port, stop } = await listen(() => {});
  await stop();
  const command = [...before, '--host=127.0.0.1', `--port=${port}`];
  // In a process group of its own, so that the display, the driver and the browser can be ended together.
  const driver = spawn(program, command, { detached: true, stdio: 'ignore' });
  const end = () => process.kill(-driver.pid);

  let session = '';
  async function send(path, body?, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await eventually('the driver', () => send('/status'));
    session = `/session/${(await send('/session', { capabilities })).sessionId}`;
    await send('/window/rect', PHONE);
  } catch (error) {
    end();
    throw error;
  }

  const act = (type, actions) => send('/actions', { actions: [{ type, id: type, actions }] });
  return {
    open: (url) => send('/url', { url }),
    evaluate: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
    click: ({ x, y }) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    close: () => send('', undefined, 'DELETE').finally(end),
  };
}
