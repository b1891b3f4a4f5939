import { HEADER_DEPTH, isHeader, isTitleText } from './headings.js';
import type { Note } from './notes.js';
import { MAX_COLUMNS } from './reading.js';
import { isBlank, limitCount, NEARLY_ALL, rowsOf, share, unmarked, type Row } from './row.js';
import { commonSign, cut, itemsOf, typedRow } from './typed.js';

/** What a file says about itself. `ignored` are Anki's own columns. */
type Settings = { notices: Note[]; ignored: number[]; separator?: string; html?: boolean };

const SEPARATORS: Record<string, string> = { tab: '\t', semicolon: ';', pipe: '|', comma: ',' };
const SETTING = /^"?(sep)=(.)"?[,;\t]*$|^#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)/i;

/** Reads and empties Excel's `sep=` line, the lines above an Anki export, and Markdown's front matter. */
export function settingsOf(lines: string[]): Settings {
  const settings: Settings = { notices: [], ignored: [] };
  limitCount(lines.filter((text) => !isBlank(text)).length, 100_000);
  const end = /^(?:---|\+\+\+) *\n[\w-]+ ?[:=]/.test(lines.slice(0, 2).join('\n')) ? lines.indexOf(lines[0]!, 1) : -1;
  if (end > 0 && !lines.slice(end).every(isBlank) && lines.fill('', 0, end))
    settings.notices.push({ code: 'frontMatter', line: end + 1 });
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

/** Signs between two words that no typed list uses, and that are not part of a word or its phonetics. */
const OWN_SIGN =
  /(?<=[\p{L}\p{M}\d).?!] ?)(?![&_][^&_]|\/\d|\/[^/ ][^/]*\/(?!\S))[#@~*%$^&+_\\/<>§¦]{1,20}(?= ?[\p{L}\p{N}("])/u;

/** Tells delimited text, which has one separator and CSV quoting, from a typed list. */
export function proposeSeparator(all: string[]): string {
  if (isMarkdown(all)) return '|';
  const lines = all.filter((text) => !isBlank(text)).slice(0, 200);
  const candidates = Object.values(SEPARATORS);
  for (const text of lines.slice(0, HEADER_DEPTH)) {
    const found = candidates.find((separator) => isHeader(text.split(separator, 201)));
    if (found) return found;
  }
  const untitled = lines.filter((text) => !isTitleText(cut(text)[0]) && !/^(?:[#%=~]|\/\/)/.test(text));
  // Where every line seems a title, the first column names the weeks. A word alone may have empty cells after it.
  const body = (untitled.length > 0 ? untitled : lines).map((text) =>
    unmarked(cut(text.trim())[1] ? itemsOf(text.trim())[0]! : text.trimStart()).slice(0, 1000),
  );
  const fits = (separator: string, text: string): unknown => {
    if ('\t|'.includes(separator)) return text.includes(separator);
    // People type a space after a comma, and spreadsheets do not.
    const [, first, rest] = cut(text.replace(/^\d+([,;])(?=\S)/, 'n$1'));
    return first === separator && /^(?:\S| "|$)/.test(rest) && (rest || separator === ';');
  };
  // One line is more likely a row of words than a row of columns.
  if (body.length < 2) return 'any';
  const [own = ''] = OWN_SIGN.exec(body.at(-1)!) ?? OWN_SIGN.exec(body[1]!) ?? [];
  const onEvery = commonSign(body) ? 'any' : own && share(body, (text) => text.includes(own)) >= NEARLY_ALL && own;
  const inShare = (least: number, some = candidates): string | undefined =>
    some.find((each) => share(body, (text) => fits(each, text)) >= least);
  return inShare(1) ?? inShare(0.5, ['\t', '|']) ?? (onEvery || inShare(0.5)) ?? 'any';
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
export async function delimitedRows(lines: string[], separator: string, html = false): Promise<Row[]> {
  // No line holds a line break, so with that for a separator each is one cell.
  const delimiter = separator === 'none' ? '\v' : separator;
  const escaped = delimiter.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const isAmongText = delimiter === '|' && isMarkdown(lines);
  const papa = lines.some((text) => /["“]/.test(text)) ? (await import('papaparse')).default : undefined;
  // Papa Parse takes a quote for an ordinary character after a space, or once a word processor has curled it.
  // Between bars they stay curled, since the editor writes clues so: that group can never match.
  const curled = delimiter === '|' ? '((?!))' : `“([^“”"]*)”(?=${escaped}|$)`;
  const quoted = RegExp(`(^|${escaped}) *(?:"([^"]*(?:""[^"]*)*)"|${curled})`, 'g');
  const parse = (text: string): { cells: string[]; error?: string } => {
    const { data, errors } = papa!.parse<string[]>(text.replace(quoted, '$1"$2$3"'), {
      delimiter,
      newline: '\n',
      preview: 1,
    });
    return { cells: data[0] ?? [], error: errors[0]?.code };
  };
  const cutUp = ({ line, text }: Row): Partial<Row> => {
    if (isAmongText && !text.includes('|')) return { doubt: { code: 'outsideTable', text } };
    // Markdown escapes with backslashes, and its quotes are only quotes.
    const [before, ...cells] = delimiter === '|' ? text.split(/(?<!\\)\|/) : [text];
    if (!before!.trim()) return { cells: cells.map((cell) => cell.replaceAll('\\|', '|')) };
    if (separator !== 'none' && isStray(text, delimiter) && text[0] !== '"') return typedRow(line, text);
    if (!/["“]/.test(text) || delimiter.includes('"')) return {};
    const alone = parse(text.trimEnd());
    const isOpen = alone.error === 'MissingQuotes';
    const parsed = isOpen ? parse(lines.slice(line - 1, line + MAX_CELL_LINES - 1).join('\n')) : alone;
    return !parsed.error ? parsed : isOpen ? { doubt: { code: 'openQuote' } } : {};
  };
  let next = 0;
  return rowsOf(lines).flatMap((whole) => {
    if (whole.line < next) return [];
    const row = Object.assign(whole, { cells: whole.text.split(delimiter) }, cutUp(whole));
    // The cells past the last column are only reported, and a million of them would slow every later step.
    if (row.cells.length > MAX_COLUMNS) row.cells.push(row.cells.splice(MAX_COLUMNS).join(''));
    next = row.line + row.cells.join('').split('\n').length;
    return html ? { ...row, cells: row.cells.map(withoutHtml) } : row;
  });
}

/** The rows of a list that has each clue on the line after its word. A title, or a line that is set apart, has none. */
export function pairedRows(rows: Row[], hasHeader = false): Row[] {
  const areClose = share(rows, ({ above }) => above) < 0.9;
  let word: Row | undefined;
  return rows.filter((row, at) => {
    if (word) word.cells = [word.text.replace(/: ?$/, ''), row.text];
    const isClue = !!word;
    const isAlone = (at === 0 && hasHeader) || (areClose && row.above) || isTitleText(row.text) || row.text[0] === '#';
    word = isClue || isAlone ? undefined : row;
    return !isClue;
  });
}
