import { capitalOf, charactersOf, isLetter, keysFor, scriptOf } from '../logic/alphabet.js';
import type { HangmanOptions } from '../logic/rules.js';
import type { Lesson } from '../lists/lesson.js';
import { ALPHABETS } from './alphabets.js';

export const LANGUAGES = Object.keys(ALPHABETS);

/** What a record needs to have a language's keys. Plain English needs nothing. */
export type KeyOptions = Pick<HangmanOptions, 'language' | 'alphabet'>;

const lettersIn = (word: string): string[] => charactersOf(word).filter(isLetter);

/** Letters of no script, such as µ, are played on Latin keys. */
const scriptOfWord = (word: string): number =>
  /^[a-z]/i.test(word) ? 0 : Math.max(0, ...lettersIn(word).map(scriptOf));

function byScript(words: readonly string[]): Map<number, string[]> {
  const found = new Map<number, string[]>();
  for (const word of words) {
    const script = scriptOfWord(word);
    (found.get(script) ?? found.set(script, []).get(script)!).push(word);
  }
  return found;
}

/** The language of that script that lacks the fewest of the letters. Among equals: `named`, `spoken`, the commoner. */
function bestFor(script: number, words: readonly string[], named?: string, spoken: readonly string[] = []): string {
  const others = words.map((word) => word.replace(/[ -~]/g, '')).filter(Boolean);
  // English borrows a few accents, as in café. A list of A to Z alone is far more often English than the device's language.
  const borrowed = others.every((letters) => /^é+$/i.test(letters)) ? 1 + words.length / 20 : words.length / 50;
  if (script === 0 && (named ?? 'en') === 'en' && others.length <= borrowed) return 'en';
  const counts = new Map<string, number>();
  for (const [letter] of words.flatMap(lettersIn)) counts.set(letter!, (counts.get(letter!) ?? 0) + 1);
  const fitting = [named ?? [], spoken, LANGUAGES]
    .flat()
    .filter((language) => scriptOf(ALPHABETS[language]!) === script);
  const lacking = fitting.map((language) => {
    const letters = [...ALPHABETS[language]!];
    // A header is believed over a loanword, such as taxi in Turkish.
    const has = (letter: string): boolean =>
      letters.includes(capitalOf(letter, letters)) || (language === named && /[a-z]/i.test(letter));
    return [...counts].reduce((sum, [letter, count]) => sum + (has(letter) ? 0 : count), 0);
  });
  return fitting[lacking.indexOf(Math.min(...lacking))]!;
}

/** Only for a list's author: a list that is shared must have the same keys on every device. */
export const deviceLanguages = (): string[] =>
  (globalThis.navigator?.languages ?? [])
    .map((tag) => tag.split('-')[0]!.replace(/^n[bn]$/, 'no'))
    .filter((language) => LANGUAGES.includes(language));

/** The language that a list is most likely in. `named` is one that its header names. */
export function proposeLanguage(words: readonly string[], named?: string, spoken?: readonly string[]): string {
  const [script = 0, most = []] = [...byScript(words)].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  return bestFor(script, most, named, spoken);
}

/** Unlike a small kana or a final form, an accented letter can have a key of its own. */
const isAccented = (letter: string): boolean => letter.normalize('NFD') !== letter || /\p{Lu}/u.test(letter);

function apart([key, ...others]: string): string[] {
  return [key + others.filter((letter) => !isAccented(letter)).join(''), ...others.filter(isAccented)];
}

/** Each key finds both kinds of kana, and shows the kind that the list uses more. */
function withKatakana(groups: string[], text: string): string[] {
  const isMostlyKatakana = text.replace(/\P{sc=Kana}/gu, '').length > text.replace(/\P{sc=Hira}/gu, '').length;
  return groups.map((hiragana) => {
    const katakana = String.fromCharCode(...[...hiragana].map((letter) => letter.charCodeAt(0) + 0x60));
    return isMostlyKatakana ? katakana + hiragana : hiragana + katakana;
  });
}

/** A language's whole alphabet, and any other letter that the words need. */
function keyOptionsOf(language: string, words: readonly string[], accents = false): KeyOptions {
  const [own, text] = [ALPHABETS[language]!.split(' '), words.join(' ')];
  const split = accents ? own.flatMap(apart) : own;
  const groups = language === 'ja' ? withKatakana(split, text) : split;
  const keys = { alphabet: groups.map(([key]) => key!), groups };
  for (const letter of [...new Set(charactersOf(text))].filter(isLetter).sort()) {
    const [capital = ''] = capitalOf(letter, keys.alphabet);
    const [key] = keysFor(letter, keys);
    if (key && (!accents || groups.some((group) => group.includes(capital)))) continue;
    const at = key ? keys.alphabet.indexOf(key) + 1 : groups.length;
    for (const list of [groups, keys.alphabet]) list.splice(at, 0, capital);
  }
  const alphabet = groups.join(' ');
  return language === 'en' && alphabet === ALPHABETS.en ? {} : { language, alphabet };
}

/**
 * The keys for each word of a list. They are the same for all its words of one script, and so give nothing away. Words
 * in another script than the list's get the language that they fit.
 */
export function keysOfList(words: readonly string[], { language, accents }: Lesson): (word: string) => KeyOptions {
  const chosen = language && Object.hasOwn(ALPHABETS, language) ? language : undefined;
  const options = [...byScript(words)].map(([script, some]) => {
    const own = chosen && scriptOf(ALPHABETS[chosen]!) === script ? chosen : bestFor(script, some);
    return [script, keyOptionsOf(own, some, accents)] as const;
  });
  return (word) => options.find(([script]) => script === scriptOfWord(word))![1];
}
