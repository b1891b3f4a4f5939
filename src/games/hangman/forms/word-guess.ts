import { html } from 'lit';
import { dialog } from '../../../ui/widgets/dialog.js';
import { textBox } from '../../../ui/widgets/fields.js';
import { icon } from '../../../ui/widgets/parts.js';
import { keyboard } from '../view/keyboard.js';
import { LATIN } from '../logic/alphabet.js';
import { guessMove, hasTried, spellingOf, type HangmanState } from '../logic/rules.js';
import { whyUnplayable } from '../text/word-faults.js';
import { word } from '../view/word.js';

interface Game {
  play(move: string): void;
  tell(text: string): void;
  close(): void;
}

const BACKSPACE = 'M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5';

/** Puts text in place of the selection. With no text and no selection, it takes out the character before the caret. */
function write(box: HTMLInputElement, text: string): void {
  const [start, end] = [box.selectionStart!, box.selectionEnd!];
  const erased = text || start < end ? '' : ([...box.value.slice(0, start)].at(-1) ?? '');
  box.setRangeText(text, start - erased.length, end, 'end');
}

/** Asks for the whole word. Beyond A to Z it has keys of its own, which the device may lack. */
export function wordGuess(state: HangmanState, root: ParentNode, { play, tell, close }: Game): unknown {
  const box = (): HTMLInputElement => root.querySelector('#guess')!;
  const send = (): void => {
    const guess = box().value.trim().replace(/\s+/g, ' ');
    const fault =
      whyUnplayable(guess, 'That') ?? (hasTried(state, spellingOf(state, guess)) && 'You have already tried that.');
    close();
    if (fault) tell(`${fault} It costs nothing.`);
    else play(guessMove(guess));
  };
  const isPlain = state.alphabet.join() === LATIN.join();
  // The keys leave the focus in the box, and give it back to someone who tabs to them and then types.
  const keepFocus = (event: Event): void => event.preventDefault();
  const backToBox = ({ key }: KeyboardEvent): unknown => /^(?:\S|Backspace|Dead)$/u.test(key) && box().focus();
  const ownKeys = (): unknown =>
    html`<div class="own-keys" data-repeats @mousedown=${keepFocus} @keydown=${backToBox}>
      <button class="tool" aria-label="Backspace" title="Backspace" @click=${() => write(box(), '')}>
        ${icon(BACKSPACE)}
      </button>
      ${keyboard({ ...state, guesses: [] }, 'abc', (letter) => write(box(), letter))}
    </div>`;
  // A phone's keyboard would cover those keys, so it waits for a tap on the box.
  const allowKeyboard = (): void => box().removeAttribute('inputmode');
  // The box holds the text, since those keys write at its caret.
  const field = textBox('A wrong guess is one miss.', undefined, () => {}, {
    id: 'guess',
    spokenLabel: 'The whole word',
    most: 60,
    capitals: 'off',
    mode: isPlain ? 'text' : 'none',
    onEnter: send,
  });
  const body = html`${word(state)}
    <div @pointerdown=${allowKeyboard}>${field}</div>
    ${isPlain ? '' : ownKeys()}`;
  const actions = [
    { label: 'Cancel', run: close },
    { label: 'Guess', run: send, primary: true },
  ];
  return dialog({ heading: 'Guess the word', body, close, actions, focus: '#guess' });
}
