/** A clue with its own word blanked out. A short word in a script with capitals is blanked only where it stands alone. */
export function withoutWord(clue: string, word: string): string {
  const pattern = word
    .normalize('NFC')
    .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
    .replace(/['’]/g, "['’]")
    .replace(/[iİıI]/g, '[iİı]');
  const alone = word.length < 4 && word.toLowerCase() !== word.toUpperCase();
  return clue
    .normalize('NFC')
    .replace(RegExp(alone ? `(?<!\\p{L})${pattern}(?=s?(?!\\p{L}))` : pattern, 'giu'), '____');
}
