import type { Layout } from './layout.js';
import { isBlank, limitCount, whatFollows, type Row } from './row.js';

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
export async function tableRows({ lines: typed, delimiter = ',', ignored, html }: Layout): Promise<Row[]> {
  // A word processor curls the quotes around cells.
  const curled = RegExp(`(^|\\${delimiter}) ?“([^“”]*)”(?=\\${delimiter}|$)`, 'g');
  const lines = typed.map((text) => (delimiter === '|' || text.includes('"') ? text : text.replace(curled, '$1"$2"')));
  const papa = lines.some((text) => text.includes('"')) ? (await import('papaparse')).default : undefined;
  // Papa Parse takes a quote after a space for an ordinary character.
  const padded = RegExp(`(^|\\${delimiter}) *("[^"]*(?:""[^"]*)*")`, 'g');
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
    if (delimiter === '|' && text.trim().startsWith('|')) {
      // Markdown escapes with backslashes, and its quotes are only quotes.
      row.cells = text.split(/(?<!\\)\|/).map((cell) => cell.replaceAll('\\|', '|'));
    } else if (text.includes('"')) {
      let parsed = parse(text.trimEnd());
      const open = parsed.error === 'MissingQuotes';
      if (open) parsed = parse(lines.slice(at, at + MAX_CELL_LINES).join('\n'));
      if (!parsed.error) {
        row.cells = parsed.cells;
        at += parsed.cells.join('').split('\n').length - 1;
      } else if (open) row.fault = 'A quotation mark is opened here and never closed.';
    }
    if (ignored.length > 0) row.cells = row.cells.filter((_, column) => !ignored.includes(column));
    if (html) row.cells = row.cells.map(withoutHtml);
    row.above = whatFollows(lines[at + 1]);
    limitCount(rows.push(row));
  }
  return rows;
}
