const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));

/** The same text with 0 to 9 for the digits of any script, which Unicode keeps in runs of ten. */
export function plainDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    let before = 0;
    while (isDigit(digit.codePointAt(0)! - before - 1)) before++;
    return String(before % 10);
  });
}

/** A whole number as people type it: 1500, 1,500, 1.500, 1 500, ١٬٥٠٠ or -500. Nothing is 0, and anything else is NaN. */
export function readNumber(text: string): number {
  const digits = plainDigits(text.normalize('NFKC').replace(/\p{Bidi_Control}/gu, ''))
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/[,.'’٬\s](?=\d{3}(\D|$))/g, '');
  return /^(-?\d+)?$/.test(digits) ? Number(digits) : NaN;
}
