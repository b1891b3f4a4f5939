import { isTitleText, labelOf } from './headings.js';
import { limitCount, MARKER, NEARLY_ALL, share, unmarked, wordCount, type Row } from './row.js';

/** What may stand between a word and its clue. The hyphen of low-level and the comma of 10,000 do not. */
const SIGNS = [/\t/, / ?(?:[-=]{1,3}>|→|={1,20})/, / ?\|/, / ?(?:—|-{2,20})| [-–−](?= )/, /:{1,20}(?!\d)|(?<!\d):|：/];
const SPACERS = [/ \/ /, / ?(?<!\.)\.{4,}/, / {3}(?![-–—=:|])/];
/** Phrases and endings such as `, -n` have these too, so they never beat another sign. */
const WEAK = / [-–−]|[-–−](?= )|–(?=\S{1,30} )|,(?!\d)|(?<!\d),|[;，、،；]/;

const anyOf = (signs: RegExp[]): RegExp => RegExp(signs.map(({ source }) => source).join('|'));
const SEPARATOR = anyOf([...SIGNS, ...SPACERS, WEAK]);

/** The signs that are on every line which has any. One that is on nearly every line beats only the weak ones. */
export function commonSign(all: string[]): RegExp | undefined {
  const lines = all.slice(0, 200).filter((text) => cut(unmarked(text))[2] && !isTitleText(cut(text)[0]));
  const strong = [...SIGNS, ...SPACERS];
  const shares = strong.map((sign) => share(lines, (text) => sign.test(unmarked(text))));
  if (Math.max(...shares) < NEARLY_ALL) return undefined;
  return anyOf(shares.includes(1) ? strong.filter((_, at) => shares[at] === 1) : strong);
}

const BETWEEN_WORDS = /[,;|\t，、،；]| {3}| \/ /;

const QUOTED = /^(?:"[^"]*(?:""[^"]*)*"|[“„«][^“”»]*[”“»]|‘[^‘’]*’|'[^']*')(?!\p{L})/u;
const BRACKETED = /^\([^()]*\)|^[\p{L} ]+(?:\([^()]*\)(?: \/[^/ ][^/]*\/)?|(?<= )\/[^/ ][^/]*\/)/u;

export function unquoted(cell: string): string {
  const text = cell.trim();
  return QUOTED.exec(text)?.[0] === text ? text.slice(1, -1).replaceAll('""', '"') : text;
}

/** Cuts at the list's own sign or else the first separator, outside quotes, brackets and phonetics. */
export function cut(text: string, sign?: RegExp): [word: string, separator: string, rest: string] {
  const from = (QUOTED.exec(text) ?? BRACKETED.exec(text))?.[0].length ?? 0;
  const found = sign?.exec(text.slice(from)) ?? SEPARATOR.exec(text.slice(from));
  if (!found) return [text, '', ''];
  const at = from + found.index;
  return [text.slice(0, at), found[0], text.slice(at + found[0].length)];
}

export function typedRow(line: number, text: string, sign?: RegExp): Row {
  const item = unmarked(text.trim());
  const [head, separator, rest] = cut(item, sign);
  const [, aside] = (rest && /^\(([^()]+)\) (?=[^()]+$)/.exec(head)) || /^[^()]+ \(([^()]+)\) *$/.exec(head) || [];
  const clue = unquoted(separator.trim() ? rest : rest.replace(/^\s*[-–—:=]\s/, ''));
  const cells = aside ? [head.replace(`(${aside})`, ''), clue ? `(${aside}) ${clue}` : aside] : [head, clue];
  const row: Row = { line, text, typed: true, cells: cells.with(0, unquoted(cells[0]!)) };
  if (!BETWEEN_WORDS.test(separator)) return row;
  const parts = item.replace(/, (and|or) (?=[^,]*$)/, ',').split(BETWEEN_WORDS);
  limitCount(parts.length);
  // The full stop that ends the line is no part of its last word.
  parts.push(parts.pop()!.replace(/^([^.]+)\.$/, '$1'));
  return { ...row, run: parts.map(unquoted).filter(Boolean) };
}

/** The items of a line that holds several numbered or bulleted ones, or a title and then its words. */
export function itemsOf(text: string): string[] {
  const numbered = /^\(?\d+[.)]/.test(text) ? text.split(/[,;]?\s(?=\(?\d{1,5}[.)] ?\p{L})/u) : [];
  const numbers = numbered.map((item) => parseInt(item.replace('(', '')));
  const step = numbers[1]! - numbers[0]!;
  if (step > 0 && numbers.every((number, at) => number === numbers[0]! + at * step)) return numbered;
  if (text.includes(' • ') && !cut(text)[1]) return text.split(' • ').map((item) => `• ${item}`);
  const [, title, words] = /^([^:\t]{1,60})[:\t]([^,;\t]*[,;][^\t]*)$/.exec(text.slice(0, 400)) ?? [];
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
  return (text) => {
    // A year before a dash is a word. Quotes keep it so.
    const [year] = /^\d{1,5}(?= ?[-–—:] \D)/.exec(text) ?? [];
    if (year && !isNumbering(Number(year))) return `"${year}"${text.slice(year.length)}`;
    const numbered = counted ? text.replace(/^(\d+)[ -](?=\p{L})/u, '$1. ') : text;
    return loose ? numbered.replace(loose, ' - ') : numbered;
  };
}

/** The rows of a list that was typed rather than saved by a spreadsheet: each line may have its own separator. */
export function typedRows(rows: Row[]): Row[] {
  const used = rows.map(({ text }) => text.trim());
  const [regular, sign] = [habitsOf(used), commonSign(used)];
  const only = used.slice(0, -1).every(isTitleText) ? used.at(-1) : undefined;
  return rows.flatMap(({ line, above }, at) => {
    const text = regular(used[at]!);
    const items = text === only && itemsOf(text).length === 1 ? itemsOfOnlyLine(text) : itemsOf(text);
    limitCount(items.length);
    return items.map((item, at) => Object.assign(typedRow(line, item, sign), at === items.length - 1 && { above }));
  });
}
