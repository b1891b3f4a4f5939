import { afterPaint } from '../../src/ui/after-paint.js';

const EVENTS = ['start', 'move', 'end', 'step', 'error'];

/** Lets every promise that is already on its way settle. It is no timer, so a stopped clock does not hold it up. */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

/** A corner of a host page, fresh for each test, that notes the events which bubble up to it. */
export function hostPage() {
  const page = {
    box: undefined,
    events: [],
    names: () => page.events.map(({ name }) => name),
    faults: () => page.events.filter(({ name }) => name === 'error').map(({ field }) => field),
    /** Adds an element, or the markup of one, and waits for its game. */
    async add(what, properties = {}) {
      if (typeof what === 'string') page.box.insertAdjacentHTML('beforeend', what);
      else page.box.append(what);
      const element = Object.assign(page.box.lastElementChild, properties);
      await element.updateComplete;
      return element;
    },
  };
  beforeEach(() => {
    const events = (page.events = []);
    page.box = document.body.appendChild(document.createElement('div'));
    for (const name of EVENTS)
      page.box.addEventListener(`parlour-${name}`, ({ detail }) => events.push({ name, ...detail }));
  });
  afterEach(() => page.box.remove());
  return page;
}

/** Holds back every `setTimeout` of a test until the test runs it. */
export function stoppedClock() {
  const { setTimeout, clearTimeout } = window;
  const timers = new Map();
  let count = 1e6;
  beforeEach(async () => {
    // An earlier test may have left work for the next frame, whose timer is not this test's.
    await afterPaint();
    timers.clear();
    window.setTimeout = (run) => (timers.set(++count, run), count);
    window.clearTimeout = (id) => timers.delete(id) || clearTimeout(id);
  });
  afterEach(() => Object.assign(window, { setTimeout, clearTimeout }));
  return {
    waiting: async () => (await nextTask(), timers.size),
    async runAll() {
      while (await this.waiting()) {
        const [[id, run]] = timers;
        timers.delete(id);
        run();
      }
    },
  };
}

export const inside = (element, selector) => element.shadowRoot.querySelector(selector);

export const hangmanRecord = (moves, word = 'cat') => ({
  game: 'hangman',
  version: 1,
  seed: 'given',
  options: { word },
  seats: [{ kind: 'person' }],
  moves,
});
