import type { Page } from '@playwright/test';

/** Runs in the page: every control that a finger could reach, scrolling if need be, in document order. */
function findControls() {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const isInert = (node) => !!node && (node.inert || isInert(node.assignedSlot ?? node.parentNode ?? node.host));
  const controls = within(document).filter(
    (element) =>
      element.matches('a[href], button, input, select, textarea, summary, label') &&
      !element.matches(':disabled, [aria-disabled=true]') &&
      element.checkVisibility({ visibilityProperty: true }) &&
      !isInert(element),
  );
  return controls.length > 0 && controls;
}

/** Runs in the page: the middle of one control, which is picked by its number or its name. */
function aimAt(controls, choice) {
  const nameOf = (control) => (control.ariaLabel ?? control.textContent).trim().replace(/\s+/g, ' ').slice(0, 40);
  const control = Array.isArray(choice)
    ? choice.map((name) => controls.find((each) => nameOf(each) === name)).find(Boolean)
    : controls[choice % controls.length];
  if (!control) return undefined;
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { name: nameOf(control), x: x + width / 2, y: y + height / 2, leavesApp: control.matches('[href$=".txt"]') };
}

/**
 * Taps the control with that number, or the first on show of those names, and returns its name.
 * It fails if the screen offers no control at all.
 */
export async function tapControl(page: Page, choice: number | string[]) {
  const aim = `(controls => controls && { found: (${aimAt})(controls, ${JSON.stringify(choice)}) })((${findControls})())`;
  let seen = await page.evaluate(aim);
  for (const deadline = Date.now() + 15_000; !seen; seen = await page.evaluate(aim))
    if (Date.now() > deadline) throw new Error(`Dead end: no control on ${page.url()}`);
  const { found } = seen;
  if (found && !found.leavesApp) await page.mouse.click(found.x, found.y);
  return found?.name;
}
