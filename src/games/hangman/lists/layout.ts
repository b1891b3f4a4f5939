import { HEADER_DEPTH, isHeader, isTitleText } from './headings.js';
import { isBlank, limitCount, share, unmarked } from './row.js';
import { cut, itemsOf } from './typed.js';

export interface Layout {
  /** Lines that only describe the file are empty here. */
  lines: string[];
  /** Only a table has one. */
  delimiter?: string;
  /** Anki's own columns, counted from 0. */
  ignored: number[];
  html: boolean;
}

const DELIMITERS: Record<string, string> = { tab: '\t', semicolon: ';', pipe: '|', comma: ',' };

/** Excel's `sep=` line, or one of the lines above an Anki export. */
const SETTING = /^"?(sep)=(.)"?[,;\t]*$|^#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)/i;

function guessDelimiter(lines: string[]): string | undefined {
  const candidates = Object.values(DELIMITERS);
  for (const text of lines.slice(0, HEADER_DEPTH)) {
    const found = candidates.find((delimiter) => isHeader(text.split(delimiter, 201)));
    if (found) return found;
  }
  const body = lines
    .slice(0, 200)
    .filter((text) => !isTitleText(cut(text)[0]))
    .map((text) => unmarked(itemsOf(text.trim())[0]!));
  // One line is more likely a row of words than a table.
  if (body.length < 2) return undefined;
  return candidates.find((delimiter) => {
    const fitting = share(body, (text) => {
      if ('\t|'.includes(delimiter)) return text.includes(delimiter);
      // People type a space after a comma, and spreadsheets do not.
      const [, separator, rest] = cut(text.replace(/^\d+([,;])(?=\S)/, 'n$1'));
      return separator === delimiter && /^(\S| "|$)/.test(rest) && (rest || delimiter === ';');
    });
    return fitting >= 0.5;
  });
}

/** Tells a table, which has one delimiter and CSV quoting, from a typed list. */
export function layoutOf(source: string[]): Layout {
  const layout: Layout = { lines: [...source], ignored: [], html: false };
  for (const [at, text] of source.entries()) {
    if (isBlank(text)) continue;
    const [, sep, character, name = sep, value = character!] = SETTING.exec(text) ?? [];
    if (!name) break;
    layout.lines[at] = name === 'columns' && isHeader(value.split(/[\t;|,]/)) ? value : '';
    if (/^sep/i.test(name)) layout.delimiter = DELIMITERS[value.trim().toLowerCase()] ?? /^[^\w"]$/.exec(value)?.[0];
    if (name === 'html') layout.html = value.trim() === 'true';
    if (name.endsWith(' column')) layout.ignored.push(parseInt(value) - 1);
  }
  const used = layout.lines.filter((text) => !isBlank(text));
  limitCount(used.length, 100_000);
  layout.delimiter ??= guessDelimiter(used);
  return layout;
}
