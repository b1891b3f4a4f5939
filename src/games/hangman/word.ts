import { html, type TemplateResult } from 'lit';
import { upperCaseLetter } from '../../core/initials.js';
import { cssVars } from '../../ui/css-vars.js';
import type { Tile } from './logic/alphabet.js';
import { isShown, type HangmanState } from './logic/rules.js';

const LINE_LENGTH = 15;

const faceOf = ({ text, keys }: Tile): string => (keys.length > 0 ? upperCaseLetter(text) : text);
const isSpace = ({ text }: Tile): boolean => text.trim() === '';
const NAMES: Record<string, string> = { ' ': 'space', '-': 'hyphen', "'": 'apostrophe', '’': 'apostrophe' };

/** The word as it stands, for a listener: "blank, O, blank". */
export function spelledOut({ tiles, guesses }: HangmanState): string {
  return tiles.map((tile) => (isShown(tile, guesses) ? (NAMES[tile.text] ?? faceOf(tile)) : 'blank')).join(', ');
}

/** Breaks after a space where it can, and inside a word only when the word is longer than a line. */
function linesOf(tiles: readonly Tile[]): Tile[][] {
  if (tiles.length <= LINE_LENGTH) return [[...tiles]];
  const space = tiles.slice(0, LINE_LENGTH + 1).findLastIndex(isSpace);
  if (space > 0) return [tiles.slice(0, space), ...linesOf(tiles.slice(space + 1))];
  return [tiles.slice(0, LINE_LENGTH), ...linesOf(tiles.slice(LINE_LENGTH))];
}

export function word(state: HangmanState): TemplateResult {
  const lines = linesOf(state.tiles);
  const tileOf = (tile: Tile, place: number): TemplateResult => {
    const found = isShown(tile, state.guesses);
    const kind = tile.keys.length === 0 ? 'given' : found ? 'found' : state.over ? 'unfound' : 'blank';
    return html`<span class="tile ${kind}" ${cssVars({ place })}>${kind === 'blank' ? '' : faceOf(tile)}</span>`;
  };
  return html`<div
    class="word"
    role="img"
    aria-label="The word: ${spelledOut(state)}"
    dir=${/[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(state.alphabet[0]!) ? 'rtl' : 'ltr'}
    ${cssVars({ widest: Math.max(...lines.map((line) => line.length)), lines: lines.length })}
  >
    ${lines.map((line) => html`<div>${line.map(tileOf)}</div>`)}
  </div>`;
}
