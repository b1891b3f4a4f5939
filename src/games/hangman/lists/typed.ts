import { isTitleText, labelOf } from './headings.js';
import { isBlank, limitCount, MARKER, share, unmarked, whatFollows, wordCount, type Row } from './row.js';

/** What may stand between a word and its clue. The hyphen of low-level and the comma of 10,000 do not. */
const SEPARATOR =
  /\t| ?(?:[-=]>|→|=|\||—|--+)| [-–−]|[-–−](?= )|–(?=\S{1,30} )|[:,](?!\d)|(?<!\d)[:,]|;| \/ |[，、،；：]| ?\.{4,}| {3}(?![-–—=:|])/;

const BETWEEN_WORDS = /[,;|\t，、،；]| {3}| \/ /;

const QUOTED = /^(?:"[^"]*(?:""[^"]*)*"|[“„«][^“”»]*[”“»]|‘[^‘’]*’|'[^']*')(?!\p{L})/u;

export function unquoted(cell: string): string {
  const text = cell.trim();
  return QUOTED.exec(text)?.[0] === text ? text.slice(1, -1).replaceAll('""', '"') : text;
}

/** Cuts at the first separator outside quotes, brackets and phonetics. */
export function cut(text: string): [word: string, separator: string, rest: string] {
  const from =
    (QUOTED.exec(text) ?? /^[\p{L} ]+(?:\([^()]*\)(?: \/[^/ ][^/]*\/)?|(?<= )\/[^/ ][^/]*\/)/u.exec(text))?.[0]
      .length ?? 0;
  const found = SEPARATOR.exec(text.slice(from));
  if (!found) return [text, '', ''];
  const at = from + found.index;
  return [text.slice(0, at), found[0], text.slice(at + found[0].length)];
}

export function typedRow(line: number, text: string): Row {
  const item = unmarked(text.trim());
  const [head, separator, rest] = cut(item);
  const [, word = head, aside] = /^([^()]+) \(([^()]+)\)$/.exec(head.trim()) ?? [];
  const clue = unquoted(separator.trim() ? rest : rest.replace(/^\s*[-–—:=]\s/, ''));
  const row: Row = {
    line,
    text,
    typed: true,
    cells: [unquoted(word), aside && clue ? `(${aside}) ${clue}` : (aside ?? clue)],
  };
  if (BETWEEN_WORDS.test(separator)) {
    const parts = item.replace(/, (and|or) (?=[^,]*$)/, ',').split(BETWEEN_WORDS);
    limitCount(parts.length);
    // The full stop that ends the line is no part of its last word.
    parts.push(parts.pop()!.replace(/^([^.]+)\.$/, '$1'));
    row.run = parts.map(unquoted).filter(Boolean);
  }
  return row;
}

/** The items of a line that holds several numbered or bulleted ones, or a title and then its words. */
export function itemsOf(text: string): string[] {
  const numbered = /^\(?\d+[.)]/.test(text) ? text.split(/[,;]?\s(?=\(?\d{1,5}[.)] ?\p{L})/u) : [];
  const numbers = numbered.map((item) => parseInt(item.replace('(', '')));
  const step = numbers[1]! - numbers[0]!;
  if (step > 0 && numbers.every((number, at) => number === numbers[0]! + at * step)) return numbered;
  if (text.includes(' • ') && !cut(text)[1]) return text.split(' • ').map((item) => `• ${item}`);
  const [, title, words] = /^([^:]{1,60}):([^,;]*[,;].*)$/.exec(text.slice(0, 400)) ?? [];
  const titled = words && !cut(title!)[1] && (isTitleText(title!) || (/s$/.test(title!) && labelOf(title!) === 'word'));
  return titled ? [`${title}:`, text.slice(title!.length + 1)] : [text];
}

/** A list on a single line may be cards with semicolons between them, or words with only spaces. */
function itemsOfOnlyLine(text: string): string[] {
  for (const between of [';', ',']) {
    const cards = text.split(between).filter((card) => card.trim());
    const inner = new Set(cards.map((card) => cut(unmarked(card.trim()))[1]));
    if (cards.length > 1 && inner.size === 1 && !inner.has('') && !(between === ',' && inner.has(';'))) return cards;
  }
  const spaced = !/[^\p{L}\p{M}\d '’-]/u.test(text) && !cut(text)[1] && !MARKER.test(text) && wordCount(text) > 3;
  const phrase = text.length <= 60 && /\b(a|an|the|and|of|in|on|to|is|you)\b/i.test(text);
  return spaced && !phrase ? text.split(/ +/) : [text];
}

/** A bare number, hyphen or double space is part of a word, as in "7 seas", unless the whole list is written so. */
function habitsOf(lines: string[]): (text: string) => string {
  const counts = lines.flatMap((text) => /^(\d+)[ -]\p{L}/u.exec(text)?.[1] ?? []).map(Number);
  const counted = counts.length > Math.max(1, lines.length / 2) && counts.every((count, at) => count === at + 1);
  const loose = [/(?<=\p{L})-(?=\p{L}+ )/u, /(?<=\p{L}) {2}(?=\p{L})/u].find(
    (separator) =>
      lines.length > 1 &&
      lines.every((text) => separator.test(cut(unmarked(text))[0])) &&
      lines.some((text) => wordCount(text.slice(text.search(separator) + 1)) > 3),
  );
  const numbers = new Set(lines.map((text) => parseInt(text)));
  const isNumbering = (n: number): boolean =>
    n <= lines.length || (n < 1000 && (numbers.has(n - 1) || numbers.has(n + 1)));
  const dashed = share(lines, (text) => / [-–—] /.test(text));
  const areDashed = dashed > 0 && dashed > share(lines, (text) => text.includes(',') && !/ [-–—] /.test(text));
  return (text) => {
    // A year before a dash is a word, and so is a phrase with commas. Quotes keep them whole.
    const [year] = /^\d{1,5}(?= ?[-–—:] \D)/.exec(text) ?? [];
    if (year && !isNumbering(Number(year))) return `"${year}"${text.slice(year.length)}`;
    const [phrase, rest] = areDashed ? unmarked(text).split(/ [-–—] (.*)/) : [];
    if (rest && cut(phrase!)[1] === ',' && !/["(:;\t]/.test(phrase!))
      return `${text.slice(0, text.indexOf(phrase!))}"${phrase}" - ${rest}`;
    const numbered = counted ? text.replace(/^(\d+)[ -](?=\p{L})/u, '$1. ') : text;
    return loose ? numbered.replace(loose, ' - ') : numbered;
  };
}

/** The rows of a list that was typed rather than saved by a spreadsheet: each line may have its own separator. */
export function typedRows(lines: string[]): Row[] {
  const used = lines.filter((text) => !isBlank(text)).map((text) => text.trim());
  const regular = habitsOf(used);
  const only = used.slice(0, -1).every(isTitleText) ? used.at(-1) : undefined;
  return lines.flatMap((raw, at) => {
    if (isBlank(raw)) return [];
    const text = regular(raw.trim());
    let items = itemsOf(text);
    if (text === only && items.length === 1) items = itemsOfOnlyLine(text);
    limitCount(items.length);
    const rows = items.map((item) => typedRow(at + 1, item));
    rows.at(-1)!.above = whatFollows(lines[at + 1]);
    return rows;
  });
}
