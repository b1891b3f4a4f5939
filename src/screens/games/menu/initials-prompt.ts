import { css, html } from 'lit';
import { areInitials, INITIALS_LENGTH, lettersOf, toInitials } from '../../../core/initials.js';
import { MAX_SEATS } from '../../../core/record.js';
import { drawn } from '../../../ui/drawn.js';
import { confirmation, dialog } from '../../../ui/widgets/dialog.js';
import { tidyName } from '../../../ui/words/names.js';
import type { Screen } from '../../shell/screen.js';
import type { Live } from '../../shell/stored/live.js';

const KEY = 'initials';

export interface Seating {
  /** How many people need initials. */
  people: number;
  /** An unfinished game would be ended, so ask first. */
  replacing: boolean;
  /** The id of what says, outside the prompt, which game it is for. */
  describedBy?: string;
  done: (initials: string[]) => void;
  cancel: () => void;
}

/** The last players' initials, the latest first and each once. */
function initialsIn(stored: unknown): string[] {
  const all = Array.isArray(stored) ? stored.map((initials) => toInitials(String(initials))) : [];
  return [...new Set(all)].slice(0, MAX_SEATS);
}

/** Refuses what would add no letter, or a fourth one, before it can displace what is there. */
function guard(event: InputEvent): void {
  const { value, selectionStart, selectionEnd } = event.target as HTMLInputElement;
  if (event.inputType !== 'insertText' || !event.data || /^\p{M}+$/u.test(event.data)) return;
  const staying = lettersOf(value.slice(0, selectionStart!) + value.slice(selectionEnd!));
  if (lettersOf(event.data).length === 0 || staying.length >= INITIALS_LENGTH) event.preventDefault();
}

/** The questions before a game: whether to end the unfinished one, then each person's initials. */
export class InitialsPrompt {
  @drawn private given: string[] = [];
  @drawn private typed?: string;
  @drawn private agreed = false;
  #done = false;
  #remembered: Live<string[]>;

  constructor(private readonly host: Screen) {
    this.#remembered = host.live(['settings'], async (store) => initialsIn(await store.setting(KEY)));
  }

  reset(): void {
    if (this.given.length > 0) this.given = [];
    this.typed = undefined;
    this.agreed = this.#done = false;
  }

  #onInput(event: Event): void {
    const input = event.target as HTMLInputElement;
    this.typed = toInitials(input.value);
    // Changing the value would break off an accent or a syllable that is still being composed.
    const composing = (event as InputEvent).isComposing && lettersOf(input.value).length <= INITIALS_LENGTH;
    if (!composing && input.value !== this.typed) {
      const caret = toInitials(input.value.slice(0, input.selectionStart!)).length;
      input.value = this.typed;
      input.setSelectionRange(caret, caret);
    }
  }

  #accept(initials: string, { people, done }: Seating): void {
    if (this.#done) return;
    if (this.given.length + 1 < people) {
      [this.given, this.typed] = [[...this.given, initials], undefined];
      return;
    }
    this.#done = true;
    const everyone = [...this.given, initials];
    void this.host.store.changeSetting(KEY, (stored) => initialsIn([...everyone, ...initialsIn(stored)]));
    done(everyone);
  }

  render(seating: Seating): unknown {
    if (seating.replacing && !this.agreed) {
      return confirmation(
        'Start a new game?',
        'Your unfinished game will be abandoned, and scores nothing.',
        () => (this.agreed = true),
        seating.cancel,
      );
    }
    const seat = this.given.length;
    const offered = this.#remembered.value!.find((each) => !this.given.includes(each)) ?? '';
    const initials = this.typed ?? offered;
    const taken = this.given.includes(initials);
    const ready = areInitials(initials) && !!tidyName(initials) && !taken;
    const accept = (): unknown => ready && this.#accept(initials, seating);
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || event.repeat) return;
      // Or the same key would go on to press whatever takes the focus next.
      event.preventDefault();
      accept();
    };
    const body = html`<label class="initials">
        <span>Initials</span>
        <input
          type="text"
          value=${offered}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="go"
          aria-describedby="${seating.describedBy ?? ''} initials-hint"
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
          @beforeinput=${guard}
          @input=${(event: Event) => this.#onInput(event)}
          @compositionend=${(event: Event) => this.#onInput(event)}
          @keydown=${onKey}
        />
      </label>
      <p id="initials-hint" class="soft initials" aria-live="polite">
        ${taken ? 'Another player has those.' : 'Three letters, for the scoreboard. Tap outside to go back.'}
      </p>
      <button class="button primary" ?disabled=${!ready} @click=${accept}>OK</button>`;
    const heading = seating.people > 1 ? `Player ${seat + 1} of ${seating.people}` : 'Who is playing?';
    return dialog({ heading, body, close: seating.cancel, actions: [], focus: 'input' });
  }
}

export const initialsStyles = css`
  .initials {
    display: grid;
    justify-items: center;
    text-align: center;
    gap: 0.2em;
  }
  .initials span {
    font-weight: 600;
  }
  .initials input {
    width: min(100%, 5.2em);
    padding: 0.1em 0 0.1em 0.25em;
    border: 2px solid var(--accent-ink);
    border-radius: 12px;
    font: 700 2.2em var(--display);
    letter-spacing: 0.25em;
    text-align: center;
    text-transform: uppercase;
    color: var(--ink);
    background: var(--card);
  }
`;
