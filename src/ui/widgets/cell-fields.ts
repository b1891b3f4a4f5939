/** Form fields for the cells of a table, which only a screen reader needs labels for. */
import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** Looks like the text of its cell, wraps as that would, and can be typed in. */
export function cellBox(label: string, text: string, type: (text: string) => void, most: number): TemplateResult {
  const onKey = (event: KeyboardEvent): unknown =>
    event.key === 'Enter' && !event.isComposing && event.preventDefault();
  return html`<div class="cell-box" dir="auto">
    <span>${text} </span>
    <textarea
      rows="1"
      dir="auto"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      aria-label=${label}
      maxlength=${most}
      .value=${live(text)}
      @keydown=${onKey}
      @input=${(event: Event) => type((event.target as HTMLTextAreaElement).value.replaceAll('\n', ' '))}
    ></textarea>
  </div>`;
}

export function cellTick(
  label: string,
  checked: boolean,
  set: (checked: boolean) => void,
  isFixed = false,
): TemplateResult {
  return html`<label class="check cell-tick">
    <input
      type="checkbox"
      aria-label=${label}
      ?disabled=${isFixed}
      .checked=${live(checked)}
      @change=${(event: Event) => set((event.target as HTMLInputElement).checked)}
    />
  </label>`;
}

export const cellFieldStyles = css`
  .cell-tick {
    justify-content: center;
    width: 44px;
  }
  .cell-box {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  /* An unseen copy of the text gives the box its height. */
  .cell-box span {
    visibility: hidden;
  }
  .cell-box span,
  .cell-box textarea {
    grid-area: 1 / 1;
    box-sizing: border-box;
    min-height: 44px;
    padding: 10px 5px;
    border: 1px solid transparent;
    font: inherit;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .cell-box textarea {
    color: inherit;
    background: none;
    outline-offset: -3px;
    overflow: hidden;
    resize: none;
  }
  .cell-box textarea:hover {
    border-color: var(--line);
  }
`;
