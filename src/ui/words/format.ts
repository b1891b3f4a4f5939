/** Numbers, plurals and lists in the language of the interface. Text elsewhere is whole sentences around these. */

export const LOCALE = 'en-GB';

/** Intl takes a slow phone a noticeable time to start, so each formatter is made when first wanted. */
export function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const numberFormats = new Map<string, Intl.NumberFormat>();

function format(value: number, style: 'decimal' | 'percent', decimals: number): string {
  const key = style + decimals;
  if (!numberFormats.has(key)) {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    numberFormats.set(key, new Intl.NumberFormat(LOCALE, { style, signDisplay: 'negative', ...digits }));
  }
  return numberFormats.get(key)!.format(value);
}

export function number(value: number): string {
  return format(value, 'decimal', 0);
}

/** To one decimal place. */
export function tenths(value: number): string {
  return format(value, 'decimal', 1);
}

/** A chance as a percentage that never rounds a possibility to 0% or a doubt to 100%. */
export function percent(chance: number, decimals = 0): string {
  const least = 10 ** -(decimals + 2);
  const show = (value: number): string => format(value, 'percent', decimals);
  if (chance > 1e-11 && chance < least / 2) return `<${show(least)}`;
  if (chance < 1 - 1e-11 && chance >= 1 - least / 2) return `>${show(1 - least)}`;
  return show(Math.max(0, chance));
}

const pluralRules = lazily(() => new Intl.PluralRules(LOCALE));

/** The form that suits the amount, with the amount in place of its first `#`. */
export function plural(amount: number, one: string, other: string): string {
  return (pluralRules().select(amount) === 'one' ? one : other).replace('#', number(amount));
}

export function diceCount(amount: number): string {
  return plural(amount, '# die', '# dice');
}

const listFormat = lazily(() => new Intl.ListFormat(LOCALE));

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[]): string {
  return listFormat().format(items.map(String));
}

export function capitalise(text: string): string {
  return text.charAt(0).toLocaleUpperCase(LOCALE) + text.slice(1);
}

/** A labelled value, ready to show. */
export interface Figure {
  label: string;
  value: string;
}

export function figure(label: string, value: number | string): Figure {
  return { label, value: typeof value === 'number' ? number(value) : value };
}
