import { upperCaseLetter } from '../../../core/initials.js';

export const MAX_WORD_LENGTH = 60;

/**
 * A record with no alphabet of its own gets the first of these that covers its word. Stored games depend on them, so
 * they never change.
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

export interface Keys {
  alphabet: readonly string[];
  /** Each key followed by the letters that it also finds. Only a record with its own alphabet has these. */
  groups?: readonly string[];
}

export interface Spelling extends Keys {
  tiles: Tile[];
}

/** Modifier letters such as ʼ stand for apostrophes, so they do not count. */
export const isLetter = (text: string): boolean => /^[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u.test(text);

/** A letter as tiles and keys show it. Turkish has its own capital for i, and Georgian keys have no capitals. */
export function capitalOf(letter: string, alphabet: readonly string[]): string {
  return alphabet.includes(letter) ? letter : letter === 'i' && alphabet.includes('İ') ? 'İ' : upperCaseLetter(letter);
}

/** The keys that stand for a letter: itself, its group's, or else the letter under its accents. */
export function keysFor(letter: string, { alphabet, groups }: Keys): string[] {
  const [capital] = groups ? capitalOf(letter.normalize('NFC'), alphabet) : '';
  const group = groups?.findIndex((letters) => letters.includes(capital!)) ?? -1;
  if (group >= 0) return [alphabet[group]!];
  if (alphabet === LATIN && /^[a-z]$/i.test(letter)) return [letter.toUpperCase()];
  const composed = letter.normalize('NFC');
  const exact = [upperCaseLetter(composed), composed, composed.toLowerCase()].find((form) => alphabet.includes(form));
  if (exact) return [exact];
  const bare = [...composed.normalize('NFKD').replace(/\p{M}/gu, '')].map(upperCaseLetter);
  const keys = bare.flatMap((part) => [...(VARIANTS[part] ?? part.toUpperCase())]);
  return keys.every((key) => alphabet.includes(key)) ? keys : [];
}

/** What may close a Korean syllable, in the order of Unicode. */
const FINAL_JAMO =
  ' ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ'.split(' ');

function jamoOf(syllable: string): string {
  const code = syllable.charCodeAt(0) - 0xac00;
  const vowel = String.fromCharCode(0x314f + (Math.floor(code / 28) % 21));
  return 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ'[Math.floor(code / 588)] + vowel + FINAL_JAMO[code % 28];
}

/** What each tile holds: a character with its accents or signs, or one jamo of a Korean syllable. */
export function charactersOf(word: string): string[] {
  return (
    word
      .normalize('NFC')
      .replace(/[가-힣]/g, jamoOf)
      .match(/\P{M}\p{M}*/gu) ?? []
  );
}

const covers = (alphabet: readonly string[], letter: string): boolean => keysFor(letter, { alphabet }).length > 0;

/** The scripts that have keys. Japanese has two, which share theirs. */
const SCRIPTS =
  'Latn Cyrl Grek Hebr Arab Armn Geor Deva Beng Guru Gujr Taml Telu Knda Mlym Sinh Thai Laoo Khmr Mymr Hang Hira+Kana'
    .split(' ')
    .map((names) => RegExp(`^[${names.replace(/\w+/g, '\\p{sc=$&}')}]`, 'u'));

const scripts: Record<string, number> = {};

/** The same number for letters of one script, and -1 for a script with no keys. */
export const scriptOf = (letter: string): number =>
  (scripts[letter[0]!] ??= SCRIPTS.findIndex((script) => script.test(letter[0]!)));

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
  if (/^[a-z][ -~]{0,59}$/i.test(word)) return undefined;
  // The plain length comes first, because normalising a long run of accents is very slow.
  const characters = word.length > 4 * MAX_WORD_LENGTH ? undefined : charactersOf(word);
  if (!characters || characters.length > MAX_WORD_LENGTH) return { kind: 'long' };
  if (/[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069\uFFFD]/u.test(word)) return { kind: 'unreadable' };
  const letters = characters.filter(isLetter);
  if (letters.length === 0) return { kind: 'letterless' };
  const used = letters.map(scriptOf);
  if (used.every((script) => script >= 0 && script === used[0]) || alphabetOf(letters)) return undefined;
  const letter = letters[used.indexOf(-1)];
  return letter ? { kind: 'keyless', letter } : { kind: 'mixed' };
}

/** Whether a word can be played by a record with no alphabet of its own. */
export const hasPlainKeys = (word: string): boolean => !!alphabetOf(charactersOf(word).filter(isLetter));

/** Splits a playable word into tiles. */
export function spell(word: string, groups?: readonly string[]): Spelling {
  const characters = charactersOf(word);
  const keys: Keys = groups
    ? { alphabet: groups.map(([key]) => key!), groups }
    : { alphabet: alphabetOf(characters.filter(isLetter)) ?? LATIN };
  return { ...keys, tiles: characters.map((text) => ({ text, keys: isLetter(text) ? keysFor(text, keys) : [] })) };
}

/** How a letter is written by someone who lacks it. */
const PAIRS: Record<string, string> = { Æ: 'AE', Œ: 'OE', Þ: 'TH' };

/** Writes out those letters, unless they have keys of their own. */
export const writtenOut = (text: string, { alphabet }: Keys): string =>
  text.replace(/[ÆŒÞ]/gi, (letter) =>
    alphabet.includes(letter.toUpperCase()) ? letter : PAIRS[letter.toUpperCase()]!,
  );

/** The same for two spellings that differ only in what is not guessed: case, spaces, signs and accents with no key. */
export function keysIn(text: string, keys: Keys): string {
  const letters = charactersOf(keys.alphabet.includes('ẞ') ? text : text.replace(/[ßẞ]/g, 'ss')).filter(isLetter);
  return letters.map((letter) => keysFor(letter, keys).join('') || letter).join('');
}
