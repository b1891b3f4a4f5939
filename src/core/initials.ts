export const INITIALS_LENGTH = 3;

const LETTER = /\p{L}\p{M}*/gu;

/** The letters of `text`, each with its accents. */
export function lettersOf(text: string): string[] {
  return text.normalize('NFC').match(LETTER) ?? [];
}

/** Upper case that keeps one letter one letter: ß would otherwise become SS. */
export function upperCaseLetter(letter: string): string {
  if (letter === 'ß') return 'ẞ';
  const upper = letter.toUpperCase().normalize('NFC');
  return lettersOf(upper).length === 1 ? upper : letter;
}

/** What the initials prompt keeps of typed text: its first three letters, in upper case. */
export function toInitials(text: string): string {
  return lettersOf(text).slice(0, INITIALS_LENGTH).map(upperCaseLetter).join('');
}

/** Initials for someone who has given only a name. */
export const initialsFor = (name: string): string => toInitials(`${name} XXX`);

export function areInitials(text: string): boolean {
  return lettersOf(text).length === INITIALS_LENGTH && toInitials(text) === text;
}
