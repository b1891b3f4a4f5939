import * as m from '../../../text/areas/hangman-forms.js';
import { faultInWord, MAX_WORD_LENGTH } from '../logic/alphabet.js';

/** For the player: why what they typed cannot be played. Undefined when it can. */
export function faultInTyped(word: string): string | undefined {
  const fault = faultInWord(word);
  switch (fault?.kind) {
    case 'long':
      return m.typedTooLong({ most: MAX_WORD_LENGTH });
    case 'unreadable':
      return m.typedUnreadable();
    case 'letterless':
      return m.typedNoLetters();
    case 'mixed':
      return m.typedMixed();
    case 'keyless':
      return m.typedKeyless(fault);
    default:
      return undefined;
  }
}
