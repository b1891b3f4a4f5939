import { css, html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';

const LONG_PRESS = 500;
const HOVER_DELAY = 250;
const GAP = 8;

/**
 * Shows the `data-tip` of whatever is pointed at, reached by keyboard or held under a finger.
 * What is not a button shows its tip on a plain tap too. It has `data-tipped` meanwhile.
 */
export class Tooltip implements ReactiveController {
  #host: ReactiveElement;
  #anchor?: HTMLElement;
  #timer = 0;
  #held = false;
  #pressedAt = 0;
  #listening?: AbortController;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get #box(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('[role=tooltip]');
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      listener: (event: HTMLElementEventMap[Name], anchor?: HTMLElement) => void,
    ): void => {
      const withAnchor = (event: Event): void =>
        listener(
          event as HTMLElementEventMap[Name],
          (event.target as Element).closest<HTMLElement>('[data-tip]') ?? undefined,
        );
      this.#host.renderRoot.addEventListener(name, withAnchor, { signal, capture: true });
    };

    on('pointermove', (event, anchor) => {
      if (event.pointerType === 'touch' || anchor === this.#anchor || (!anchor && this.#isUnder(event))) return;
      this.#showAfter(HOVER_DELAY, anchor);
    });
    on('pointerdown', (event, anchor) => {
      this.#held = false;
      this.#pressedAt = event.timeStamp;
      if (event.pointerType === 'touch') this.#showAfter(anchor?.matches('button') ? LONG_PRESS : 0, anchor);
    });
    on('pointerup', (event, anchor) => {
      if (event.pointerType !== 'touch' || !anchor?.matches('button')) return;
      // Timed by the finger, so that a busy page cannot take a tap for a long press.
      this.#held = event.timeStamp - this.#pressedAt >= LONG_PRESS;
      if (!this.#held) this.#hide();
    });
    on('click', (event, anchor) => {
      if (this.#held && event.detail > 0) event.stopPropagation();
      else if (anchor?.matches('button')) this.#hide();
    });
    on('contextmenu', (event, anchor) => anchor && event.pointerType === 'touch' && event.preventDefault());
    on('focusin', (_, anchor) => anchor?.matches(':focus-visible') && this.#showAfter(HOVER_DELAY, anchor));
    on('focusout', (_, anchor) => anchor === this.#anchor && this.#hide());
    on('pointercancel', () => this.#hide());
    on('keydown', (event) => event.key === 'Escape' && this.#hide());
    this.#host.addEventListener('pointerleave', (event) => event.pointerType !== 'touch' && this.#hide(), { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#hide();
  }

  hostUpdated(): void {
    if (this.#box?.hidden === false && this.#box.textContent !== this.#anchor?.dataset.tip) this.#hide();
    if (this.#anchor?.isConnected === false) this.#hide();
  }

  render(): TemplateResult {
    return html`<div role="tooltip" hidden></div>`;
  }

  /** The tip lets taps through, so "the pointer is on it" has to be measured. */
  #isUnder({ clientX, clientY }: PointerEvent): boolean {
    const { left, right, top, bottom, width } = this.#box!.getBoundingClientRect();
    return width > 0 && clientX >= left && clientX <= right && clientY >= top - GAP && clientY <= bottom + GAP;
  }

  #hide(): void {
    clearTimeout(this.#timer);
    this.#box?.toggleAttribute('hidden', true);
    this.#anchor?.toggleAttribute('data-tipped', false);
  }

  #showAfter(delay: number, anchor: HTMLElement | undefined): void {
    this.#hide();
    this.#anchor = anchor;
    if (!anchor) return;
    this.#timer = window.setTimeout(() => {
      if (!anchor.dataset.tip || anchor.closest('[inert]')) return;
      this.#place(this.#box!, anchor);
    }, delay);
  }

  #place(box: HTMLElement, anchor: HTMLElement): void {
    box.textContent = anchor.dataset.tip!;
    box.hidden = false;
    anchor.toggleAttribute('data-tipped', true);
    const frame = box.parentElement!.getBoundingClientRect();
    const target = anchor.getBoundingClientRect();
    const centred = target.left + target.width / 2 - box.offsetWidth / 2 - frame.left;
    const above = target.top - frame.top - box.offsetHeight - GAP;
    const x = Math.max(GAP, Math.min(centred, frame.width - box.offsetWidth - GAP));
    const y = above > 0 ? above : target.bottom - frame.top + GAP;
    box.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  }
}

export const tooltipStyles = css`
  [role='tooltip'] {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 5;
    max-width: min(18em, 100% - 16px);
    padding: 0.4em 0.7em;
    border: 1px solid var(--paper);
    border-radius: 8px;
    font-size: 0.85em;
    white-space: pre-line;
    color: var(--paper);
    background: var(--ink);
    box-shadow: 0 4px 12px #0005;
    pointer-events: none;
  }
`;
