export const utf8 = (text) => new TextEncoder().encode(text);

/** One byte for each character. */
export const raw = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

export function utf16(text, littleEndian) {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) view.setUint16(2 * at, text.charCodeAt(at), littleEndian);
  return new Uint8Array(view.buffer);
}

export const UNICODE_ENCODINGS = {
  'UTF-8': utf8,
  'UTF-8 with a BOM': (text) => utf8(`\uFEFF${text}`),
  'UTF-16LE': (text) => utf16(text, true),
  'UTF-16BE': (text) => utf16(text, false),
  'UTF-16LE with a BOM': (text) => utf16(`\uFEFF${text}`, true),
  'UTF-16BE with a BOM': (text) => utf16(`\uFEFF${text}`, false),
};
