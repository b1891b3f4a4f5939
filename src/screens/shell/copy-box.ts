import { css, html } from 'lit';
import * as buttons from '../../text/areas/buttons.js';
import * as m from '../../text/areas/shell.js';
import { keyed } from '../../ui/keyed.js';
import { textArea } from '../../ui/widgets/fields.js';

/** Text to be copied, with a button. Where the clipboard is refused, the text is left selected. */
export function copyBox(
  label: string,
  text: string,
  rows: number,
  { primary = false, onCopy = (): void => {} } = {},
): unknown {
  const copy = async (event: Event): Promise<void> => {
    const box = (event.target as Element).closest('.copy')!;
    const status = box.querySelector('[role=status]')!;
    onCopy();
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = m.copied();
    } catch {
      box.querySelector('textarea')!.select();
      status.textContent = m.copyByHand();
    }
  };
  return html`<div class="copy">
    ${textArea(label, text, () => {}, { rows, isReadonly: true })}
    <button class="button ${primary ? 'primary' : ''}" @click=${copy}>${buttons.copy()}</button>
    ${keyed(text, html`<span class="soft" role="status"></span>`)}
  </div>`;
}

export const copyStyles = css`
  .copy {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6em;
  }
  .copy .field {
    flex-basis: 100%;
  }
  .copy textarea {
    font-size: 0.85em;
  }
`;
