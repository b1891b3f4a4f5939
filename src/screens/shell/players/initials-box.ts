import { css, html, type TemplateResult } from 'lit';
import { areInitials, INITIALS_LENGTH, lettersOf, toInitials } from '../../../core/initials.js';
import * as m from '../../../text/areas/shell.js';
import { textBox } from '../../../ui/widgets/fields.js';
import { tidyName } from '../../../text/names.js';

/** Refuses what would add no letter, or a fourth one, before it can displace what is there. */
function guard(event: InputEvent): void {
  const { value, selectionStart, selectionEnd } = event.target as HTMLInputElement;
  if (event.inputType !== 'insertText' || !event.data || /^\p{M}+$/u.test(event.data)) return;
  const staying = lettersOf(value.slice(0, selectionStart!) + value.slice(selectionEnd!));
  if (lettersOf(event.data).length === 0 || staying.length >= INITIALS_LENGTH) event.preventDefault();
}

/** Puts what has been typed into upper case, and leaves the caret where it was. */
function tidy(event: Event): string {
  const input = event.target as HTMLInputElement;
  const initials = toInitials(input.value);
  // Changing the value would break off an accent or a syllable that is still being composed.
  const composing = (event as InputEvent).isComposing && lettersOf(input.value).length <= INITIALS_LENGTH;
  if (!composing && input.value !== initials) {
    const caret = toInitials(input.value.slice(0, input.selectionStart!)).length;
    input.value = initials;
    input.setSelectionRange(caret, caret);
  }
  return input.value;
}

/** The initials in what has been typed, once there are three that can be seen. */
export function initialsIn(typed: string): string | undefined {
  const initials = toInitials(typed);
  return areInitials(initials) && tidyName(initials) ? initials : undefined;
}

export function initialsBox(
  typed: string,
  type: (text: string) => void,
  onEnter: () => void,
  describedBy?: string,
): TemplateResult {
  return html`<div
    class="initials"
    @beforeinput=${guard}
    @input=${{ handleEvent: tidy, capture: true }}
    @compositionend=${(event: Event) => type(tidy(event))}
  >
    ${textBox(m.initialsField(), typed, type, { capitals: 'characters', describedBy, onEnter })}
  </div>`;
}

export const initialsStyles = css`
  .initials {
    text-align: center;
  }
  .initials input {
    justify-self: center;
    width: min(100%, 5.2em);
    padding-block: 0.1em;
    padding-inline: 0.25em 0;
    border: 2px solid var(--accent-ink);
    border-radius: 12px;
    font: 700 2.2em var(--display);
    letter-spacing: 0.25em;
    text-align: center;
    text-transform: uppercase;
  }
`;
