import { strFromU8 } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { linesOfRow, quoted } from './table.js';

export interface Sheet {
  name?: string;
  text: string;
}

type Cell = string | number | boolean | Date | null;

const MAX_SHEETS = 100;
const MAX_CELLS = 2_000_000;

/** The library fills every cell up to the last, so one stray value in a far corner would take all the memory. */
function cellsSpannedBy(xml: Uint8Array): number {
  let [columns, rows] = [0, 0];
  for (const [, letters, row] of strFromU8(xml).matchAll(/ r="([A-Z]{0,3})(\d+)"[^<>/]*>/g)) {
    const column = [...letters!].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [columns, rows] = [Math.max(columns, column), Math.max(rows, Number(row))];
  }
  return columns * rows;
}

const textOf = (value: Cell): string =>
  value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '');

/** A lone cell reads as a typed line, but its commas stay in its phrase, as they would in CSV. */
function linesOf(row: Cell[]): string[] {
  const isPhrase = (line: string): boolean => row.length === 1 && /^\p{L}[^,:=–—-]*,[^:=–—-]*$/u.test(line);
  return linesOfRow(row.map(textOf)).map((line) => (isPhrase(line) ? quoted(line, true) : line));
}

/** For each sheet in order. The library does not say, and a hidden sheet may hold marks or answers. */
const areHidden = (workbook: Uint8Array): boolean[] =>
  (strFromU8(workbook).match(/<(?:\w+:)?sheet\s(?:[^<>"]|"[^"<]*")*/g) ?? []).map((tag) =>
    /\sstate=.(?:veryH|h)idden/.test(tag),
  );

/** The sheets that are on show and hold cells, each with a line for every row. */
export async function sheetsIn(archive: Uint8Array, parts: Record<string, Uint8Array>): Promise<Sheet[]> {
  const sheets = Object.entries(parts).filter(([name]) => /worksheets\/[^/]+$/.test(name));
  if (sheets.length > MAX_SHEETS || sheets.reduce((sum, [, xml]) => sum + cellsSpannedBy(xml), 0) > MAX_CELLS)
    throw new RangeError('It has too many sheets or cells.');
  const hidden = areHidden(parts['xl/workbook.xml']!);
  return (await readWorkbook(archive))
    .filter(({ data }, at) => data && !hidden[at])
    .map(({ sheet, data }) => ({ name: sheet, text: (data as Cell[][]).flatMap(linesOf).join('\n') }))
    .filter(({ text }) => text.trim());
}
