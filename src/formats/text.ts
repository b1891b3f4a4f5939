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
  const text = decode(utf16 ?? 'utf-8', bytes);
  const broken = text.indexOf('\uFFFD');
  if (utf16 || broken < 0 || (bytes[0] === 0xef && bytes[1] === 0xbb)) return text;
  // UTF-8 that is cut short or has a stray byte still has whole letters, which Windows-1252 hardly forms by chance.
  const around = text.slice(Math.max(0, broken - SAMPLE), broken + SAMPLE);
  if (count(around, /[\xA0-\u017F\u0370-\u06FF\u2000-\u20AC]/g) >= count(around, /\uFFFD/g)) return text;
  // A sound file may hold U+FFFD itself.
  if (bytes.some((byte, at) => byte === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd)) return text;
  return decode('windows-1252', bytes).replace(/[\x80-\x9F]/g, (code) => WINDOWS_EXTRAS[code.charCodeAt(0) - 0x80]!);
}

export type BinaryKind = 'workbook' | 'document' | 'office' | 'pdf' | 'rtf' | 'image' | 'archive' | 'unknown';

const SIGNATURES: [BinaryKind, RegExp][] = [
  ['workbook', /^PK\p{Cc}{2}.*(xl\/|opendocument\.spreadsheet|Index\/Tables)/su],
  ['document', /^PK\p{Cc}{2}.*(word\/|opendocument\.text)/su],
  ['office', /^\xD0\xCF.\xE0|^PK\p{Cc}{2}.*(Content_Types|\.iwa)/su],
  ['archive', /^(PK\p{Cc}{2}|\p{Cc}\x8B|7z\xBC\xAF|Rar!\p{Cc}{2})/u],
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
  // A few stray control characters spoil only their own lines.
  const text = decodeText(sample);
  return count(text, /[^\P{Cc}\s\x85]/gu) > 2 + text.length / 30 ? 'unknown' : undefined;
}
