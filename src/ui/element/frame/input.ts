import { afterPaint } from '../../after-paint.js';

/** The key in lower case, unless it is typed into a field, held down, or part of a shortcut or a composition. */
export function gameKeyOf(event: KeyboardEvent): string | undefined {
  if ((event.target as Element).matches('input, textarea, select')) return undefined;
  // A held Enter would go on pressing whichever button has the focus.
  if (event.repeat && event.key === 'Enter') event.preventDefault();
  // AltGr types letters on many layouts, and arrives as Ctrl+Alt on Windows.
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  return isShortcut || event.repeat || event.isComposing ? undefined : event.key.toLowerCase();
}

/** The key as a shortcut. On a layout that has no A to Z, or digits only with Shift, it goes by the key's place. */
export function shortcutOf({ key, code }: KeyboardEvent): string {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return (place && key.length === 1 && !/[a-z\d]/i.test(key) ? place : key).toLowerCase();
}

/** The game never waits on an animation. A button that is gliding goes on, or it would jump from under the finger. */
export async function finishAnimations({ currentTarget, timeStamp }: Event): Promise<void> {
  await afterPaint();
  for (const each of (currentTarget as Element).getAnimations({ subtree: true })) {
    const isEarlier = Number(each.startTime ?? Infinity) < timeStamp;
    if (isEarlier && !(each.effect as KeyframeEffect).target!.matches('button')) each.finish();
  }
}
