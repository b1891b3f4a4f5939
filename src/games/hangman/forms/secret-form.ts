import { html, type TemplateResult } from 'lit';
import { named } from '../../../ui/words/names.js';
import { MAX_CLUE_LENGTH } from '../logic/rules.js';
import { whyUnplayable } from '../text/word-faults.js';

export interface SecretForm {
  /** Their initials, where they have any. */
  setter?: string;
  guesser?: string;
  fault?: string;
  setFault: (fault?: string) => void;
  submit: (word: string, clue: string) => void;
}

/** Where one player types a word for the other. It is no `<form>`, which a sandboxed iframe would not submit. */
export function secretForm({ setter, guesser, fault, setFault, submit }: SecretForm): TemplateResult {
  const send = (event: Event): void => {
    const inputs = (event.target as Element).closest('.secret')!.querySelectorAll<HTMLInputElement>('[type=text]');
    const [word, clue] = [...inputs].map((input) => input.value.trim().replace(/\s+/g, ' '));
    const why = word ? whyUnplayable(word, 'That') : 'Type a word first.';
    if (why) setFault(why);
    else submit(word!, clue!);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && !event.isComposing) send(event);
  };
  return html`<div class="secret stack">
    <h2>${setter ? `${named(setter)}, hide a word` : 'One player, hide a word'}</h2>
    <p>${guesser ? `${named(guesser)} looks away, then guesses.` : 'The other looks away, then guesses.'}</p>
    <label class="field">
      <span>Word or phrase</span>
      <input
        class="masked"
        type="text"
        data-home
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        aria-describedby="fault"
        @input=${() => setFault()}
        @keydown=${onKey}
      />
    </label>
    <p id="fault" class="fault" role="alert">${fault}</p>
    <label class="check"><input type="checkbox" /> Show what I type</label>
    <label class="field">
      <span>Clue (optional)</span>
      <input type="text" autocomplete="off" maxlength=${MAX_CLUE_LENGTH} @keydown=${onKey} />
    </label>
    <button class="button primary" part="button" @click=${send}>Start</button>
  </div>`;
}
