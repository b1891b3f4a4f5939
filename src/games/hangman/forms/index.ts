/** The places where a word is typed. A game played by its keys alone never downloads them. */
import { css } from 'lit';
import { formStyles } from '../../../ui/styles/form.js';

export { secretForm } from './secret-form.js';
export { wordGuess } from './word-guess.js';

export const styles = css`
  ${formStyles}
  .sheet .word {
    font-size: min(70cqw / var(--widest), 22em / var(--widest), 2em);
  }
  /* Backspace stands at the end of the box above the keys. */
  .sheet-body:has(.own-keys) {
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 0;
  }
  .own-keys {
    display: contents;
  }
  .own-keys .tool {
    align-self: end;
  }
  .sheet-body:has(.own-keys) :is(.word, .keys) {
    grid-column: 1 / -1;
  }
  .secret {
    grid-row: 2 / -1;
    grid-column: 1 / -1;
    width: min(100%, 26em);
    margin: 1em auto auto;
    padding: 1.2em;
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--card);
  }
  .masked input {
    -webkit-text-security: disc;
  }
`;
