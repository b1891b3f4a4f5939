/** The encodings in which people save text: jschardet's name for each, and `TextDecoder`'s. */
const LABELS: Record<string, string> = {
  ...{ ascii: 'utf-8', 'utf-8': 'utf-8', 'utf-8-sig': 'utf-8', 'utf-16-le': 'utf-16le', 'utf-16-be': 'utf-16be' },
  ...Object.fromEntries(
    [874, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258].map((n) => [`cp${n}`, `windows-${n}`]),
  ),
  ...{
    'mac-roman': 'macintosh',
    'koi8-r': 'koi8-r',
    cp932: 'shift_jis',
    cp949: 'euc-kr',
    gb18030: 'gb18030',
    big5hkscs: 'big5',
  },
};

/** The likeliest encoding of a file, by `TextDecoder`'s name. Undefined when it is not text. */
export async function encodingOf(bytes: Uint8Array): Promise<string | undefined> {
  const { chardet } = await import('jschardet');
  const includeEncodings = [...Object.keys(LABELS), 'utf-16'];
  const { encoding } = chardet.detect(bytes, { includeEncodings, compatNames: false, maxBytes: bytes.length || 1 });
  // It has one name for both byte orders of a marked file.
  return encoding === 'utf-16' ? (bytes[0] === 0xff ? 'utf-16le' : 'utf-16be') : LABELS[encoding ?? ''];
}

export function decodeText(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Streamed, because Node 20 otherwise misreads Windows-1252 from 0x80 to 0x9F.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
