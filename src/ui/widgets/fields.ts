/** The one set of form fields. */
import { css, html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { groupBy } from '../../core/group-by.js';
import { formStyles } from '../styles/form.js';

export interface Option {
  value: string;
  label: string;
  hint?: string;
  /** Small print that is always under the label, but for in a list. */
  aside?: string;
  /** The heading that it comes under, in a list. */
  group?: string;
  /** Drawn with the label, but for in a list. */
  picture?: TemplateResult;
}

export interface Control {
  name: string;
  label: string;
  options: Option[];
  /**
   * `list` is for options of any length. `cards` shows every option's hint, and `swatches` its picture. `text` takes
   * whatever is typed, and has no options.
   */
  control?: 'list' | 'cards' | 'swatches' | 'text';
  placeholder?: string;
  /** Small print under a list. */
  note?: string;
  /** Draws a control of its own, whose value is any text. */
  draw?(chosen: string, choose: (value: string) => void): TemplateResult;
}

interface TextBox {
  id?: string;
  mode?: string;
  placeholder?: string;
  most?: number;
  isWrong?: boolean;
  /** The ids of what explains it. */
  describedBy?: string;
  /** How a phone's keyboard uses capitals. With any but `sentences`, it corrects nothing. */
  capitals?: 'sentences' | 'words' | 'characters' | 'off';
  onEnter?: () => void;
  /** Its name for a screen reader, where the label leans on what is around it. */
  spokenLabel?: string;
  /** It takes the focus when its game does. */
  isHome?: boolean;
  /** What is typed replaces what it held. */
  selectsAll?: boolean;
}

const MOST_SEGMENTS = 5;

export function select(
  label: string,
  options: Option[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  const item = (option: Option): unknown =>
    html`<option value=${option.value} .selected=${live(option.value === chosen)}>${option.label}</option>`;
  const groups = [...groupBy(options, ({ group = '' }) => group)];
  return html`<label class="field">
    <span>${label}</span>
    <select aria-label=${label} @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
      ${groups.map(([group, own]) => (group ? html`<optgroup label=${group}>${own.map(item)}</optgroup>` : own.map(item)))}
    </select>
  </label>`;
}

/** A few options lie side by side; more go in a list. */
export function field(
  { name, label, options, control, placeholder, note, draw }: Control,
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  if (draw) return draw(chosen, choose);
  if (control === 'text') return textArea(label, chosen, choose, { placeholder });
  const isCards = control === 'cards';
  if (control ? control === 'list' : options.length > MOST_SEGMENTS)
    return html`${select(label, options, chosen, choose)} ${note && html`<p class="soft">${note}</p>`}`;
  const hint = !isCards && options.find(({ value }) => value === chosen)?.hint;
  return html`<fieldset class="field">
    <legend>${label}</legend>
    <div class="segments ${control}">
      ${options.map(
        (option) =>
          html`<label>
            <input
              type="radio"
              name=${name}
              .checked=${live(option.value === chosen)}
              @change=${() => choose(option.value)}
            />
            ${option.picture} ${isCards ? html`<b>${option.label}</b> <small>${option.hint}</small>` : option.label}
            ${option.aside && html`<small>${option.aside}</small>`}
          </label>`,
      )}
    </div>
    ${hint ? html`<p class="soft">${hint}</p>` : ''}
  </fieldset>`;
}

/** With no `text`, the box keeps what is typed to itself. */
export function textBox(
  label: string,
  text: string | undefined,
  type: (text: string) => void,
  {
    id,
    mode = 'text',
    placeholder = '',
    most = 1000,
    isWrong = false,
    describedBy,
    capitals = 'sentences',
    onEnter,
    spokenLabel,
    isHome = false,
    selectsAll = false,
  }: TextBox = {},
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (!onEnter || event.key !== 'Enter' || event.isComposing || event.repeat) return;
    // Or the same press would go to whatever takes the focus next.
    event.preventDefault();
    onEnter();
  };
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="text"
      id=${id ?? nothing}
      dir="auto"
      autocapitalize=${capitals}
      autocorrect=${capitals === 'sentences' ? nothing : 'off'}
      spellcheck=${capitals === 'sentences' ? nothing : 'false'}
      enterkeyhint=${onEnter ? 'go' : nothing}
      aria-label=${spokenLabel ?? nothing}
      aria-describedby=${describedBy ?? nothing}
      ?data-home=${isHome}
      @keydown=${onKey}
      @focus=${(event: Event) => selectsAll && (event.target as HTMLInputElement).select()}
      inputmode=${mode}
      autocomplete="off"
      placeholder=${placeholder}
      maxlength=${most}
      aria-invalid=${isWrong}
      .value=${text === undefined ? noChange : live(text)}
      @input=${(event: Event) => type((event.target as HTMLInputElement).value)}
    />
  </label>`;
}

export function textArea(
  label: string,
  text: string,
  type: (text: string) => void,
  { rows = 4, placeholder = '', describedBy = '', checksSpelling = false, isReadonly = false } = {},
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <textarea
      rows=${rows}
      dir="auto"
      autocapitalize="off"
      spellcheck=${checksSpelling}
      aria-describedby=${describedBy || nothing}
      ?readonly=${isReadonly}
      placeholder=${placeholder}
      .value=${live(text)}
      @input=${(event: Event) => type((event.target as HTMLTextAreaElement).value)}
    ></textarea>
  </label>`;
}

export function colourBox(label: string, colour: string, choose: (colour: string) => void): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="color"
      .value=${colour}
      @change=${(event: Event) => choose((event.target as HTMLInputElement).value)}
    />
  </label>`;
}

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${live(checked)}
      @change=${(event: Event) => set((event.target as HTMLInputElement).checked)}
    />
    ${label}
  </label>`;
}

export const fieldStyles = css`
  ${formStyles}
  .segments {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .segments label {
    position: relative;
    flex: 1 1 auto;
    display: grid;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0 0.5em;
    border: 1px solid color-mix(in srgb, var(--ink) 30%, var(--paper));
    border-radius: 10px;
    font-size: 0.9em;
    background: var(--card);
  }
  .segments input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .segments label:has(:checked) {
    border-color: var(--accent-ink);
    color: #fff;
    background: var(--accent);
    text-decoration: underline;
    text-decoration-thickness: 2px;
    text-underline-offset: 5px;
  }
  .segments.cards label {
    flex-basis: 100%;
    place-items: center start;
    padding: 0.35em 0.7em;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  .cards :checked ~ b::after {
    content: ' ✓' / '';
  }
`;
