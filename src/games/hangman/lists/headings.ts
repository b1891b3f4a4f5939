import { LANGUAGES } from '../languages/language.js';
import { languageNamed, plainName } from '../languages/names.js';
import type { Note } from './notes.js';
import { filled, hasLetters, isCapitalised, isMarked, share, wordCount, type Row } from './row.js';
import { hasWeekColumn, SECTION, weeksIn } from './weeks.js';

/** Column names in lower case without accents, in the order in which they are tried. A plural s is allowed. */
const NAMES = {
  word:
    'word|term|spelling|vocab|vocabulary|phrase|mot|terme|vocabulaire|wort|worter|begriff|vokabeln?|palabra|termino|' +
    'parol[ae]|termine|palavra|termo|woord|woorden|ord|sana|słow[oa]|slovo|kelime|слов[оа]|λεξη|λεξεις|' +
    '(?:ال)?كلم(?:ة|ات)',
  clue:
    'clue|hint|definition|def|meaning|description|translation|indice|sens|traduction|hinweise?|tipp?|bedeutung|' +
    'erklarung|beschreibung|ubersetzung|pista|definicion|significado|traduccion|indizio|definizione|significato|dica|' +
    'definicao|aanwijzing|betekenis|omschrijving|ledtrad|vihje|podpowiedz|definicja|ipucu|подсказка|підказка|' +
    'значение|определение|перевод|ορισμος|στοιχειο|υποδειξη|(?:ال)?(?:تلميح|معنى|تعريف|ترجمة)',
  category: 'categor(?:y|ie|ia)|kategori[ea]?|topic|theme|subject|group|th?ema|категория|тема|κατηγορια|(?:ال)?تصنيف',
  // These give way to the names above when a header has both.
  answer: 'answer|solution|front|entry|reponse|antwort|losung|respuesta',
  question: 'question|prompt|back|frage|pregunta',
  name: 'name|nom|nombre',
  example: 'example|sentence|example sentence|exemple|beispiel|ejemplo',
  list: 'week|unit|lesson|chapter|semaine|woche|lektion|semana',
  other:
    '|n[or]?|num|number|numero|nummer|id|index|item|row|level|difficulty|date|note|comment|tag|' +
    'score|point|length|letter|type|class|part of speech|article|artikel|gender|plural|unnamed',
};

export type Role = keyof typeof NAMES | 'language';

const PATTERNS = Object.entries(NAMES).map(
  ([role, names]) =>
    [
      role as Role,
      RegExp(`^(?:(?:the|spelling|key|target|new|vocab|vocabulary|word) ?)?(?:${names})s?(?: ?list| text| name)?$`),
    ] as const,
);

const TITLE = /\b(spelling|vocab|vocabulary|word) ?(list|words|test)|\bspellings\b|\S words\b/i;
const FORM_FIELD = /^(name|class) ?: ?\S+( \S*)?$|^date ?:.*\d/i;

export const isTitleText = (text: string): boolean => SECTION.test(text) || TITLE.test(text);

const plain = (cell: string): string =>
  plainName(cell.slice(0, 41))
    .replace(/\([^()]*\)|(?<=\p{L}) ?\/.*/gu, '')
    .replace(/\P{L}+/gu, ' ')
    .trim();

const patternOf = (name: string): Role | undefined => PATTERNS.find(([, pattern]) => pattern.test(name))?.[0];

/** What a column's name says that it holds. A language may stand before it, as in "French word". */
export function roleOf(cell: string): Role | undefined {
  if (cell.length > 40 || SECTION.test(cell)) return undefined;
  const name = plain(cell);
  const [first = '', ...rest] = name.split(' ');
  return (
    patternOf(name) ??
    ((languageNamed(name) ? 'language' : languageNamed(first) && patternOf(rest.join(' '))) as Role | undefined)
  );
}

/** The language with keys that a column's name starts with. */
export const languageOf = (cell = ''): string | undefined =>
  LANGUAGES.find((each) => cell && each === languageNamed(plain(cell).split(' ')[0]!));

