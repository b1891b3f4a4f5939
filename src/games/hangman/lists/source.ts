import { binaryKindOf, decodeText, type BinaryKind } from '../../../formats/text.js';
import { MAX_LIST_BYTES } from './entry.js';

const KINDS: Record<BinaryKind, string> = {
  workbook: 'a spreadsheet workbook',
  document: 'a Word or similar document',
  office: 'an Excel workbook or Word document',
  pdf: 'a PDF',
  rtf: 'a rich text (RTF) document',
  image: 'an image',
  archive: 'a zip or similar archive',
  unknown: 'some other kind of file',
};

const INSTEAD = 'Copy the words and paste them here, or save them as CSV or plain text.';

/** Older Cyrillic, Greek, Mac and DOS encodings read as Windows-1252 without error, but give nonsense. */
function isGarbled(text: string): boolean {
  const sample = text.slice(0, 4096);
  const accented = sample.replace(/[^À-ÿ]/g, '').length;
  const plain = sample.replace(/[^a-z]/gi, '').length;
  const foreign = accented > plain / 4 && (accented > plain ? /[À-ÿ]{3}/ : /[À-ÿ]{4}/).test(sample);
  return foreign || /[a-z][ŽŠŸ‡ˆ‰‚\x81\x8D\x8F\x90\x9D]/.test(sample);
}

/** The text of a list, or an Error that says why this is none and what to do instead. */
export function textOf(input: string | Uint8Array): string {
  const typed = typeof input === 'string';
  if (!typed && !ArrayBuffer.isView(input)) throw new TypeError('A word list must be a string or a Uint8Array.');
  const bytes = typed ? new TextEncoder().encode(input.slice(0, MAX_LIST_BYTES + 1)) : input;
  const kind = binaryKindOf(bytes);
  if (kind) {
    throw new Error(`This is ${KINDS[kind]}, not text. ${kind === 'image' ? 'Type or paste the words.' : INSTEAD}`);
  }
  if (bytes.length > MAX_LIST_BYTES) throw new Error('This list is larger than 2 MB. Split it into smaller lists.');
  const text = typed ? input : decodeText(bytes);
  if (/^\s*(<(\?xml|!doctype|html)|\{\s*"|\[\s*["{])/i.test(text)) {
    throw new Error(`This is a web page or a data file (XML or JSON), not a word list. ${INSTEAD}`);
  }
  // Only a one-byte encoding gives as many characters as bytes.
  if (!typed && text.length === bytes.length && isGarbled(text)) {
    throw new Error('This file is in an old encoding that cannot be read. Save it as UTF-8, or paste the words here.');
  }
  return text;
}

/** Drops what cannot be seen. Joiners stay where they shape emoji or Arabic letters. */
export function visible(text: string): string {
  return text
    .replace(/[\xAD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/g, '')
    .replace(/(?<![\p{Extended_Pictographic}\p{EMod}\p{sc=Arab}]|\uFE0F)(\u200C|\u200D)/gu, '')
    .replace(/\p{Zs}/gu, ' ');
}

/** The physical lines. No run of spaces is left longer than three, which keeps every later pattern quick. */
export function linesOf(text: string): string[] {
  // DOS programs end a file with Ctrl-Z.
  return visible(text.endsWith('\x1A') ? text.slice(0, -1) : text)
    .replace(/ {4,}/g, '   ')
    .split(/\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/);
}

export function tidy(text: string): string {
  return text.replace(/[\s\x85]+/g, ' ').trim();
}
