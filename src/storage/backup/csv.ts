/**
 * A spreadsheet runs text that starts with one of these as a formula, quoted or not. One that splits on
 * semicolons or tabs starts a new cell after each, so those places are guarded too.
 */
const FORMULA_START = /(^|[;\t\r\n])(?=(?:[^\S\t\r\n]|")*[=+\-@＝＋－＠])/g;

function cell(value: string | number | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = value.replace(FORMULA_START, "$1'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLine(values: (string | number | undefined)[]): string {
  return `${values.map(cell).join(',')}\r\n`;
}

/** The BOM tells spreadsheets that it is UTF-8. */
export const csvFile = (rows: (string | number | undefined)[][]): string => `\uFEFF${rows.map(csvLine).join('')}`;
