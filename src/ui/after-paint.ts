/** Resolves once what is pending has been painted. A hidden page paints nothing, so it does not wait. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => (document.hidden ? resolve() : requestAnimationFrame(() => setTimeout(resolve))));
}
