// Finds things as a player does, by role, name and text, through shadow roots.
import { expect } from 'chai';

const PATIENCE = 15_000;
// Taken now, so that a test may stop the page's clock.
const later = setTimeout.bind(window);

/** Runs `check` until it stops throwing, and gives what it returns. */
export async function eventually(check) {
  const deadline = performance.now() + PATIENCE;
  for (let pause = 2; ; pause = Math.min(2 * pause, 40)) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
    await new Promise((resolve) => later(resolve, pause));
  }
}

const ROLES = {
  button: 'button',
  link: 'a[href]',
  heading: 'h1, h2, h3, h4',
  textbox: 'textarea, input[type=text], input[type=url], input:not([type])',
  radio: '[type=radio]',
  checkbox: '[type=checkbox]',
  slider: '[type=range]',
  combobox: 'select',
  dialog: 'dialog',
  group: 'fieldset',
  listitem: 'li',
  table: 'table',
  row: 'tr',
  rowheader: 'th[scope=row]',
  cell: 'td',
  img: 'img',
  progressbar: 'progress',
};

const tidy = (text) => text.replace(/\s+/g, ' ').trim();
const parentOf = (node) => node.assignedSlot ?? node.parentNode ?? node.host;
const lineOf = (node) => (node ? [node, ...lineOf(parentOf(node))] : []);
const isVisible = (element) => element.checkVisibility({ visibilityProperty: true });
const isExposed = (element) => isVisible(element) && !lineOf(element).some((node) => node.ariaHidden === 'true');

function descendants(root, all = []) {
  for (const part of root.shadowRoot ? [root.shadowRoot, root] : [root])
    for (const element of part.querySelectorAll('*')) {
      all.push(element);
      if (element.shadowRoot) descendants(element.shadowRoot, all);
    }
  return all;
}

/** A node's children as they are drawn. */
function childrenOf(node) {
  const slotted = node.assignedNodes?.() ?? [];
  return slotted.length > 0 ? slotted : [...(node.shadowRoot ?? node).childNodes];
}

const rawText = (node) =>
  node instanceof Text ? node.data : node.localName === 'style' ? '' : childrenOf(node).map(rawText).join('');
const textOf = (element) => tidy(rawText(element));

/** What a screen reader says of a node, leaving out the control that it labels. */
function spoken(node, control) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node === control || node.ariaHidden === 'true') return '';
  const { display } = getComputedStyle(node);
  if (display === 'none') return '';
  const parts = node.ariaLabel ? [node.ariaLabel] : childrenOf(node).map((child) => spoken(child, control));
  return display === 'inline' ? parts.join('') : ` ${parts.join('')} `;
}

function nameOf(element) {
  if (element.ariaLabel) return tidy(element.ariaLabel);
  const labels = [
    ...(element.ariaLabelledByElements ?? []),
    ...(element.labels ?? []),
    ...element.querySelectorAll(':scope > legend'),
  ];
  const said = labels.length > 0 ? labels.map((label) => spoken(label, element)).join(' ') : spoken(element);
  return tidy(said) || (element.title ?? '');
}

const equals = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);
const contains = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted));
const isEnabled = (element) => !element.matches(':disabled, [aria-disabled=true]');

/** Whether a finger on the middle of the element would land on it. */
function isReachable(element) {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = element.getClientRects()[0];
  const point = [x + width / 2, y + height / 2];
  let hit = document.elementFromPoint(...point);
  for (let inner; (inner = hit?.shadowRoot?.elementFromPoint(...point)) && inner !== hit;) hit = inner;
  return lineOf(hit).includes(element);
}

const tell = (element, ...names) =>
  names.forEach((name) => element.dispatchEvent(new Event(name, { bubbles: true, composed: name === 'input' })));

/**
 * A search, made afresh at each use. A name is a whole string or a pattern. Every action and check waits until it can
 * succeed, and fails with what it found instead.
 */
export class Found {
  /** `all` gives the matches as they are now. `wake` brings their tab to the front. */
  constructor(
    readonly what: string,
    readonly all: () => Element[],
    readonly wake: () => void,
  ) {}

