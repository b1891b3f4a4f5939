import { css, html, type TemplateResult } from 'lit';
import { dialog } from '../../ui/widgets/dialog.js';
import { formStyles } from '../../ui/styles/form.js';

export interface Shareable {
  text: string;
  url: string;
  note: string;
}

/** Longer links are cut by some chat apps and mail programs. */
const SAFE_LINK_LENGTH = 2000;

/** Text to be copied, with a button. Where the clipboard is refused, the text is left selected. */
export function copyBox(label: string, text: string, rows: number): TemplateResult {
  const copy = async (event: Event): Promise<void> => {
    const box = (event.target as Element).closest('.copy')!;
    const status = box.querySelector('[role=status]')!;
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = 'Copied.';
    } catch {
      box.querySelector('textarea')!.select();
      status.textContent = 'It is selected: copy it with your keyboard or a long press.';
    }
  };
  return html`<div class="copy">
    <label class="field"><span>${label}</span><textarea readonly rows=${rows} .value=${text}></textarea></label>
    <button class="button" @click=${copy}>Copy</button>
    <span class="soft" role="status"></span>
  </div>`;
}

export function shareDialog({ text, url, note }: Shareable, close: () => void): unknown {
  const body = html`<p>${note}</p>
    ${url.length > SAFE_LINK_LENGTH ? html`<p class="soft">This link is long, and some apps may cut it short.</p>` : ''}
    ${copyBox('Message', `${text}\n${url}`, 5)}`;
  const share = (event?: Event): void => {
    const status = ((event?.target as Element).closest('dialog') as Element).querySelector('[role=status]')!;
    navigator.share({ text, url }).catch(({ name }: Error) => {
      // That one means that the player closed the share sheet.
      if (name !== 'AbortError') status.textContent = 'This browser would not send it. Use Copy instead.';
    });
  };
  const send = { label: 'Send…', run: share, primary: true };
  const actions = 'share' in navigator ? [{ label: 'Close', run: close }, send] : [{ label: 'Close', run: close }];
  return dialog({ heading: 'Share', body, close, actions });
}

export const shareStyles = css`
  ${formStyles}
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
