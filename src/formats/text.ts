/** Enough of a file to tell its kind and encoding. */
const SAMPLE = 4096;

/** Windows-1252 from 0x80 to 0x9F, which some versions of Node 20 leave as control characters. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

const decode = (encoding: string, bytes: Uint8Array): string => new TextDecoder(encoding).decode(bytes);

function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // In UTF-16, every other byte of alphabetic text is one that other encodings keep for control characters.
  const sample = bytes.subarray(0, SAMPLE);
  const [even, odd] = [0, 1].map(
    (side) => sample.filter((byte, at) => at % 2 === side && (byte < 7 || byte === 0x10)).length,
  ) as [number, number];
  if (Math.abs(even - odd) <= sample.length / 8) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Reads UTF-8, UTF-16 or Windows-1252, with or without a BOM. Broken bytes in Unicode text become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16 || (bytes[0] === 0xef && bytes[1] === 0xbb)) return decode(utf16 ?? 'utf-8', bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const text = decode('windows-1252', bytes);
    const from = text.search(/\P{ASCII}/u);
    const sample = decode('utf-8', bytes.subarray(from, from + SAMPLE));
    // UTF-8 that is cut short or has a stray byte still has whole letters, which Windows-1252 hardly forms by chance.
    const whole = count(sample, /[\xA0-\u017F\u0370-\u06FF\u2000-\u20AC]/g);
    if (whole >= count(sample, /\uFFFD/g)) return decode('utf-8', bytes);
    return text.replace(/[\x80-\x9F]/g, (code) => WINDOWS_EXTRAS[code.charCodeAt(0) - 0x80]!);
  }
}

export type BinaryKind = 'workbook' | 'document' | 'office' | 'pdf' | 'rtf' | 'image' | 'archive' | 'unknown';

const SIGNATURES: [BinaryKind, RegExp][] = [
  ['workbook', /^PK[^\P{Cc}\s].*(xl\/|opendocument\.spreadsheet|Index\/Tables)/su],
  ['document', /^PK[^\P{Cc}\s].*(word\/|opendocument\.text)/su],
  ['office', /^\xD0\xCF.\xE0|^PK[^\P{Cc}\s].*(Content_Types|\.iwa)/su],
  ['archive', /^((PK|Rar!)[^\P{Cc}\s]{2}|\p{Cc}\x8B|7z\xBC\xAF)/u],
  ['pdf', /^\s*%PDF-/],
  ['rtf', /^\{\\rtf/],
  ['image', /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|\0.{3}ftyp(hei|mif|avi)|II\*\0|MM\0\*|BM.{4}\0{4})/s],
];

/** What a file is when it is not plain text; undefined when it is. An `office` file is a workbook or a document. */
export function binaryKindOf(bytes: Uint8Array): BinaryKind | undefined {
  const sample = bytes.subarray(0, SAMPLE);
  const start = String.fromCharCode(...sample);
  const known = SIGNATURES.find(([, signature]) => signature.test(start));
  if (known) return known[0];
  // Decoded whole, since a sample of bytes may end in mid-letter.
  const text = decodeText(bytes).slice(0, SAMPLE);
  // A few stray control characters spoil only their own lines.
  return count(text, /[^\P{Cc}\s\x85]/gu) > 2 + text.length / 30 ? 'unknown' : undefined;
}
