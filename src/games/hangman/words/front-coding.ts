/**
 * Each word is written as the number of letters that it shares with the word before, then the rest of it. The number
 * is a capital, A for none: "cat cats cow" is "AcatDsBow". Each line holds the words of one first letter and
 * can be unpacked by itself.
 */

const NONE_SHARED = 'A'.charCodeAt(0);
const FIRST_LETTER = 'a'.charCodeAt(0);

/** Takes sorted words of the letters a to z, none longer than 25. */
export function packWords(words: readonly string[]): string {
  const packed = words.map((word, index) => {
    const before = words[index - 1] ?? '';
    let shared = 0;
    while (shared < before.length && word[shared] === before[shared]) shared++;
    return (index > 0 && shared === 0 ? '\n' : '') + String.fromCharCode(NONE_SHARED + shared) + word.slice(shared);
  });
  return `${packed.join('')}\n`;
}

/** The words of one length in whole lines, each with its line end. No string is built for any other word. */
export function unpackWords(packed: string, length: number): string[] {
  const words: string[] = [];
  const letters = new Array<number>(length).fill(0);
  let size = 0;
  for (let at = 0; at < packed.length; at++) {
    const code = packed.charCodeAt(at);
    if (code >= FIRST_LETTER) {
      if (size < length) letters[size] = code;
      size++;
    } else {
      if (size > 0 && size === length) words.push(String.fromCharCode(...letters));
      size = code < NONE_SHARED ? 0 : code - NONE_SHARED;
    }
  }
  return words;
}
