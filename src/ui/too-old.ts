/** The oldest version of each browser that Parlour runs in. The build fills it in from package.json. */
declare const FLOOR: Record<'ios' | 'chrome' | 'firefox', string>;

/**
 * What to tell someone whose browser is below the floor, and otherwise nothing.
 * It tries the last feature to arrive in each: Safari's sheets, Chrome's colours and Firefox's selector.
 */
export function tooOld(): string | undefined {
  const isNewEnough =
    'adoptedStyleSheets' in document &&
    CSS.supports('color', 'color-mix(in srgb, red, red)') &&
    CSS.supports('selector(:has(a))');
  if (isNewEnough) return undefined;
  const { ios, chrome, firefox } = FLOOR;
  return `This browser is too old for Parlour. It needs iOS ${ios}, Chrome ${chrome} or Firefox ${firefox}, or later.`;
}
