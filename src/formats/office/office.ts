/** Workbooks and Word documents as plain text. This folder imports nothing from outside it: see docs/architecture.md. */
import { unzipSync, zipSync } from 'fflate';
import { documentText } from './document.js';
import { sheetsIn, type Sheet } from './workbook.js';

const MAX_UNPACKED_BYTES = 12 * 1024 * 1024;
const MAX_PARTS = 2000;

/** Only the XML: pictures are never unpacked. fflate unpacks no more of a part than its stated size. */
function partsOf(archive: Uint8Array): Record<string, Uint8Array> {
  let [bytes, count] = [0, 0];
  return unzipSync(archive, {
    filter({ name, size, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      bytes += Math.max(size, originalSize);
      if (bytes > MAX_UNPACKED_BYTES || ++count > MAX_PARTS) throw new RangeError('It unpacks past the limit.');
      return true;
    },
  });
}

/**
 * Each sheet of an .xlsx, or the one text of a .docx. Undefined for any other archive. Rejects with a RangeError when it
 * holds too much, and with a library's own error when it is damaged.
 */
export async function openOffice(archive: Uint8Array): Promise<Sheet[] | undefined> {
  const parts = partsOf(archive);
  // The libraries have no limits of their own, and would inflate in a blob worker, which the app's policy forbids.
  const stored = zipSync(parts, { level: 0 });
  if (parts['xl/workbook.xml']) return sheetsIn(stored, parts);
  const isDocument = Object.keys(parts).some((name) => name.startsWith('word/'));
  return isDocument ? [{ text: await documentText(stored) }] : undefined;
}
