import { css, html, noChange, type TemplateResult } from 'lit';
import { AsyncDirective, directive, type ElementPart } from 'lit/async-directive.js';
import * as m from '../../text/areas/common.js';
import { afterPaint } from '../after-paint.js';
import { mayTakeFocus } from '../framed.js';
import { keyed } from '../keyed.js';
import { actionButton, type Action } from './parts.js';

function focusedElement(): HTMLElement | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused as HTMLElement | null;
}

/**
 * `showModal` would cover and freeze the whole of a host page. This opens the dialog inside its frame, makes only
 * its siblings inert, and gives the focus back when it goes.
 */
class Opened extends AsyncDirective {
  #dialog?: HTMLDialogElement;
  #covered: HTMLElement[] = [];
  #opener: HTMLElement | null = null;

  render(_takeFocus: boolean): symbol {
    return noChange;
  }

  override update(part: ElementPart, [takeFocus]: [boolean]): symbol {
    if (!this.#dialog) {
      this.#dialog = part.element as HTMLDialogElement;
      // Lit has not put the dialog in its place yet.
      queueMicrotask(() => this.#open(takeFocus && mayTakeFocus()));
    }
    return noChange;
  }

  #open(takeFocus: boolean): void {
    const dialog = this.#dialog!;
    if (!this.isConnected) return;
    this.#opener = takeFocus ? focusedElement() : null;
    this.#covered = [...dialog.parentElement!.children].filter(
      (sibling): sibling is HTMLElement => !sibling.matches('dialog, [aria-live], [role=tooltip]'),
    );
    // That restyles all that is covered, which need not delay the dialog's first frame.
    void afterPaint().then(() => this.#covered.forEach((sibling) => (sibling.inert = true)));
    dialog.open = true;
    if (takeFocus) dialog.querySelector<HTMLElement>(dialog.dataset.focus ?? 'h2')?.focus({ preventScroll: true });
  }

  override disconnected(): void {
    for (const sibling of this.#covered.splice(0)) sibling.inert = false;
    if (this.#dialog?.matches(':focus-within')) this.#opener?.focus({ preventScroll: true });
  }

  override reconnected(): void {
    this.#open(false);
  }
}

export const opened = directive(Opened);

export interface Dialog {
  heading: string;
  body: unknown;
  /** Called for Escape and for a tap outside. */
  close: () => void;
  /** Default: one OK that closes. */
  actions?: Action[];
  /** A selector for what takes the focus. Default: the heading. */
  focus?: string;
  wide?: boolean;
  /** Leaves the focus alone, for a dialog that nobody asked for. */
  quiet?: boolean;
}

export function dialog({ heading, body, close, actions, focus = 'h2', wide, quiet }: Dialog): unknown {
  const buttons = actions ?? [{ label: m.ok(), run: close, primary: true }];
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.isComposing) return;
    event.stopPropagation();
    close();
  };
  const onTap = (event: MouseEvent): void => {
    if (event.target === event.currentTarget) close();
  };
  const sheet: TemplateResult = html`<dialog
    class="scrim"
    aria-labelledby="dialog-heading"
    tabindex="-1"
    data-focus=${focus}
    ${opened(!quiet)}
    @keydown=${onKey}
    @click=${onTap}
  >
    <div class="sheet ${wide ? 'wide' : ''}" part="dialog">
      <h2 id="dialog-heading" tabindex="-1">${heading}</h2>
      <div class="sheet-body stack" tabindex=${wide ? 0 : -1}>${body}</div>
      ${buttons.length > 0 ? html`<div class="sheet-actions">${buttons.map(actionButton)}</div>` : ''}
    </div>
  </dialog>`;
  return keyed(heading, sheet);
}

/** A question with No and Yes, where No is the safe answer. */
export function confirmation(heading: string, body: string, yes: () => void, no: () => void): unknown {
  const actions = [
    { label: m.no(), run: no },
    { label: m.yes(), run: yes, primary: true },
  ];
  return dialog({ heading, body: html`<p>${body}</p>`, close: no, actions });
}

export const dialogStyles = css`
  dialog {
    position: absolute;
    inset: 0;
    z-index: 10;
    width: 100%;
    height: 100%;
    margin: 0;
    padding: var(--safe);
    border: 0;
    outline: none;
    animation: appear calc(var(--beat) * 0.15);
  }
  dialog[open] {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
  }
  .scrim {
    --ring: var(--ink);
    color: var(--ink);
    background: #140d07b3;
  }
  .sheet {
    display: flex;
    flex-direction: column;
    width: min(100% - 20px, 24em);
    max-height: calc(100% - 20px);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--paper);
    box-shadow:
      0 5px 0 var(--accent) inset,
      0 20px 50px #0007;
    animation: rise calc(var(--beat) * 0.2) ease-out;
  }
  .sheet.wide {
    width: min(100% - 20px, 38em);
  }
  .sheet > h2 {
    padding: 0.8em 18px 0.3em;
    font-size: 1.4em;
    overflow-wrap: anywhere;
  }
  .sheet-body {
    position: relative;
    flex: none;
    padding: 0.5em 18px 1em;
    outline-offset: -3px;
    overflow-wrap: break-word;
  }
  .wide .sheet-body {
    flex: 0 1 auto;
    min-height: 5em;
    overflow: auto;
    grid-auto-rows: max-content;
    overscroll-behavior: contain;
  }
  .sheet-actions {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    padding: 10px 18px 16px;
  }
  .wide .sheet-actions {
    border-top: 1px solid var(--line);
  }
  .sheet-actions > * {
    flex: 1 1 auto;
  }
`;
