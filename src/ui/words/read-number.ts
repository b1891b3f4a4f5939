/** A whole number as people type it: 1500, 1,500, 1.500, 1 500 or -500. Nothing is 0, and anything else is NaN. */
export function readNumber(text: string): number {
  const digits = text
    .normalize('NFKC')
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/[,.'\s](?=\d{3}(\D|$))/g, '');
  return /^(-?\d+)?$/.test(digits) ? Number(digits) : NaN;
}
