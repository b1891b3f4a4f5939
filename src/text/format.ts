/** Numbers and lists in the language of the interface. */

import { language } from './language.js';

/** Intl takes a slow phone a noticeable time to start, so each formatter is made when a locale first wants it. */
export function perLocale<T>(make: (locale: string) => T): () => T {
  const made: Record<string, T> = {};
  return () => (made[language().locale] ??= make(language().locale));
}

const numberFormats = perLocale((): Record<string, Intl.NumberFormat> => ({}));

function format(value: number, style: 'decimal' | 'percent', decimals: number): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const options = { style, signDisplay: 'negative', ...digits } as const;
  return (numberFormats()[style + decimals] ??= new Intl.NumberFormat(language().locale, options)).format(value);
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

const listFormat = perLocale((locale) => new Intl.ListFormat(locale));

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[]): string {
  return listFormat().format(items.map((item) => (typeof item === 'number' ? number(item) : item)));
}

/** Goes between labels on one line. A raised dot would be taken for the Arabic zero. */
export const dot = (): string => (language().dir === 'rtl' ? ' | ' : ' · ');

/** "a, b, c". */
export const inRow = (items: readonly string[]): string => items.join(language().dir === 'rtl' ? '، ' : ', ');

export function capitalise(text: string): string {
  return text.charAt(0).toLocaleUpperCase(language().locale) + text.slice(1);
}

/** A labelled value, ready to show. */
export interface Figure {
  label: string;
  value: string;
}

export function figure(label: string, value: number | string): Figure {
  return { label, value: typeof value === 'number' ? number(value) : value };
}
