// Writes each language's letters from Unicode's CLDR. With --check it only says whether the file is up to date.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { upperCaseLetter } from '../src/core/initials.js';

const FILE = new URL('../src/games/hangman/languages/alphabets.ts', import.meta.url);

/** Where several languages fit a list equally well, the first is proposed: the commoner in lists of words. */
const LANGUAGES = `en de fr es it pt nl sv da no fi pl cs sk hu ro tr hr sl mi la lt lv et is ca cy ga gd sq az vi af eu
  gl mt id ms sw fil ha ru uk be bg sr mk kk tt ky mn tg el he ar fa ur ckb hy ka hi mr ne bn pa gu ta te kn ml
  si th lo km my ja ko`.split(/\s+/);

/** Where CLDR has no letters, or has syllables. */
const OWN: Record<string, string> = {
  la: 'aā b c d eē f g h iī j k l m n oō p q r s t uū v w x y z',
  ko: [...'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ'].join(' '),
};

/** Letters that CLDR calls auxiliary and a learner needs, each after the letter that it follows. */
const MORE: Record<string, Record<string, string>> = {
  ky: { б: 'в', ү: 'ф', х: 'ц', ш: 'щ', ы: 'ь' },
  ur: { ا: 'آ', ن: 'ں' },
};

const SMALL_KANA = 'ぁぃぅぇぉっゃゅょゎゕゖ';

/** The key for letters that CLDR sorts apart or beside another, but that a learner takes for a form of this one. */
const FORMS: Record<string, Record<string, string>> = {
  de: { S: 'ẞ' },
  fr: { A: 'Æ', O: 'Œ' },
  ar: { ا: 'أإآٱ', و: 'ؤ', ي: 'ئ' },
  ja: { う: 'ゔ' },
  ur: { و: 'ؤ', ہ: 'ۂۃ', ی: 'ئ', ے: 'ۓ' },
  fa: { ا: 'أإ', و: 'ؤ', ی: 'ئيى', ک: 'ك' },
};

const smallKanaLast = (a: string, b: string): number => Number(SMALL_KANA.includes(a)) - Number(SMALL_KANA.includes(b));
const isLetter = (text: string): boolean => /^[\p{Lu}\p{Ll}\p{Lo}]$/u.test(text);

/** Groups of letters with spaces between. The first of a group is a key, which finds the others too. */
function alphabetOf(language: string): string {
  const { exemplarCharacters, index = '' } = createRequire(import.meta.url)(
    `cldr-misc-full/main/${language}/characters.json`,
  ).main[language].characters as Record<string, string>;
  const forms = FORMS[language] ?? {};
  const capital = (letter: string): string =>
    language === 'ka' ? letter : letter === 'i' && index.includes('İ') ? 'İ' : upperCaseLetter(letter);
  // The keys for Japanese are hiragana, to which katakana are added in play. Om and the like are no letters.
  const isUsed = (letter: string): boolean =>
    isLetter(letter) &&
    !/[\p{sc=Han}\p{sc=Kana}ॐૐੴऽঽઽಽฯຯ]/u.test(letter) &&
    !Object.values(forms).join('').includes(letter);
  const groups = (OWN[language] ?? exemplarCharacters!.replace(/\{[^{}]*\}/g, ''))
    .split(' ')
    .flatMap((group) => [group, ...[...group].flatMap((letter) => MORE[language]?.[letter] ?? [])])
    .map((group) => [...new Set([...group].map(capital).filter(isUsed))].sort(smallKanaLast))
    .flatMap((letters) => {
      // The index lists the letters that a dictionary has a chapter for. Each of those is a key.
      const keys = letters.filter((letter) => index.includes(letter));
      const [first = '', ...others] = keys;
      const rest = letters.filter((letter) => !keys.includes(letter)).join('');
      return first === 'ا' ? [first, rest] : [first + rest, ...others];
    });
  // Hungarian has Y only in pairs such as GY.
  const inPairs = [...(exemplarCharacters!.match(/\{[a-z]+\}/g) ?? []).join('').toUpperCase()].filter(isLetter);
  for (const letter of inPairs)
    if (!groups.join('').includes(letter))
      groups.splice(
        groups.findIndex((group) => /^[A-Z]/.test(group) && group > letter),
        0,
        letter,
      );
  return groups
    .filter(Boolean)
    .map((group) => group + (forms[group[0]!] ?? ''))
    .join(' ');
}

const text = `// Written by \`npm run alphabets\` from Unicode's CLDR: see NOTICE.txt.

/** Each language's letters, in groups. The first of a group is a key, which finds the others too. */
// prettier-ignore
export const ALPHABETS: Record<string, string> = {
${LANGUAGES.map((language) => `  ${language}: '${alphabetOf(language)}',`).join('\n')}
};
`;

if (!process.argv.includes('--check')) writeFileSync(FILE, text);
else if (readFileSync(FILE, 'utf8') !== text) {
  console.error('The alphabets are out of date. Run `npm run alphabets`.');
  process.exit(1);
}
