/** Judges a word that was written whole. It is stricter than a guess: spaces, hyphens and apostrophes count. */
import { capitalOf, charactersOf, isLetter, keysIn, scriptOf, writtenOut, type Keys } from '../logic/alphabet.js';
import { inCommon } from './likeness.js';

/** A list's keys, and whether its accents count. */
export type Strictness = Keys & { accents?: boolean };

export interface Letter {
  text: string;
  isRight: boolean;
}

/** From Devanagari to Khmer, the signs on a letter are its vowels, and so always count. */
const HAS_VOWEL_SIGNS = /^[\u0900-\u17FF]/;

const lettersIn = (word: string): string[] => charactersOf(word.trim().replace(/\s+/g, ' '));

/** What a character is compared by. It is empty for punctuation that is no part of a spelling. */
function formOf(character: string, keys: Strictness): string {
  if (/^['’‘ʼ`´]/.test(character)) return "'";
  if (/^\p{Pd}/u.test(character)) return '-';
  if (!isLetter(character)) return /^[\p{N}\p{Lm} ]/u.test(character) ? character : '';
  if (!keys.accents && !HAS_VOWEL_SIGNS.test(character)) return keysIn(writtenOut(character, keys), keys);
  // French keyboards have no œ.
  return capitalOf(character, keys.alphabet).replace('Œ', 'OE');
}

const formsOf = (word: string, keys: Strictness): string[] => lettersIn(word).map((each) => formOf(each, keys));

export function isSpeltRight(written: string, word: string, keys: Strictness): boolean {
  const plain = (text: string): string => formsOf(text, keys).join('').trim().replace(/ +/g, ' ');
  return plain(written) === plain(word);
}

/** What was written and the word, each with the letters marked that the other lacks there. */
export function compareSpelling(written: string, word: string, keys: Strictness): [Letter[], Letter[]] {
  const forms = [formsOf(written, keys), formsOf(word, keys)] as const;
  const common = inCommon(...forms);
  const marked = (text: string, side: 0 | 1): Letter[] =>
    lettersIn(text).map((letter, at) => ({ text: letter, isRight: common[side][at]! || !forms[side][at] }));
  return [marked(written, 0), marked(word, 1)];
}

/** What a list's words need that its keys cannot write. It goes by the whole list, so it gives no word away. */
export function signsFor(words: readonly string[], keys: Strictness): string[] {
  const [signs, script] = [new Set<string>(), scriptOf(keys.alphabet[0]!)];
  for (const character of new Set(words.flatMap(lettersIn))) {
    const [first = '', ...marks] = character;
    if (!isLetter(character)) signs.add(formOf(first, keys));
    else if (scriptOf(character) === script && (keys.accents || HAS_VOWEL_SIGNS.test(character))) {
      if (!keys.alphabet.includes(capitalOf(first, keys.alphabet))) signs.add(first.toLowerCase());
      for (const mark of marks) signs.add(mark);
    }
  }
  return [...signs].filter(Boolean).sort();
}
