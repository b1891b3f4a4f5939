import { excerpt } from './collect.js';
import { HEADER_DEPTH, isHeader, isTitleText } from './headings.js';
import { isBlank, limitCount, share, unmarked, whatFollows, type Row } from './row.js';
import { cut, itemsOf, typedRow } from './typed.js';

/** What a file says about itself, in Excel's `sep=` line or the lines above an Anki export. */
export interface Settings {
  /** Those lines are empty here. */
  lines: string[];
  separator?: string;
  /** Anki's own columns, counted from 0. */
  ignored: number[];
  html?: boolean;
}

const SEPARATORS: Record<string, string> = { tab: '\t', semicolon: ';', pipe: '|', comma: ',' };
const SETTING = /^"?(sep)=(.)"?[,;\t]*$|^#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)/i;

export function settingsOf(lines: string[]): Settings {
  const settings: Settings = { lines, ignored: [] };
  limitCount(lines.filter((text) => !isBlank(text)).length, 100_000);
  for (const [at, text] of lines.entries()) {
    if (isBlank(text)) continue;
    const [, sep, character, name = sep, value = character!] = SETTING.exec(text) ?? [];
    if (!name) break;
    lines[at] = name === 'columns' && isHeader(value.split(/[\t;|,]/)) ? value : '';
    if (/^sep/i.test(name)) settings.separator = SEPARATORS[value.trim().toLowerCase()] ?? /^[^\w"]$/.exec(value)?.[0];
    if (name === 'html') settings.html = value.trim() === 'true';
    if (name.endsWith(' column')) settings.ignored.push(parseInt(value) - 1);
  }
  return settings;
}

const isMarkdown = (lines: string[]): boolean =>
  lines.some((text) => /^[\s|:-]+$/.test(text) && text.includes('|') && text.includes('--'));

/** Tells delimited text, which has one separator and CSV quoting, from a typed list. */
export function proposeSeparator(all: string[]): string {
  if (isMarkdown(all)) return '|';
  const lines = all.filter((text) => !isBlank(text)).slice(0, 200);
  const candidates = Object.values(SEPARATORS);
  for (const text of lines.slice(0, HEADER_DEPTH)) {
    const found = candidates.find((separator) => isHeader(text.split(separator, 201)));
    if (found) return found;
  }
  const body = lines.filter((text) => !isTitleText(cut(text)[0])).map((text) => unmarked(itemsOf(text.trim())[0]!));
  const fits = (separator: string, text: string): unknown => {
    if ('\t|'.includes(separator)) return text.includes(separator);
    // People type a space after a comma, and spreadsheets do not.
    const [, first, rest] = cut(text.replace(/^\d+([,;])(?=\S)/, 'n$1'));
    return first === separator && /^(?:\S| "|$)/.test(rest) && (rest || separator === ';');
  };
  // One line is more likely a row of words than a row of columns.
  return (
    candidates.find((separator) => body.length > 1 && share(body, (text) => fits(separator, text)) >= 0.5) ?? 'any'
  );
}

/** A line with a separator of its own may stray into delimited text. */
function isStray(text: string, separator: string): boolean {
  const isCut = text.split(separator).some((cell, at) => at > 0 && !(',;'.includes(separator) && cell[0] === ' '));
  return !isCut && ![separator, ''].includes(cut(unmarked(text.trim()))[1]);
}

/** A quote that is still open after this many lines is a slip, not a long cell. */
const MAX_CELL_LINES = 20;

const ENTITIES: Record<string, string> = { nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function withoutHtml(cell: string): string {
  return cell
    .replace(/<\/?(br|div|p|li)\b[^<>]*>|\[sound:[^[\]]*\]/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/&(#x?)?(\w{1,6});/g, (entity, numeric: string | undefined, name: string) => {
      const code = parseInt(name, numeric === '#' ? 10 : 16);
      return numeric ? (code <= 0x10ffff ? String.fromCodePoint(code) : entity) : (ENTITIES[name] ?? entity);
    });
}

/** Parses row by row, so that each knows its line and a stray quote spoils no other. */
export async function delimitedRows({ lines: typed, html }: Settings, separator: string): Promise<Row[]> {
  // No line holds a line break, so with that for a separator each is one cell.
  const delimiter = separator === 'none' ? '\v' : separator;
  const escaped = delimiter.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const isAmongText = delimiter === '|' && isMarkdown(typed);
  // A word processor curls the quotes around cells.
  const curled = RegExp(`(^|${escaped}) ?“([^“”]*)”(?=${escaped}|$)`, 'g');
  const lines = typed.map((text) =>
    delimiter === '|' || !text.includes('“') || text.includes('"') ? text : text.replace(curled, '$1"$2"'),
  );
  const papa = lines.some((text) => text.includes('"')) ? (await import('papaparse')).default : undefined;
  // Papa Parse takes a quote after a space for an ordinary character.
  const padded = RegExp(`(^|${escaped}) *("[^"]*(?:""[^"]*)*")`, 'g');
  const parse = (text: string): { cells: string[]; error?: string } => {
    const { data, errors } = papa!.parse<string[]>(text.replace(padded, '$1$2'), {
      delimiter,
      newline: '\n',
      preview: 1,
    });
    return { cells: data[0] ?? [], error: errors[0]?.code };
  };

  const rows: Row[] = [];
  for (let at = 0; at < lines.length; at++) {
    const text = lines[at]!;
    if (isBlank(text)) continue;
    const row: Row = { line: at + 1, text, cells: text.split(delimiter) };
    if (isAmongText && !text.includes('|')) row.fault = `${excerpt(text)} is outside the table.`;
    else if (delimiter === '|' && text.trim().startsWith('|')) {
      // Markdown escapes with backslashes, and its quotes are only quotes.
      row.cells = text
        .split(/(?<!\\)\|/)
        .slice(1)
        .map((cell) => cell.replaceAll('\\|', '|'));
    } else if (separator !== 'none' && isStray(text, delimiter) && text[0] !== '"')
      Object.assign(row, typedRow(at + 1, text));
    else if (text.includes('"') && !delimiter.includes('"')) {
      let parsed = parse(text.trimEnd());
      const open = parsed.error === 'MissingQuotes';
      if (open) parsed = parse(lines.slice(at, at + MAX_CELL_LINES).join('\n'));
      if (!parsed.error) {
        row.cells = parsed.cells;
        at += parsed.cells.join('').split('\n').length - 1;
      } else if (open) row.fault = 'A quotation mark is opened here and never closed.';
    }
    if (html) row.cells = row.cells.map(withoutHtml);
    row.above = whatFollows(lines[at + 1]);
    limitCount(rows.push(row));
  }
  return rows;
}
