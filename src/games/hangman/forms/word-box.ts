import { html, type TemplateResult } from 'lit';
import * as m from '../../../text/areas/hangman-forms.js';
import { textBox } from '../../../ui/widgets/fields.js';
import { icon } from '../../../ui/widgets/icons.js';
import { MAX_WORD_LENGTH } from '../logic/alphabet.js';

const BACKSPACE = 'M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5';

interface WordBox {
  label: string;
  spokenLabel?: string;
  /** Where it is drawn. */
  root: ParentNode;
  onEnter(): void;
  /** Draws keys of its own, for letters that the device may lack. */
  keys?: (write: (text: string) => void) => unknown;
}

/** The box holds its own text, since its keys write at the caret. */
export const boxIn = (root: ParentNode): HTMLInputElement => root.querySelector('#guess')!;

export const typedIn = (root: ParentNode): string => boxIn(root).value.trim().replace(/\s+/g, ' ');

/** A box for a whole word, in which nothing is corrected or suggested. */
export function wordBox({ label, spokenLabel, root, onEnter, keys }: WordBox): TemplateResult {
  /** Puts text in place of the selection. With no text and no selection, it takes out the character before the caret. */
  const write = (text: string): void => {
    const box = boxIn(root);
    const [start, end] = [box.selectionStart!, box.selectionEnd!];
    const erased = text || start < end ? '' : ([...box.value.slice(0, start)].at(-1) ?? '');
    box.setRangeText(text, start - erased.length, end, 'end');
  };
  // The keys leave the focus in the box, and give it back to someone who tabs to them and then types.
  const keepFocus = (event: Event): void => event.preventDefault();
  const backToBox = ({ key }: KeyboardEvent): unknown => /^(?:\S|Backspace|Dead)$/u.test(key) && boxIn(root).focus();
  // A phone's keyboard would cover those keys, so it waits for a tap on the box.
  const allowKeyboard = (): void => boxIn(root).removeAttribute('inputmode');
  const mode = keys ? 'none' : 'text';
  return html`<div @pointerdown=${allowKeyboard}>
      ${textBox(label, undefined, () => {}, { id: 'guess', spokenLabel, most: MAX_WORD_LENGTH, capitals: 'off', mode, onEnter })}
    </div>
    ${
      keys &&
      html`<div class="own-keys" data-repeats @mousedown=${keepFocus} @keydown=${backToBox}>
        <button class="tool" aria-label=${m.backspaceKey()} title=${m.backspaceKey()} @click=${() => write('')}>
          ${icon(BACKSPACE)}
        </button>
        ${keys(write)}
      </div>`
    }`;
}
