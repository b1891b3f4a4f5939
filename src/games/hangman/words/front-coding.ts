/**
 * Each word is written as the number of letters that it shares with the word before, then the rest of it. The number
 * is a capital, A for none: "cat cats cow" is "AcatDsBow". A line ends wherever the first two letters change, which
 * keeps a change to the list small in a diff.
 */

const NONE_SHARED = 'A'.charCodeAt(0);
const FIRST_LETTER = 'a'.charCodeAt(0);

/** Takes sorted words of the letters a to z, none longer than 25. */
export function packWords(words: readonly string[]): string {
  const packed = words.map((word, index) => {
    const before = words[index - 1] ?? '';
    let shared = 0;
    while (shared < before.length && word[shared] === before[shared]) shared++;
    return (index > 0 && shared < 2 ? '\n' : '') + String.fromCharCode(NONE_SHARED + shared) + word.slice(shared);
  });
  return `${packed.join('')}\n`;
}

/** Builds strings only for the words of one length, which keeps the pass short on a slow phone. */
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