/** Whether a label such as "Word:" names a part of an entry. Unlike `roleOf`, it knows no languages. */
export const labelOf = (text: string): Role | undefined => (SECTION.test(text) ? undefined : patternOf(plain(text)));

/** True only when the cells can hardly be a word and its clue. A blank to fill in is no name. */
export function isHeader(cells: string[]): boolean {
  const names = cells.length > 200 ? [] : cells.filter((cell) => /[\p{L}#]/u.test(cell) && !cell.includes('___'));
  const roles = names.length > 1 ? names.map(roleOf) : [];
  const has = (...wanted: Role[]): boolean => wanted.some((role) => roles.includes(role));
  if ((has('word') && has('clue', 'category')) || weeksIn(cells).length > 0) return true;
  // "word, mot" and "English, anglais" are entries.
  const meanings = names.map((name, at) => (roles[at] === 'language' ? languageNamed(plain(name)) : roles[at]));
  return (
    roles.every(Boolean) &&
    has('word', 'answer', 'name', 'language') &&
    (new Set(meanings).size > 1 || (has('word') && names.every(isCapitalised)))
  );
}

/** Headers are looked for this far down, under any title rows. */
export const HEADER_DEPTH = 20;

/** A heading that may stand anywhere in a list. Among entries with clues, any sign marks one, unless it is their bullet. */
export function isHeading(row: Row, areClued = false, areMarked = false): boolean {
  const text = row.text.trim();
  if (text.startsWith('"')) return false;
  if (/^(?:#(?![\d\t,;])|\/\/|\[[^[\]]+\][\s,;]*$|(?:name|date)\W*__)/i.test(text)) return true;
  const [first = '', ...rest] = filled(row);
  if (rest.length > 0)
    return row.typed ? !row.run && !isMarked(row) && SECTION.test(first) : weeksIn(row.cells).length > 0;
  if (isMarked(row)) return areClued && !areMarked && !/^\(?\w/.test(text);
  return (
    text.endsWith(':') || SECTION.test(first) || (areClued ? /^(?![¿¡'.])[\p{Sm}\p{Po}_]/u : /^[%=~§]+ /).test(text)
  );
}

/** How many rows at the top of a list without a header are titles. */
function countTitles(rows: Row[]): number {
  const top = rows.slice(0, Math.min(5, rows.length - 1));
  const found = top.findIndex((row, at) => {
    if (isHeading(row) || row.doubt) return false;
    if (isMarked(row) || (row.text.startsWith('"') && row.typed)) return true;
    const cells = filled(row);
    const [first = ''] = cells;
    const below = rows.slice(at + 1, at + 100);
    if (cells.length > 1 && hasWeekColumn([row, ...below], 0)) return true;
    const short = cells.length < 3 && wordCount(cells.join(' ')) < 7;
    if (isTitleText(first) || (short && SECTION.test(row.text)) || FORM_FIELD.test(row.text.slice(0, 80))) return false;
    if (row.above === 'rule') return false;
    if (below.length > 1 && share(below.slice(-3), isMarked) > 0.6 && share(below, isMarked) > 0.6) return false;
    if (cells.length > 1) return true;
    const setApart = row.above && below.length > 1 && !below[0]!.above;
    const lacksClue = below.length > 1 && share(below, (other) => filled(other).length > 1) > 0.7;
    if (lacksClue && isCapitalised(first) && !below.some(({ cells }) => isCapitalised(cells[0]!))) return false;
    return !(isCapitalised(first) && wordCount(first) > (setApart ? 1 : lacksClue ? 2 : Infinity));
  });
  return found < 0 ? top.length : found;
}

/** Short names of which one is known, or any names above a Markdown rule. It could be an entry too. */
function mayBeHeader({ cells, above, text }: Row, next: Row, separator: string): boolean {
  if (above === 'rule' && text.includes('|')) return true;
  const names = cells.filter(hasLetters);
  const [first = '', isLikeNext] = [names[0], isCapitalised(next.cells.find(hasLetters) ?? '')];
  // "word", "term" and "spelling" are words too.
  if (names.length === 1)
    return (
      text[0] !== '#' &&
      labelOf(first) === 'word' &&
      (/s$| |^W[Oo]/.test(first.trim()) || (isCapitalised(first) && !isLikeNext))
    );
  if (separator === 'any' || names.length > 200 || names.some((name) => wordCount(name) > 2 || /\d/.test(name)))
    return false;
  const roles = names.map(roleOf);
  if (roles.includes('language'))
    return names.every(isCapitalised) && !next.cells.slice(0, 200).some((cell) => roleOf(cell) === 'language');
  return roles.includes('clue') || (roles.includes('word') && (isCapitalised(first) || names.length > 2));
}

/** The sentences that stand among entries which are numbered, have clues or lie close together. */
function proseIn(rows: Row[], areMarked: boolean, areClued: boolean): Row[] {
  const areClose = share(rows, ({ above }) => above) < 0.7;
  const prose = rows.filter((row, at) => {
    const { text, cells, run, above } = row;
    if (!/^[*_]{0,2}\p{Lu}/u.test(text) || (filled(row).length > 1 && !(run && wordCount(cells[0]!) > 2))) return false;
    const isSentence = wordCount(text) > (/[.!][\s,;]*$/.test(text.slice(-20)) ? 2 : 4);
    return areMarked
      ? wordCount(text) > 1
      : isSentence && (areClued || (areClose && (rows[at - 1]?.above || (above && at < rows.length - 1))));
  });
  return prose.length < rows.length / 2 ? prose : [];
}

export const asTitle = (cells: string[]): Note => ({ code: 'title', text: cells.join(', ') });

/** Where the header is, or else the first entry. `hasHeader` is what the list's author says. */
function topOf(rows: Row[], separator: string, hasHeader?: boolean): [at: number, isHeader: boolean] {
  const top = countTitles(rows);
  if (hasHeader === false) return [top, false];
  const isLanguage = (row?: Row): unknown => row?.cells.slice(0, 2).every((cell) => roleOf(cell) === 'language');
  const sure = rows.slice(0, HEADER_DEPTH).findIndex((row, at) => {
    // Weeks may stand over a header of their own.
    if (weeksIn(row.cells).length > 0) return !!rows[at + 1] && !isHeader(rows[at + 1]!.cells);
    return isHeader(row.cells) && !(isLanguage(row) && (isLanguage(rows[at + 1]) || at > top + 1));
  });
  const likely = [top - 1, top].find(
    (at) => rows[at] && rows[at + 1] && mayBeHeader(rows[at], rows[at + 1]!, separator),
  );
  return sure >= 0 ? [sure, true] : [likely ?? top, likely !== undefined || !!hasHeader];
}

/** Takes out a list's header, and marks its titles, notes and the headings that name what is under them. */
export function divide(all: Row[], separator: string, hasHeader?: boolean): { header?: Row; rows: Row[] } {
  const [top, isHeaded] = topOf(all, separator, hasHeader);
  const header = isHeaded ? all[top] : undefined;
  const isWeek = ({ text, cells }: Row): boolean => SECTION.test(text) || weeksIn(cells).length > 0;
  // In Markdown, a further block of rows has a header of its own.
  const isRepeat = (row: Row): boolean =>
    row.above === 'rule' && header?.above === 'rule' && row.text.includes('|') && !isWeek(row);
  const rows = all.filter((row, at) => at < top || (row.text !== header?.text && !isRepeat(row)));
  const body = rows.slice(top).filter((row) => !isHeading(row));
  const [areMarked, clued] = [share(body, isMarked) > 0.6, share(body, (row) => filled(row).length > 1)];
  const headings = rows.filter((row) => isHeading(row, clued >= 0.5, areMarked));
  const titles = new Set([...rows.slice(0, top), ...headings, ...proseIn(body, areMarked, clued > 0.6)]);
  // Where there are weeks, other headings are within them.
  const naming = new Set(
    [header ?? [], headings].flat().filter(isWeek).length > 1 ? headings.filter(isWeek) : headings,
  );
  for (const row of titles)
    Object.assign(row, { doubt: asTitle(filled(row)), isHeading: naming.has(row) && !/__/.test(row.text) });
  return { header, rows };
}
