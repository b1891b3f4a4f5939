import { binaryKindOf, type BinaryKind } from '../../../formats/file-kind.js';
import { decodeText, encodingOf } from '../../../formats/text.js';
import { MAX_LIST_BYTES } from './entry.js';
import { INSTEAD, readText } from './read-text.js';
import { checkReading, type Reading, type WordList } from './reading.js';

const KINDS: Record<BinaryKind, string> = {
  workbook: 'a spreadsheet workbook',
  document: 'a Word or similar document',
  office: 'an Excel workbook or Word document',
  pdf: 'a PDF',
  rtf: 'a rich text (RTF) document',
  image: 'an image',
  archive: 'a zip or similar archive',
};

function checkBytes(bytes: Uint8Array): void {
  const kind = binaryKindOf(bytes);
  if (kind)
    throw new Error(`This is ${KINDS[kind]}, not text. ${kind === 'image' ? 'Type or paste the words.' : INSTEAD}`);
  if (bytes.length > MAX_LIST_BYTES) throw new Error('This list is larger than 2 MB. Split it into smaller lists.');
}

/** A file's text, or an Error that says why it is no list and what to do instead. */
export async function openFile(bytes: Uint8Array, chosen?: string): Promise<{ text: string; encoding: string }> {
  checkBytes(bytes);
  const encoding = chosen ?? (await encodingOf(bytes));
  const text = decodeText(bytes, encoding);
  // A few stray control characters spoil only their own lines.
  if (!chosen && text.replace(/[\P{Cc}\s\x85]+/gu, '').length > 2 + text.length / 30)
    throw new Error(`This is some other kind of file, not text. ${INSTEAD}`);
  return { text, encoding };
}

/**
 * Reads a word list as people type or save it: see docs/word-lists.md. Every entry can be played and won.
 * Rejects, with a message for the list's author, a file that is no text, is over 2 MB or has over 20,000 entries.
 */
export async function readWordList(input: string | Uint8Array, reading: Partial<Reading> = {}): Promise<WordList> {
  const chosen = checkReading(reading);
  if (typeof input === 'string') checkBytes(new TextEncoder().encode(input.slice(0, MAX_LIST_BYTES + 1)));
  else if (!ArrayBuffer.isView(input)) throw new TypeError('A word list must be a string or a Uint8Array.');
  const { text, encoding } = typeof input === 'string' ? { text: input } : await openFile(input, chosen.encoding);
  const { list } = await readText(text, chosen);
  if (encoding) list.reading.encoding = encoding;
  if (encoding && !chosen.encoding && !encoding.startsWith('utf'))
    list.notices.push(`The file does not name its encoding. It was read as ${encoding}.`);
  return list;
}
