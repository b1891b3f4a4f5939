/** Whether the page is in an iframe of someone else's. */
export const isFramed = (): boolean => self !== top;

/** A framed page must not pull the focus, and with it the scroll, away from its host. */
export const mayTakeFocus = (): boolean => !isFramed() || document.hasFocus();
