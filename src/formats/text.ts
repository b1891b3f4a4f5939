/** chardet takes over a second for 2 MB. */
const SAMPLE = 32_768;

/** The likeliest encoding of a file, by the name that `TextDecoder` has for it. */
export async function encodingOf(bytes: Uint8Array): Promise<string> {
  // chardet knows UTF-16 only by its mark. Without one, every other byte of alphabetic text is a control code.
  const side = [1, 0].find((at) =>
    [at, at + 2].every((place) => (bytes[place] ?? bytes[at]!) <= 6 || bytes[place] === 0x10),
  );
  if (side !== undefined) return side ? 'utf-16le' : 'utf-16be';
  const from = bytes.findIndex((byte) => byte > 127);
  if (from < 0) return 'utf-8';
  const matches = (await import('chardet')).default.analyse(bytes.subarray(Math.max(0, from - 256), from + SAMPLE));
  // On a few words it is unsure, and takes Western files for their neighbours.
  const sure = matches.filter(({ name, confidence }) => confidence > (/8859-[29]|125[0478]/.test(name) ? 60 : 20));
  return new TextDecoder((sure.find(({ name }) => name === 'UTF-8') ?? sure[0])?.name ?? 'windows-1252').encoding;
}

export function decodeText(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Streamed, because Node 20 otherwise misreads Windows-1252 from 0x80 to 0x9F.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
