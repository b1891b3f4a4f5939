import { afterPaint } from './after-paint.js';

/** Milliseconds in which a second tap on a control is a slip of the finger. */
const DOUBLE_TAP = 400;
/** Longer where the first tap has changed what is under the finger, since that takes time to notice. */
const SURPRISE = 700;
/** Pixels by which a finger strays between the two taps. */
const STRAY = 32;

/** A second tap on these is meant: it selects a word, or steps again. */
const REPEATABLE = 'label, input, select, textarea, [data-repeats], [data-repeats] button';

interface Tap {
  at: number;
  x: number;
  y: number;
  control?: Element;
  box?: DOMRect;
  meaning: string;
}

/** One finger serves every screen and game, so the last tap outlives whichever of them it landed on. */
let last: Tap | undefined;
const judged = new WeakSet<Event>();
/** Pending from a tap until its own frame is painted. */
let tapFrame: Promise<unknown> | undefined;

/** A tap's own frame has only to show that it was felt, so heavier work waits for it. With no tap, it is done at once. */
export function afterTap<Result>(work: () => Result): Promise<unknown> | Result {
  return tapFrame ? tapFrame.then(work) : work();
}

function controlOf(event: Event): Element | undefined {
  const path = event.composedPath().filter((node) => node instanceof Element);
  return (
    path.find((each) => each.matches('label')) ?? path.find((each) => each.matches(`button, a, summary, ${REPEATABLE}`))
  );
}

const meaningOf = (control?: Element): string => `${control?.getAttribute('aria-disabled')} ${control?.textContent}`;

function isSlip({ at, x, y, control, meaning }: Tap, before: Tap): boolean {
  const wait = at - before.at;
  if (wait >= SURPRISE) return false;
  if (control === before.control)
    return !!control && !control.matches(REPEATABLE) && (wait < DOUBLE_TAP || meaning !== before.meaning);
  // Another control counts, unless it has come to lie where the first one was.
  const { box } = before;
  const isInBox = !box || (x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
  return isInBox && Math.hypot(x - before.x, y - before.y) < STRAY;
}

function tapOf(event: MouseEvent): Tap {
  const control = controlOf(event);
  return { at: event.timeStamp, x: event.clientX, y: event.clientY, control, meaning: meaningOf(control) };
}

/** A frame's mousedown listener. A tap that will be dropped must not take the focus from what the first one opened. */
export function keepFocus(event: MouseEvent): void {
  if (event.detail > 1 && last && isSlip(tapOf(event), last)) event.preventDefault();
}

/**
 * One tap is one move. As a frame's click listener, this drops the second tap of a double tap, wherever it lands.
 * It goes by when the finger landed, which on a busy phone is well before the page hears of it.
 */
export const tapGuard = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    // A key or a script clicks with no detail, and a game's frame can lie inside a screen's.
    if (event.detail === 0 || judged.has(event)) return;
    judged.add(event);
    const tap = tapOf(event);
    if (last && isSlip(tap, last)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { ...tap, box: tap.control?.getBoundingClientRect() };
      tapFrame = afterPaint().then(() => (tapFrame = undefined));
    }
  },
};

/**
 * A frame's keydown listener. A host page cannot tell that the focus is in one of our fields or buttons, so its own
 * shortcuts would take their keys.
 */
export function keepKeys(event: KeyboardEvent): void {
  last = undefined;
  const target = event.composedPath()[0] as Element;
  const isPress = (event.key === ' ' || event.key === 'Enter') && target.matches('button, summary');
  const isTyping = target.matches('input, textarea, select') && event.key !== 'Escape' && event.key !== 'Tab';
  if (isPress || isTyping || event.defaultPrevented) event.stopPropagation();
}
