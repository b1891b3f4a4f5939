import { upperCaseLetter } from '../../../core/initials.js';

export const MAX_WORD_LENGTH = 60;

/**
 * A word gets the first alphabet that covers it, always whole, so that the keys say nothing about its letters.
 * Stored games depend on this order: add at the end.
 */
const ALPHABETS = [
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
  'АБВГҐДЕЄЁЖЗИІЇЙКЛМНОПРСТУЎФХЦЧШЩЪЫЬЭЮЯ',
  'АБВГДЃЂЕЖЗЅИЈКЛЉМНЊОПРСТЌЋУФХЦЧЏШ',
  'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
  'אבגדהוזחטיכלמנסעפצקרשת',
  'ابتثجحخدذرزسشصضطظعغفقكلمنهويء',
  'ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ',
  'აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ',
].map((letters) => [...letters]);

export const LATIN: readonly string[] = ALPHABETS[0]!;

/** Letters that Unicode does not take apart, with the keys that reveal them. */
const VARIANTS: Record<string, string> = {
  ...{ ẞ: 'S', Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Þ: 'T', Ħ: 'H', Ŧ: 'T', Ŋ: 'N', Ə: 'E' },
  ...{ ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ', ة: 'ت', ى: 'ي' },
};

/** One character of a word, as typed. Any of its keys reveals it; with none, it is shown from the start. */
export interface Tile {
  text: string;
  keys: string[];
}

export interface Spelling {
  alphabet: readonly string[];
  tiles: Tile[];
}

/** Modifier letters such as ʼ stand for apostrophes, so they do not count. */
const isLetter = (text: string): boolean => /^[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u.test(text);

/** The keys of `alphabet` that stand for a letter: itself, or else the letter under its accents. */
export function keysFor(letter: string, alphabet: readonly string[]): string[] {
  if (alphabet === LATIN && /^[a-z]$/i.test(letter)) return [letter.toUpperCase()];
  const composed = letter.normalize('NFC');
  const exact = [upperCaseLetter(composed), composed, composed.toLowerCase()].find((form) => alphabet.includes(form));
  if (exact) return [exact];
  const bare = [...composed.normalize('NFKD').replace(/\p{M}/gu, '')].map(upperCaseLetter);
  const keys = bare.flatMap((part) => [...(VARIANTS[part] ?? part.toUpperCase())]);
  return keys.every((key) => alphabet.includes(key)) ? keys : [];
}

const charactersOf = (word: string): string[] => word.normalize('NFC').match(/\P{M}\p{M}*/gu) ?? [];

const covers = (alphabet: readonly string[], letter: string): boolean => keysFor(letter, alphabet).length > 0;

function alphabetOf(letters: string[]): readonly string[] | undefined {
  const fitting = ALPHABETS.filter((alphabet) => letters.every((letter) => covers(alphabet, letter)));
  // Ў is a letter of its own, not У with an accent: prefer the alphabet that has it.
  return (
    fitting.find((alphabet) => letters.every((letter) => alphabet.includes(upperCaseLetter(letter)))) ?? fitting[0]
  );
}

export type WordFault = { kind: 'long' | 'unreadable' | 'letterless' | 'mixed' } | { kind: 'keyless'; letter: string };

/** Why a word cannot be played. Undefined when it can. */
export function faultInWord(word: string): WordFault | undefined {
  // The plain length comes first, because normalising a long run of accents is very slow.
  const characters = word.length > 4 * MAX_WORD_LENGTH ? undefined : charactersOf(word);
  if (!characters || characters.length > MAX_WORD_LENGTH) return { kind: 'long' };
  if (/[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069\uFFFD]/u.test(word)) return { kind: 'unreadable' };
  const letters = characters.filter(isLetter);
  if (letters.length === 0) return { kind: 'letterless' };
  if (alphabetOf(letters)) return undefined;
  const letter = letters.find((each) => !ALPHABETS.some((alphabet) => covers(alphabet, each)));
  return letter ? { kind: 'keyless', letter } : { kind: 'mixed' };
}

/** Splits a playable word into tiles. */
export function spell(word: string): Spelling {
  const characters = charactersOf(word);
  const alphabet = alphabetOf(characters.filter(isLetter)) ?? LATIN;
  return { alphabet, tiles: characters.map((text) => ({ text, keys: isLetter(text) ? keysFor(text, alphabet) : [] })) };
}
