import { html } from 'lit';
import { dialog } from '../../../ui/widgets/dialog.js';
import { keyboard } from '../view/keyboard.js';
import { LATIN } from '../logic/alphabet.js';
import { guessMove, hasTried, type HangmanState } from '../logic/rules.js';
import { whyUnplayable } from '../text/word-faults.js';
import { word } from '../view/word.js';

interface Game {
  play(move: string): void;
  tell(text: string): void;
  close(): void;
}

/** Asks for the whole word. Beyond A to Z it has keys of its own, which the device may lack. */
export function wordGuess(state: HangmanState, root: ParentNode, { play, tell, close }: Game): unknown {
  const box = (): HTMLInputElement => root.querySelector('.guess')!;
  const send = (): void => {
    const guess = box().value.trim().replace(/\s+/g, ' ');
    const fault = whyUnplayable(guess, 'That') ?? (hasTried(state, guess) && 'You have already tried that.');
    close();
    if (fault) tell(`${fault} It costs nothing.`);
    else play(guessMove(guess));
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or the same press would go to the button that gets the focus back.
    event.preventDefault();
    send();
  };
  const isPlain = state.alphabet.join() === LATIN.join();
  const body = html`${word(state)}
    <label class="field">
      <span>A wrong guess is one miss.</span>
      <input
        class="guess"
        type="text"
        dir="auto"
        aria-label="The whole word"
        maxlength="60"
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
        @keydown=${onKey}
      />
    </label>
    ${isPlain ? '' : keyboard({ ...state, guesses: [] }, 'abc', (letter) => (box().value += letter))}`;
  const actions = [
    { label: 'Cancel', run: close },
    { label: 'Guess', run: send, primary: true },
  ];
  return dialog({ heading: 'Guess the word', body, close, actions, focus: isPlain ? '.guess' : 'h2' });
}
