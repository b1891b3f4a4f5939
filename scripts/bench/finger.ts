/** A finger on a slowed page, whose taps are timed by the browser's Event Timing. */
import { setTimeout as pause } from 'node:timers/promises';
import type { CDPSession, JSHandle, Page } from '@playwright/test';
import { drawsFor } from '../../src/core/draws.js';
import { slowDown } from './browser.js';

/** Milliseconds between taps, at least and at most: never a double tap, and in no step with the animations. */
const THINKING = [400, 1000] as const;
/** Milliseconds for which a finger is down. */
const PRESS = 70;
/** Event Timing reports nothing quicker than this, so such a tap counts as this. */
const LEAST_REPORTED = 16;

interface Heard {
  /** The slowest event of each tap, by its id. */
  paints: Record<number, number>;
  /** From the finger's lifting to the end of the first write after it. */
  outcomes: number[];
  clicks: number;
}

/** Runs in the page. */
function listen(durationThreshold: number): Heard {
  const heard: Heard = { paints: {}, outcomes: [], clicks: 0 };
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries() as PerformanceEventTiming[])
      if (id) heard.paints[id] = Math.max(heard.paints[id] ?? 0, duration);
  }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
  let liftedAt: number | undefined;
  const onClick = ({ timeStamp }: Event): void => {
    [liftedAt, heard.clicks] = [timeStamp, heard.clicks + 1];
  };
  addEventListener('click', onClick, true);
  // A write that begins this long after a tap is the computer's, or the coach's.
  const isForTap = (): boolean => liftedAt !== undefined && performance.now() - liftedAt < 300;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    const [begun, since] = [transaction.apply(this, given), liftedAt!];
    if (given[1] !== 'readwrite' || !isForTap()) return begun;
    liftedAt = undefined;
    begun.addEventListener('complete', () => heard.outcomes.push(performance.now() - since));
    return begun;
  };
  return heard;
}

/** Runs in the page: the middle of one of the controls that match and can be used. */
function aim([selector, draw]: [string, number]): { x: number; y: number } | undefined {
  const within = (root: ParentNode): Element[] => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? within(shadowRoot) : [])),
  ];
  const targets = within(document).filter(
    (target) => target.ariaDisabled !== 'true' && !target.closest('[inert], .between .keys'),
  );
  const box = targets[draw % targets.length]?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export class Finger {
  taps = 0;
  #draw = drawsFor('taps');

  private constructor(
    readonly page: Page,
    private readonly session: CDPSession,
    private readonly heard: JSHandle<Heard>,
  ) {}

  static async on(page: Page): Promise<Finger> {
    const finger = new Finger(page, await slowDown(page), await page.evaluateHandle(listen, LEAST_REPORTED));
    await finger.wait();
    return finger;
  }

  /** Always true, so that a play can wait as its next step. */
  wait(): Promise<boolean> {
    return pause(THINKING[0] + this.#draw(THINKING[1] - THINKING[0]), true);
  }

  async sees(selector: string): Promise<boolean> {
    return !!(await this.page.evaluate(aim, [selector, 0] as [string, number]));
  }

  /** Taps any one of the controls that match, and says whether there was one. */
  async tap(selector: string): Promise<boolean> {
    const point = await this.page.evaluate(aim, [selector, this.#draw(1000)] as [string, number]);
    if (!point) return false;
    await this.session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await pause(PRESS);
    await this.session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    this.taps++;
    return this.wait();
  }

  async times(): Promise<{ paints: number[]; outcomes: number[] }> {
    await this.wait();
    const { paints, outcomes, clicks } = await this.heard.jsonValue();
    const reported = Object.values(paints);
    return {
      paints: [...reported, ...Array<number>(Math.max(0, clicks - reported.length)).fill(LEAST_REPORTED)],
      outcomes,
    };
  }
}
