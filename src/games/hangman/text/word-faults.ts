import { refuse } from '../../../core/check.js';
import { faultInWord, MAX_WORD_LENGTH } from '../logic/alphabet.js';

/** A sentence on why a word cannot be played, which calls it `name`. Undefined when it can. */
export function whyUnplayable(word: string, name: string): string | undefined {
  const fault = faultInWord(word);
  switch (fault?.kind) {
    case 'long':
      return `${name} is longer than ${MAX_WORD_LENGTH} characters.`;
    case 'unreadable':
      return `${name} has an unreadable character.`;
    case 'letterless':
      return `${name} has no letters to guess.`;
    case 'mixed':
      return `${name} mixes letters of different alphabets.`;
    case 'keyless':
      return `${name} has the letter ${fault.letter}, for which there is no set of keys.`;
    default:
      return undefined;
  }
}

/** Throws a RangeError that names the field, unless the word can be played. */
export function checkWord(field: string, word: unknown): string {
  if (typeof word !== 'string') refuse(field, 'text', word);
  const fault = whyUnplayable(word, field);
  if (fault) throw new RangeError(fault);
  return word;
}
