import { refuse } from '../../core/check.js';
import { FLAG, oneOf, seating, text, type OptionReader } from '../../ui/element/options.js';
import { LAYOUTS } from './view/keyboard.js';
import { checkEntries, MAX_LIST_BYTES, type Entry } from './lists/entry.js';
import { checkWord } from './text/word-faults.js';
import { MAX_CLUE_LENGTH, WORD_LEVELS } from './logic/rules.js';
import { PICTURES } from './view/picture.js';
import { CATEGORIES } from './words/categories.js';

export const CLUES = ['asked', 'shown', 'none'] as const;
export const MODES = ['solo', 'two-player', 'dodge'] as const;

const WORD: OptionReader<string> = {
  fallback: '',
  read(name, raw) {
    const word = typeof raw === 'string' ? raw.trim() : refuse(name, 'text', raw);
    return word && checkWord(name, word);
  },
};

const WORDS: OptionReader<string | Entry[]> = {
  fallback: '',
  read(name, raw) {
    if (!Array.isArray(raw)) return text(MAX_LIST_BYTES).read(name, raw).trim();
    if (raw.length === 0) return '';
    return checkEntries(
      name,
      raw.map((item: unknown) => (typeof item === 'string' ? { word: item } : item)),
    );
  },
};

export const DEAL_OPTIONS = {
  word: WORD,
  clue: text(MAX_CLUE_LENGTH),
  words: WORDS,
  ownText: text(MAX_LIST_BYTES),
  category: oneOf(['any', ...CATEGORIES], 'any'),
  difficulty: oneOf(WORD_LEVELS, 'medium'),
  language: text(35),
  accents: FLAG,
  clues: oneOf(CLUES, 'asked'),
  relaxed: FLAG,
  mode: oneOf(MODES, 'solo'),
  seats: seating(1, 2, () => []),
};

export const LOOK_OPTIONS = { picture: oneOf(PICTURES, 'gallows'), keys: oneOf(LAYOUTS, 'abc'), speak: FLAG };

/** The words written between an element's tags: its text, a line for each paragraph or list item. */
export function textIn(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent!;
  if (!(node instanceof Element) || node.matches('parlour-hangman > [slot], script, style, template')) return '';
  return [...node.childNodes].map(textIn).join('') + (node.matches('br, p, li, div') ? '\n' : '');
}
