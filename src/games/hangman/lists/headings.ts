import { isCapitalised, MARKER, share, wordCount, type Row } from './row.js';

/** Column names in lower case without accents, in the order in which they are tried. A plural s is allowed. */
const NAMES = {
  word:
    'word|term|spelling|vocab|vocabulary|phrase|mot|terme|vocabulaire|wort|worter|begriff|vokabeln?|palabra|termino|' +
    'parol[ae]|termine|palavra|termo|woord|woorden|ord|sana|słow[oa]|slovo|kelime|слов[оа]|λεξη|λεξεις',
  clue:
    'clue|hint|definition|def|meaning|description|translation|indice|sens|traduction|hinweise?|tipp?|bedeutung|' +
    'erklarung|beschreibung|ubersetzung|pista|definicion|significado|traduccion|indizio|definizione|significato|dica|' +
    'definicao|aanwijzing|betekenis|omschrijving|ledtrad|vihje|podpowiedz|definicja|ipucu|подсказка|підказка|' +
    'значение|определение|перевод|ορισμος|στοιχειο|υποδειξη',
  category: 'categor(?:y|ie|ia)|kategori[ea]?|topic|theme|subject|group|th?ema|категория|тема|κατηγορια',
  // These give way to the names above when a table has both.
  answer: 'answer|solution|front|entry|reponse|antwort|losung|respuesta',
  question: 'question|prompt|back|frage|pregunta',
  language: 'english|french|german|spanish|italian|latin|anglais|francais|englisch|deutsch|ingles|espanol',
  other:
    '|n[or]?|num|number|numero|nummer|id|index|item|row|level|difficulty|week|date|note|comment|tag|example|sentence|' +
    'example sentence|score|point|length|letter|type|class|part of speech|unnamed',
};

export type Role = keyof typeof NAMES;

const PATTERNS = Object.entries(NAMES).map(
  ([role, names]) =>
    [
      role as Role,
      RegExp(`^(?:(?:the|spelling|key|target|new|vocab|vocabulary|word) ?)?(?:${names})s?(?: ?list| text| name)?$`),
    ] as const,
);

const SECTION =
  /(?<!\p{L})(week|wk|unit|lesson|list|set|group|year|grade|term|chapter|page|semaine|woche|lektion|semana) ?#?\d/iu;
const TITLE = /\b(spelling|vocab|vocabulary|word) ?(list|words|test)|\bspellings\b|\S words\b/i;
const FORM_FIELD = /^(name|class) ?: ?\S+ ?\S*$|^date ?:.*\d/i;

export const isTitleText = (text: string): boolean => SECTION.test(text) || TITLE.test(text);

export function roleOf(cell: string): Role | undefined {
  if (cell.length > 40 || SECTION.test(cell)) return undefined;
  const name = cell
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}|\(.*\)|(?<=\p{L}) ?\/.*/gu, '')
    .replace(/\P{L}+/gu, ' ')
    .trim();
  return PATTERNS.find(([, pattern]) => pattern.test(name))?.[0];
}

/** True only when the cells can hardly be a word and its clue. */
export function isHeader(cells: string[]): boolean {
  if (cells.length > 200) return false;
  const roles = cells.filter((cell) => /[\p{L}#]/u.test(cell)).map(roleOf);
  const has = (...wanted: Role[]): boolean => wanted.some((role) => roles.includes(role));
  if (has('word') && has('clue', 'category')) return true;
  return roles.length > 1 && roles.every(Boolean) && has('word', 'answer', 'language');
}

/** Headers are looked for this far down, under any title rows. */
export const HEADER_DEPTH = 20;

const filled = ({ cells }: Row): string[] => cells.filter((cell) => cell.trim());

/** A heading that may stand anywhere in a list. */
export function isHeading(row: Row): boolean {
  const text = row.text.trim();
  if (/^(#(?!\d|[\t,;])|\/\/)|^(name|date)\W*__/i.test(text)) return true;
  const [first = '', ...rest] = filled(row);
  return rest.length === 0 && !MARKER.test(text) && (text.endsWith(':') || SECTION.test(first));
}

/** How many rows at the top of a list without a header are titles. */
export function countTitles(rows: Row[]): number {
  const isMarked = ({ text }: Row): boolean => MARKER.test(text.trim());
  const top = rows.slice(0, Math.min(5, rows.length - 1));
  const found = top.findIndex((row, at) => {
    if (isHeading(row)) return false;
    if (isMarked(row)) return true;
    const cells = filled(row);
    const [first = ''] = cells;
    const below = rows.slice(at + 1, at + 100);
    const short = cells.length < 3 && wordCount(cells.join(' ')) < 7;
    if (isTitleText(first) || (short && SECTION.test(row.text)) || FORM_FIELD.test(row.text.slice(0, 80))) return false;
    if (row.above === 'rule') return false;
    if (below.length > 1 && share(below.slice(-3), isMarked) > 0.6 && share(below, isMarked) > 0.6) return false;
    if (cells.length > 1) return true;
    if (roleOf(first) === 'word') return false;
    const setApart = row.above && below.length > 1 && !below[0]!.above;
    const lacksClue = below.length > 1 && share(below, (other) => filled(other).length > 1) > 0.7;
    if (lacksClue && isCapitalised(first) && !below.some(({ cells }) => isCapitalised(cells[0]!))) return false;
    return !(isCapitalised(first) && wordCount(first) > (setApart ? 1 : lacksClue ? 2 : Infinity));
  });
  return found < 0 ? top.length : found;
}
