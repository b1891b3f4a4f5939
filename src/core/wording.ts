/** A labelled value, ready to show. */
export interface Figure {
  label: string;
  value: string;
}

/** 5000 as "5,000". Intl would do, but takes a slow phone a noticeable time to start. */
export function number(value: number): string {
  return String(Math.round(value) || 0).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function figure(label: string, value: number | string): Figure {
  return { label, value: typeof value === 'number' ? number(value) : value };
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${number(amount)} ${amount === 1 ? one : many}`;
}

export function diceCount(amount: number): string {
  return count(amount, 'die', 'dice');
}

/** A chance as a percentage that never rounds a possibility to 0% or a doubt to 100%. */
export function percent(chance: number, decimals = 0): string {
  const least = 10 ** -decimals;
  const value = chance * 100;
  if (value > 1e-9 && value < least / 2) return `<${least}%`;
  if (value < 100 - 1e-9 && value >= 100 - least / 2) return `>${100 - least}%`;
  return `${Math.max(0, value).toFixed(decimals)}%`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
