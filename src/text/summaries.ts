/** One figure for many values, or a dash where there are none. */
import { sum } from '../core/numbers.js';
import { number, tenths } from './format.js';

const NONE = '–';

export function average(values: readonly number[]): string {
  return values.length > 0 ? tenths(sum(values) / values.length) : NONE;
}

export function most(values: readonly number[]): string {
  return values.length > 0 ? number(values.reduce((a, b) => Math.max(a, b))) : NONE;
}

export function fewest(values: readonly number[]): string {
  return values.length > 0 ? number(values.reduce((a, b) => Math.min(a, b))) : NONE;
}
