import { html } from 'lit';
import { dialog } from '../../../ui/widgets/dialog.js';
import { keyboard } from '../view/keyboard.js';
import { LATIN } from '../logic/alphabet.js';
import { guessMove, hasTried, spellingOf, type HangmanState } from '../logic/rules.js';
import { whyUnplayable } from '../text/word-faults.js';
import { word } from '../view/word.js';
import { typedIn, wordBox } from './word-box.js';

interface Game {
  play(move: string): void;
  tell(text: string): void;
  close(): void;
}

/** Asks for the whole word. Beyond A to Z it has keys of its own, which the device may lack. */
export function wordGuess(state: HangmanState, root: ParentNode, { play, tell, close }: Game): unknown {
  const send = (): void => {
    const guess = typedIn(root);
    const fault =
      whyUnplayable(guess, 'That') ?? (hasTried(state, spellingOf(state, guess)) && 'You have already tried that.');
    close();
    if (fault) tell(`${fault} It costs nothing.`);
    else play(guessMove(guess));
  };
  const isPlain = state.alphabet.join() === LATIN.join();
  const keys = (write: (text: string) => void): unknown => keyboard({ ...state, guesses: [] }, 'abc', write);
  const labels = { label: 'A wrong guess is one miss.', spokenLabel: 'The whole word' };
  const body = html`${word(state)} ${wordBox({ ...labels, root, onEnter: send, ...(!isPlain && { keys }) })}`;
  const actions = [
    { label: 'Cancel', run: close },
    { label: 'Guess', run: send, primary: true },
  ];
  return dialog({ heading: 'Guess the word', body, close, actions, focus: '#guess' });
}
