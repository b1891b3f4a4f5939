import { html, nothing, type TemplateResult } from 'lit';
import * as m from '../../../text/areas/hangman.js';
import { inRow } from '../../../text/format.js';
import { cssVars } from '../../../ui/css-vars.js';
import { capitalOf, type Tile } from '../logic/alphabet.js';
import { isShown, type HangmanState } from '../logic/rules.js';

const LINE_LENGTH = 15;

const faceOf = ({ text, keys }: Tile, { alphabet }: HangmanState): string =>
  keys.length > 0 ? capitalOf(text, alphabet) : text;
/** In Devanagari and the scripts like it, only the letter is guessed, and its signs are shown. */
const signsOf = ({ text }: Tile): string => (/^[\u0900-\u17FF]./.test(text) ? `◌${text.slice(1)}` : '');
const isFound = (tile: Tile, { guesses, last }: HangmanState): boolean =>
  isShown(tile, guesses) || last?.result === 'solved';
const isSpace = ({ text }: Tile): boolean => text.trim() === '';
const NAMES: Record<string, () => string> = {
  ' ': m.spokenSpace,
  '-': m.spokenHyphen,
  "'": m.spokenApostrophe,
  '’': m.spokenApostrophe,
};

export const directionOf = ({ alphabet }: HangmanState): string =>
  /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(alphabet[0]!) ? 'rtl' : 'ltr';

/** The word as it stands, for a listener: "blank, O, blank". */
export function spelledOut(state: HangmanState): string {
  return inRow(
    state.tiles.map((tile) => (isFound(tile, state) ? (NAMES[tile.text]?.() ?? faceOf(tile, state)) : m.spokenBlank())),
  );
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
    const found = isFound(tile, state);
    const kind = tile.keys.length === 0 ? 'given' : found ? 'found' : state.over ? 'unfound' : 'blank';
    return html`<span class="tile ${kind}" ${cssVars({ place })}
      >${kind === 'blank' ? signsOf(tile) : faceOf(tile, state)}</span
    >`;
  };
  return html`<div
    class="word"
    lang=${state.language ?? nothing}
    translate="no"
    role="img"
    aria-label=${m.wordLabel({ letters: spelledOut(state) })}
    dir=${directionOf(state)}
    ${cssVars({ widest: Math.max(...lines.map((line) => line.length)), lines: lines.length })}
  >
    ${lines.map((line) => html`<div>${line.map(tileOf)}</div>`)}
  </div>`;
}
