import mammoth from 'mammoth';
import { linesOfRow } from './table.js';

/** As much of mammoth's document tree as is used. */
interface Piece {
  type: string;
  children?: Piece[];
  value?: string;
  styleName?: string | null;
  numbering?: object | null;
  colSpan?: number;
  rowSpan?: number;
}

const SIGNS: Record<string, string> = { tab: '\t', break: '\n' };

const textOf = ({ type, value, children = [] }: Piece): string => value ?? SIGNS[type] ?? children.map(textOf).join('');

const piecesIn = ({ children = [] }: Piece, type: string): Piece[] => children.filter((each) => each.type === type);

/** A merged cell is in its first place, and leaves the others empty. */
function linesOfTable(table: Piece): string[] {
  const rows = piecesIn(table, 'tableRow');
  const grid = rows.map((): string[] => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of piecesIn(row, 'tableCell')) {
      while (grid[top]![left] !== undefined) left++;
      // Word has at most 63 columns.
      const width = Math.min(cell.colSpan ?? 1, 63);
      for (const cells of grid.slice(top, top + (cell.rowSpan ?? 1)))
        for (let at = left; at < left + width; at++) cells[at] = '';
      grid[top]![left] = linesIn(cell, false).join('\n');
    }
  });
  return grid.flatMap((cells) => linesOfRow(Array.from(cells, (cell = '') => cell)));
}

/** With `marks`, headings and the items of lists are marked as in Markdown. */
function linesIn({ children = [] }: Piece, marks: boolean): string[] {
  return children.flatMap((piece) => {
    if (piece.type === 'table') return linesOfTable(piece);
    const text = textOf(piece).trim();
    if (!marks || !text) return text;
    return /^(?:heading|(?:sub)?title)/i.test(piece.styleName ?? '')
      ? `# ${text}`
      : piece.numbering
        ? `- ${text}`
        : text;
  });
}

export async function documentText(archive: Uint8Array<ArrayBuffer>): Promise<string> {
  let text = '';
  // The tree is all that is wanted, so nothing is left to make HTML from.
  const transformDocument = (document: Piece): Piece => {
    text = linesIn(document, true).join('\n');
    return { ...document, children: [] };
  };
  // Its build for Node takes the one, and that for browsers the other.
  const input = { buffer: archive, arrayBuffer: archive.buffer };
  await mammoth.convertToHtml(input, { transformDocument, includeEmbeddedStyleMap: false });
  return text;
}
