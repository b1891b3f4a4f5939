/** Drops what cannot be seen. Joiners stay where they shape emoji or Arabic letters. */
export function visible(text: string): string {
  return text
    .replace(/[\xAD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/g, '')
    .replace(/(?<![\p{Extended_Pictographic}\p{Emoji_Modifier}\p{sc=Arab}]|\uFE0F)(\u200C|\u200D)/gu, '')
    .replace(/[^\P{Zs} ]/gu, ' ');
}

/** The physical lines. No run of spaces is left longer than three, which keeps every later pattern quick. */
export function linesOf(text: string): string[] {
  // DOS programs end a file with Ctrl-Z.
  return visible(text.endsWith('\x1A') ? text.slice(0, -1) : text)
    .replace(/ {4,}/g, '   ')
    .split(/\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/);
}

export function tidy(text: string): string {
  return text.replace(/[\s\x85]{2,}|[^\S ]|\x85/g, ' ').trim();
}

/** The start of a text, to call it by. */
export function clipped(text: string): string {
  const characters = [...tidy(text.slice(0, 80))];
  return characters.slice(0, 30).join('') + (characters.length > 30 ? '…' : '');
}

export const excerpt = (text: string): string => `“${clipped(text)}”`;
