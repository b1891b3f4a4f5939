import { EFFECTS, VIBRATIONS, type Effect } from './effects.js';

/** Seconds from one effect to the next: the time that dice take to land. */
const SPACING = 0.5;
/** Seconds by which the longest effect has died away. */
const LONGEST = 2;

/** One for all elements, since each that is left running costs the host page processor time. */
let audio: AudioContext | undefined;
let restTimer = 0;
const users = new Set<object>();

/** Plays the effects one after another, then lets the device rest. With none, it only opens the device. */
export async function sound(user: object, effects: readonly Effect[]): Promise<void> {
  users.add(user);
  // This starts the browser's audio service off the page's thread, which `new AudioContext` would wait for on it.
  if (!audio && effects.length === 0) await navigator.mediaDevices?.enumerateDevices();
  if (!users.has(user)) return;
  const context = (audio ??= new AudioContext());
  clearTimeout(restTimer);
  // What is scheduled before it runs would be cut short, or heard all at once.
  await context.resume();
  if (context !== audio) return;
  effects.forEach((effect, place) => EFFECTS[effect](context, place * SPACING));
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => void context.suspend(), 1000 * (LONGEST + effects.length * SPACING));
}

/** The device is closed once its last user has left. */
export function leave(user: object): void {
  users.delete(user);
  if (users.size > 0) return;
  clearTimeout(restTimer);
  void audio?.close();
  audio = undefined;
}

/** Each effect is felt when it is heard. */
export function vibrate(effects: readonly Effect[]): void {
  const pattern = effects.flatMap((effect, place) => {
    const own = VIBRATIONS[effect] ?? [0];
    const pause = own.reduce((left, ms) => left - ms, 1000 * SPACING);
    return place < effects.length - 1 ? [...own, Math.max(0, pause)] : own;
  });
  if (effects.length > 0 && 'vibrate' in navigator) navigator.vibrate(pattern);
}
