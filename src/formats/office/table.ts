/** Several words in one cell stay apart, and a sentence that was broken is whole again. */
const joined = (lines: string[]): string => lines.join(lines.some((line) => line.includes(' ')) ? ' ' : ', ');

export const quoted = (cell: string, isWhole = false): string =>
  isWhole || cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell;

/** A table's row as cells with tabs between them. Where every cell holds a list, those are set side by side. */
export function linesOfRow(row: string[]): string[] {
  const cells = row.map((cell) => cell.split(/[\r\n]/).flatMap((line) => line.replaceAll('\t', ' ').trim() || []));
  const lengths = cells.flatMap(({ length }) => length || []);
  if (lengths.length === 0) return [''];
  if (lengths.includes(1)) return [cells.map((lines) => quoted(joined(lines))).join('\t')];
  return Array.from({ length: Math.max(...lengths) }, (_, at) =>
    cells.map((lines) => quoted(lines[at] ?? '')).join('\t'),
  );
}
