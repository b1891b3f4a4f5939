/** Chooses the word, keys and seats of an element's next game. */
import type { GameRecord, Seat } from '../../core/record.js';
import { newRecord } from '../../core/rules.js';
import type { Language } from '../../text/language.js';
import type { ParlourHangman } from './element.js';
import type { KeyOptions } from './languages/language.js';
import type { Entry } from './lists/entry.js';
import type { Lesson } from './lists/lesson.js';
import { hasPlainKeys } from './logic/alphabet.js';
import { chooseWord, type WordChoice } from './logic/bank.js';
import { nextInList } from './logic/list-run.js';
import { hangmanRules, type HangmanOptions, type WordLevel } from './logic/rules.js';
import { loadBank } from './words/load.js';

export type HangmanRecord = GameRecord<HangmanOptions>;

type Report = (field: string, fault: unknown) => void;

/** The element's options that bear on a deal. */
type Choices = Pick<
  ParlourHangman,
  'seed' | 'mode' | 'category' | 'difficulty' | 'language' | 'accents' | 'clues' | 'relaxed'
> & { played: Record<string, number>; spoken: Language };

const DODGER: Seat = { kind: 'computer', level: 'perfect' };

/** A page's list, and the language that its header names. What cannot be used is reported, and left out. */
async function listOf(source: string | Entry[], report: Report): Promise<{ entries: Entry[]; language?: string }> {
  if (typeof source !== 'string') return { entries: source };
  if (!source) return { entries: [] };
  const { readText } = await import('./lists/read-text.js');
  try {
    const { entries, reasons, named } = await readText(source);
    for (const [{ line }, reason] of reasons) report('words', `words, line ${line}: ${reason}`);
    return { entries, language: named };
  } catch (error) {
    report('words', error);
    return { entries: [] };
  }
}

/** The keys for one word of a list. Plain English, which most lists are, needs no download. */
async function keysOf(word: string, entries: Entry[], lesson: Lesson, report: Report): Promise<KeyOptions> {
  const words = entries.map((entry) => entry.word);
  const [tag = ''] = (lesson.language ?? '').trim().toLowerCase().split(/[-_]/);
  if ((tag || 'en') === 'en' && words.every((each) => /^[ -~]+$/.test(each))) return {};
  const { keysOfList, LANGUAGES } = await import('./languages/language.js');
  const language = tag === 'nb' ? 'no' : tag;
  if (language && !LANGUAGES.includes(language)) report('language', `language must be one of ${LANGUAGES.join(', ')}.`);
  return keysOfList(words, { ...lesson, language })(word);
}

/**
 * From the bank of the first of `languages` that has one. Young children get their own few words, of any category, with
 * the clue on show.
 */
export async function wordFromBank(
  choice: Omit<WordChoice, 'difficulty'>,
  level: WordLevel,
  languages: string[] = [],
): Promise<HangmanOptions> {
  const category = level === 'young' ? undefined : choice.category;
  const other = languages.some((tag) => tag && tag !== 'en')
    ? await (await import('./words/banks.js')).otherBankFor(languages, category)
    : undefined;
  const bank = other?.entries ?? (await loadBank());
  if (level !== 'young') return chooseWord(bank, { ...choice, difficulty: level });
  const pool = other?.young ?? (await import('./logic/young.js')).youngIn(bank);
  return { ...chooseWord(pool, { ...choice, category }), difficulty: level, clueShown: true };
}

function recordOf(
  { clues, relaxed }: Choices,
  seed: string,
  { clue, ...options }: HangmanOptions,
  seats: Seat[],
): HangmanRecord {
  const clued = clue && clues !== 'none' && { clue, ...(clues === 'shown' && { clueShown: true }) };
  return newRecord(hangmanRules, seed, { ...options, ...clued, relaxed }, seats);
}

/** A single word waits for a language's keys only if it asks for them, or has no others. */
export function dealWord(
  choices: Choices,
  seed: string,
  entry: Entry & { setter?: string },
  player: Seat,
  report: Report,
): HangmanRecord | Promise<HangmanRecord> {
  const { language, accents } = choices;
  const deal = (keys?: KeyOptions): HangmanRecord => recordOf(choices, seed, { ...entry, ...keys }, [player]);
  if (!language && !accents && hasPlainKeys(entry.word)) return deal();
  return keysOf(entry.word, [entry], { language, accents }, report).then(deal);
}

/** The next word of the page's list or, where that has none, a word from the bank. */
export async function dealFromWords(
  choices: Choices,
  seed: string,
  words: string | Entry[],
  player: Seat,
  report: Report,
  previous?: HangmanRecord,
): Promise<HangmanRecord> {
  const { difficulty, mode, language, accents, spoken } = choices;
  const category = choices.category === 'any' ? undefined : choices.category;
  // A seed promises the same word, whatever was played before.
  const played = seed === choices.seed ? {} : choices.played;
  const { entries, language: proposed } = await listOf(mode === 'dodge' ? '' : words, report);
  if (entries.length > 0) {
    const entry = entries.length > 1 ? nextInList(entries, seed, previous) : entries[0]!;
    const keys = await keysOf(entry.word, entries, { language: language || proposed, accents }, report);
    return recordOf(choices, seed, { ...entry, ...keys }, [player]);
  }
  // The dodging computer needs a dictionary, and there is only the English one.
  const options = await wordFromBank(
    { seed, category, played },
    difficulty,
    mode === 'dodge' ? [] : [language, spoken.tag],
  );
  return mode === 'dodge'
    ? recordOf(choices, seed, { word: options.word }, [player, DODGER])
    : recordOf(choices, seed, options, [player]);
}

/** The first person hides the first word. After that, whoever has just guessed hides the next. */
export function rolesOf(people: Seat[], previous?: GameRecord): { guesser: Seat; setter?: Seat } {
  const swap = JSON.stringify(previous?.seats[0]) === JSON.stringify(people.at(-1));
  const [guesser, setter] = swap ? people : people.toReversed();
  return { guesser: guesser!, setter };
}
