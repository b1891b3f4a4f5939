/** Whether the page is in an iframe of someone else's. */
export const isFramed = (): boolean => self !== top;

/** A framed page must not pull the focus, and with it the scroll, away from its host. */
export const mayTakeFocus = (): boolean => !isFramed() || document.hasFocus();

/** There, browsers keep a page's storage apart, and some keep it only until they quit. */
export function isInAnotherSite(): boolean {
  try {
    return top!.origin !== origin;
  } catch {
    return true;
  }
}
