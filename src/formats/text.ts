/** The encodings in which people save text, by jschardet's names. */
const SAVED = `ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be mac-roman koi8-r gb18030 big5hkscs
  cp874 cp932 cp949 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 iso8859-9`.split(/\s+/);

/** Those that `TextDecoder` knows by another. */
const LABELS: Record<string, string> = {
  ...{ ascii: 'utf-8', 'utf-8-sig': 'utf-8', 'utf-16-le': 'utf-16le', 'utf-16-be': 'utf-16be', 'mac-roman': 'mac' },
  ...{ big5hkscs: 'big5', cp874: 'windows-874', cp932: 'shift_jis', cp949: 'euc-kr' },
};

/** The likeliest encoding of a file, by `TextDecoder`'s name. Undefined when it is not text. */
export async function encodingOf(bytes: Uint8Array): Promise<string | undefined> {
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: SAVED,
    compatNames: false,
    maxBytes: bytes.length || 1,
  });
  // It has one name for both byte orders of a marked file.
  if (encoding === 'utf-16' && bytes[0] === 0xfe) return 'utf-16be';
  return encoding ? new TextDecoder(LABELS[encoding] ?? encoding).encoding : undefined;
}

export function decodeText(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Streamed, because Node 20 otherwise misreads Windows-1252 from 0x80 to 0x9F.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
