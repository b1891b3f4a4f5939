/**
 * A table as text that compresses well. Chances are stored as rounded log-odds, which keep their precision where a
 * game is all but won or lost. Each is written as its difference from what three neighbours predict, which is small.
 */
import { cellOf, MAX_NEED, type WinTable } from './table.js';

/** Log-odds are rounded to one part in this many, so no chance moves by more than 1 / (8 × this). */
export const ODDS_SCALE = 2 ** 14;

/** A number is written in base 32, lowest digit first. The second half of these says that more digits follow. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BASE = DIGITS.length / 2;
const DIGIT_BY_CODE = Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));

function predict(odds: Int32Array, mine: number, theirs: number): number {
  const at = (row: number, column: number): number => (row > 0 && column > 0 ? odds[cellOf(row, column)]! : 0);
  return at(mine - 1, theirs) + at(mine, theirs - 1) - at(mine - 1, theirs - 1);
}

function writeNumber(value: number): string {
  let text = '';
  let rest = value < 0 ? -2 * value - 1 : 2 * value;
  for (; rest >= BASE; rest = Math.floor(rest / BASE)) text += DIGITS[BASE + (rest % BASE)]!;
  return text + DIGITS[rest]!;
}

function readNumbers(text: string): number[] {
  const numbers: number[] = [];
  let value = 0;
  let weight = 1;
  for (let at = 0; at < text.length; at++) {
    const digit = DIGIT_BY_CODE[text.charCodeAt(at)]!;
    value += (digit % BASE) * weight;
    weight *= BASE;
    if (digit >= BASE) continue;
    numbers.push(value % 2 ? -(value + 1) / 2 : value / 2);
    value = 0;
    weight = 1;
  }
  return numbers;
}

/** One line of text for each of my needs. */
export function writeTable(table: WinTable): string[] {
  const odds = Int32Array.from(table, (chance) => Math.round(Math.log(chance / (1 - chance)) * ODDS_SCALE));
  const needs = Array.from({ length: MAX_NEED }, (_, at) => at + 1);
  return needs.map((mine) =>
    needs.map((theirs) => writeNumber(odds[cellOf(mine, theirs)]! - predict(odds, mine, theirs))).join(''),
  );
}

export function readTable(lines: readonly string[]): WinTable {
  const odds = new Int32Array(MAX_NEED ** 2);
  lines.forEach((line, row) => {
    readNumbers(line).forEach((difference, column) => {
      odds[cellOf(row + 1, column + 1)] = predict(odds, row + 1, column + 1) + difference;
    });
  });
  return new Float64Array(odds).map((value) => 1 / (1 + Math.exp(-value / ODDS_SCALE)));
}
