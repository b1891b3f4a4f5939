/**
 * A win table as text that compresses well. Chances are stored as rounded log-odds, which keep their precision where a
 * game is all but won or lost. Each is written as its difference from what three neighbours predict, which is small.
 */
import type { WinTable } from './win-table.js';

/** A win table that is shipped reaches the highest target, and has no opening or last round. */
const MAX_NEED = 200;

/** Log-odds are rounded to one part in this many, so no chance moves by more than 1 / (8 × this). */
const ODDS_SCALE = 2 ** 14;

/** A number is written in base 32, lowest digit first. The second half of these says that more digits follow. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BASE = DIGITS.length / 2;
const DIGIT_BY_CODE = Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));

/** From the cells above, to the left and between them, where there are any. */
function predict(odds: Int32Array, cell: number): number {
  const hasAbove = cell >= MAX_NEED;
  const hasLeft = cell % MAX_NEED > 0;
  const above = hasAbove ? odds[cell - MAX_NEED]! : 0;
  return hasLeft ? above + odds[cell - 1]! - (hasAbove ? odds[cell - MAX_NEED - 1]! : 0) : above;
}

function writeNumber(value: number): string {
  let text = '';
  let rest = value < 0 ? -2 * value - 1 : 2 * value;
  for (; rest >= BASE; rest = Math.floor(rest / BASE)) text += DIGITS[BASE + (rest % BASE)]!;
  return text + DIGITS[rest]!;
}

/** One line of text for each of my needs. */
export function writeWinTable(winTable: WinTable): string[] {
  const odds = Int32Array.from(winTable.chances, (chance) => Math.round(Math.log(chance / (1 - chance)) * ODDS_SCALE));
  const numbers = Array.from(odds, (value, cell) => writeNumber(value - predict(odds, cell)));
  return Array.from({ length: MAX_NEED }, (_, row) => numbers.slice(row * MAX_NEED, (row + 1) * MAX_NEED).join(''));
}

/** One plain loop, since a phone runs it cold in the middle of a game. */
export function readWinTable(lines: readonly string[]): WinTable {
  const text = lines.join('');
  const odds = new Int32Array(MAX_NEED ** 2);
  const chances = new Float64Array(odds.length);
  for (let at = 0, cell = 0, value = 0, weight = 1; at < text.length; at++) {
    const digit = DIGIT_BY_CODE[text.charCodeAt(at)]!;
    value += (digit % BASE) * weight;
    weight *= BASE;
    if (digit >= BASE) continue;
    odds[cell] = predict(odds, cell) + (value % 2 ? -(value + 1) / 2 : value / 2);
    chances[cell] = 1 / (1 + Math.exp(-odds[cell]! / ODDS_SCALE));
    cell++;
    value = 0;
    weight = 1;
  }
  const none = new Float64Array();
  return { size: MAX_NEED, chances, theirChances: chances, chases: { unopened: none, opened: none } };
}
