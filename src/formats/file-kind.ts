export type BinaryKind = 'workbook' | 'document' | 'office' | 'pdf' | 'rtf' | 'image' | 'archive';

const SIGNATURES: [BinaryKind, RegExp][] = [
  ['workbook', /^PK[^\P{Cc}\s].*(xl\/|opendocument\.spreadsheet|Index\/Tables)/su],
  ['document', /^PK[^\P{Cc}\s].*(word\/|opendocument\.text)/su],
  ['office', /^\xD0\xCF.\xE0|^PK[^\P{Cc}\s].*(Content_Types|\.iwa)/su],
  ['archive', /^((PK|Rar!)[^\P{Cc}\s]{2}|\p{Cc}\x8B|7z\xBC\xAF)/u],
  ['pdf', /^\s*%PDF-/],
  ['rtf', /^\{\\rtf/],
  ['image', /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|\0.{3}ftyp(hei|mif|avi)|II\*\0|MM\0\*|BM.{4}\0{4})/s],
];

/** What a file is, by how it starts, when that is not plain text. An `office` file is a workbook or a document. */
export function binaryKindOf(bytes: Uint8Array): BinaryKind | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 4096));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}
