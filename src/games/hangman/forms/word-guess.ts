import { html } from 'lit';
import * as m from '../../../text/areas/hangman-forms.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { keyboard } from '../view/keyboard.js';
import { LATIN } from '../logic/alphabet.js';
import { guessMove, hasTried, spellingOf, type HangmanState } from '../logic/rules.js';
import { faultInTyped } from '../text/typed-faults.js';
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
    const fault = faultInTyped(guess) ?? (hasTried(state, spellingOf(state, guess)) && m.guessRepeated());
    close();
    if (fault) tell(`${fault} ${m.costsNothing()}`);
    else play(guessMove(guess));
  };
  const isPlain = state.alphabet.join() === LATIN.join();
  const keys = (write: (text: string) => void): unknown => keyboard({ ...state, guesses: [] }, 'abc', write);
  const labels = { label: m.guessField(), spokenLabel: m.guessFieldSpoken() };
  const body = html`${word(state)} ${wordBox({ ...labels, root, onEnter: send, ...(!isPlain && { keys }) })}`;
  const actions = [
    { label: m.cancelButton(), run: close },
    { label: m.guessButton(), run: send, primary: true },
  ];
  return dialog({ heading: m.guessHeading(), body, close, actions, focus: '#guess' });
}