  #within(what, keep) {
    const all = () => [...new Set(this.all().flatMap((root) => descendants(root)))].filter(keep);
    return new Found(`${this.what} > ${what}`, all, this.wake);
  }

  css(selector) {
    return this.#within(selector, (element) => element.matches(selector));
  }

  role(role, name?) {
    const hasRole = (element) => (element.role ? element.role === role : role in ROLES && element.matches(ROLES[role]));
    return this.#within(
      `${role} ${name ?? ''}`,
      (element) => hasRole(element) && isExposed(element) && (!name || equals(nameOf(element), name)),
    );
  }

  button(name?) {
    return this.role('button', name);
  }

  link(name?) {
    return this.role('link', name);
  }

  /** A box, list, radio or checkbox. */
  field(label) {
    return this.#within(
      `field ${label}`,
      (element) => element.matches('input, textarea, select') && isVisible(element) && equals(nameOf(element), label),
    );
  }

  /** The innermost visible elements whose text has this in it. */
  text(wanted) {
    const has = (node) => node instanceof Element && contains(textOf(node), wanted);
    return this.#within(
      `text ${wanted}`,
      (element) => has(element) && !childrenOf(element).some(has) && isVisible(element),
    );
  }

  /** Counts from the end if negative. */
  at(place) {
    return new Found(`${this.what} at ${place}`, () => [this.all().at(place)].filter(Boolean), this.wake);
  }

  #only() {
    const all = this.all();
    if (all.length !== 1) throw new Error(`Found ${all.length} of ${this.what}. ${all.map(textOf).join(' | ')}`);
    return all[0];
  }

  /** Waits for a single match that passes `check`, and gives what that returns. */
  until(check) {
    return eventually(() => check(this.#only()));
  }

  /** The single match, once it is visible. */
  shown() {
    return this.until((element) => (expect(isVisible(element), `${this.what} is visible`).to.equal(true), element));
  }

  gone() {
    return eventually(() => expect(this.all().filter(isVisible).map(textOf), this.what).to.eql([]));
  }

  counts(count) {
    return eventually(() => expect(this.all().map(textOf), this.what).to.have.length(count));
  }

  /** The text of the single match. */
  read() {
    return this.until(textOf);
  }

  /** The single match has this in its text. */
  says(wanted) {
    return this.until((element) => expect(textOf(element), this.what).to[wanted.test ? 'match' : 'contain'](wanted));
  }

  /** The matches are as many as `wanted`, and each has that for its whole text, or fits the pattern. */
  reads(...wanted) {
    const fitted = (text, at) => (equals(text, wanted[at]) ? wanted[at] : text);
    return eventually(() => expect(this.all().map(textOf).map(fitted), this.what).to.eql(wanted));
  }

  /** The single field has this for its whole value, which it gives. */
  holds(wanted = /^/) {
    return this.until(({ value }) => (expect(value, this.what).to[wanted.test ? 'match' : 'equal'](wanted), value));
  }

  is(selector) {
    return this.until((element) => expect(element.matches(selector), `${this.what} is ${selector}`).to.equal(true));
  }

  enabled(wanted = true) {
    return this.until((element) => expect(isEnabled(element), `${this.what} is enabled`).to.equal(wanted));
  }

  /** Some of it can be seen without scrolling. */
  inView() {
    return this.until(async (element) => {
      const root = lineOf(element).find((node) => node.parentNode === document.body);
      const [entry] = await new Promise((resolve) => {
        const observer = new IntersectionObserver((entries) => (observer.disconnect(), resolve(entries)), { root });
        observer.observe(element);
      });
      expect(entry.intersectionRatio, `${this.what} in view`).to.be.above(0);
    });
  }

  /** Acts once on the single match that is enabled and not covered, then lets what that sets off be drawn. */
  async #use(act) {
    await eventually(() => {
      this.wake();
      const all = this.all();
      const usable = all.filter((element) => isVisible(element) && isEnabled(element) && isReachable(element));
      if (usable.length !== 1) throw new Error(`Found ${all.length} of ${this.what}, and ${usable.length} usable.`);
      usable[0].focus({ preventScroll: true });
      act(usable[0]);
    });
    await new Promise((resolve) => requestAnimationFrame(() => later(resolve)));
  }

  click() {
    return this.#use((element) => element.click());
  }

  type(text) {
    return this.#use((box) => {
      box.value = text;
      box.dispatchEvent(
        new InputEvent('input', { bubbles: true, composed: true, inputType: 'insertText', data: text }),
      );
      tell(box, 'change');
    });
  }

  /** Presses the button or link of that name. */
  press(name) {
    const all = () => [...this.button(name).all(), ...this.link(name).all()];
    return new Found(`${this.what} > button or link ${name}`, all, this.wake).click();
  }

  fill(label, text) {
    return this.field(label).type(text);
  }

  /** Turns a radio or checkbox on, or a checkbox off. */
  choose(label, on = true) {
    return this.field(label).#use((input) => input.checked === on || input.click());
  }

  /** Picks from a list, by an option's text or value. */
  select(label, wanted) {
    return this.field(label).#use((list) => {
      const option = [...list.options].find((each) => equals(textOf(each), wanted) || each.value === wanted);
      if (!option) throw new Error(`${label} has no option ${wanted}.`);
      option.selected = true;
      tell(list, 'input', 'change');
    });
  }

  /** Answers the file chooser. */
  async chooseFile(...files) {
    const input = await this.css('[type=file]').until((element) => element);
    const transfer = new DataTransfer();
    for (const file of files) transfer.items.add(file);
    this.wake();
    input.files = transfer.files;
    tell(input, 'input', 'change');
  }
}
