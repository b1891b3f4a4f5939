import { CodedError, type FaultCode } from '../../../core/fault.js';
import type { Sheet } from '../../../formats/office/workbook.js';
import { decodeText, encodingOf } from '../../../formats/text.js';
import { MAX_LIST_BYTES } from './entry.js';

/** A workbook or document may be this large, since most of it can be pictures. */
export const MAX_FILE_BYTES = 50 * 1024 * 1024;

const ARCHIVE = 'This is an archive, not an Excel workbook or Word document. Unpack it, or paste the words.';
const OPEN_DOCUMENT = /^PK.{28,40}application\/vnd\.oasis/s;

/** Files that hold no text that we can read, by how they start. */
const REFUSED: [RegExp, FaultCode, string][] = [
  [
    OPEN_DOCUMENT,
    'fileOpenDocument',
    'This is an OpenDocument file (.ods or .odt). Save it as .xlsx or .docx, or paste the words here.',
  ],
  [
    /^\xD0\xCF.\xE0/s,
    'fileOldOffice',
    'This is an old .xls or .doc file, or has a password. Save it as .xlsx or .docx with no password, or paste the words here.',
  ],
  [/^\s*%PDF-/, 'filePdf', 'This is a PDF. Open it, copy the words and paste them here.'],
  [/^\{\\rtf/, 'fileRichText', 'This is a rich text (RTF) document. Save it as .docx, or paste the words here.'],
  [
    /^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|\0.{3}ftyp(?:hei|mif|avi)|II\*\0|MM\0\*|BM.{4}\0{4})/s,
    'fileImage',
    'This is an image. Type or paste the words.',
  ],
  [/^(?:Rar![^\P{Cc}\s]{2}|\p{Cc}\x8B|7z\xBC\xAF)/u, 'fileArchive', ARCHIVE],
];

const TOO_LARGE =
  'This file is too large: over 50 MB, 12 MB unpacked, 100 sheets, or 2 million cells up to the last that is filled. Copy the words and paste them here.';
const DAMAGED = 'This file is damaged or cut short. Save it again, or paste the words.';
const NOT_TEXT = 'This is not text, as far as can be told. If it is, choose its encoding. If not, paste the words.';
const NOT_LOADED = 'Opening a file needs a connection the first time. Connect and try again, or paste the words.';

const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 100));
const isArchive = (bytes: Uint8Array): boolean => /^PK[^\P{Cc}\s]{2}/u.test(startOf(bytes));

/** Choosing an encoding may yet open this file. */
export class NotTextError extends CodedError {}

export function checkPlain(bytes: Uint8Array): void {
  const refused = REFUSED.find(([start]) => start.test(startOf(bytes)));
  if (refused) throw new CodedError(refused[1], refused[2]);
  if (bytes.length > MAX_LIST_BYTES)
    throw new CodedError('listLarge', 'This list is larger than 2 MB. Split it into smaller lists.', {
      values: { limit: MAX_LIST_BYTES / 2 ** 20 },
    });
}

async function openArchive(bytes: Uint8Array): Promise<Sheet[]> {
  if (bytes.length > MAX_FILE_BYTES) throw new CodedError('fileLarge', TOO_LARGE);
  const { openOffice } = await import('../../../formats/office/office.js').catch(() => {
    throw new CodedError('fileOffline', NOT_LOADED);
  });
  const sheets = await openOffice(bytes).catch((cause) => {
    throw cause instanceof RangeError
      ? new CodedError('fileLarge', TOO_LARGE, { cause })
      : new CodedError('fileDamaged', DAMAGED, { cause });
  });
  if (!sheets) throw new CodedError('fileArchive', ARCHIVE);
  checkPlain(new TextEncoder().encode(sheets.map(({ text }) => text).join('')));
  // Only a workbook with several sheets needs to tell them apart.
  return sheets.length > 1 ? sheets : [{ text: sheets[0]?.text ?? '' }];
}

/** A file's text, or a workbook's for each sheet. Rejects with an Error that says why it is no list, and what to do. */
export async function openFile(bytes: Uint8Array, chosen?: string): Promise<{ sheets: Sheet[]; encoding?: string }> {
  if (isArchive(bytes) && !OPEN_DOCUMENT.test(startOf(bytes))) return { sheets: await openArchive(bytes) };
  checkPlain(bytes);
  const encoding =
    chosen ??
    (await encodingOf(bytes).catch(() => {
      throw new NotTextError('fileOffline', NOT_LOADED);
    }));
  if (!encoding) throw new NotTextError('fileNotText', NOT_TEXT);
  return { sheets: [{ text: decodeText(bytes, encoding) }], encoding };
}
