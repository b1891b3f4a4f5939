import { html, nothing, type TemplateResult } from 'lit';
import * as m from '../../../text/areas/hangman.js';
import { percent } from '../../../text/format.js';
import { LATIN } from '../logic/alphabet.js';
import { isHit, type HangmanState } from '../logic/rules.js';
import { directionOf } from './word.js';

export const LAYOUTS = ['abc', 'qwerty', 'azerty', 'qwertz'] as const;
export type Layout = (typeof LAYOUTS)[number];

const ROWS = {
  qwerty: 'QWERTYUIOP ASDFGHJKL ZXCVBNM',
  azerty: 'AZERTYUIOP QSDFGHJKLM WXCVBN',
  qwertz: 'QWERTZUIOP ASDFGHJKL YXCVBNM',
};

/** The key that an arrow leads to. Rows wrap with the width, so up and down go by where the keys lie. */
function neighbour(keys: HTMLElement[], from: HTMLElement, arrow: string): HTMLElement | undefined {
  if (arrow === 'ArrowLeft' || arrow === 'ArrowRight')
    return keys[keys.indexOf(from) + ((arrow === 'ArrowLeft') === !from.closest('.keys[dir=rtl]') ? -1 : 1)];
  const direction = { ArrowUp: -1, ArrowDown: 1 }[arrow] ?? 0;
  const distance = (key: HTMLElement): number =>
    Math.hypot(key.offsetLeft - from.offsetLeft, key.offsetTop - from.offsetTop);
  return keys
    .filter((key) => (key.offsetTop - from.offsetTop) * direction > 0)
    .sort((a, b) => distance(a) - distance(b))[0];
}

const keysAround = (event: Event): HTMLElement[] => [...(event.currentTarget as Element).querySelectorAll('button')];

function moveFocus(event: KeyboardEvent): void {
  if (!event.key.startsWith('Arrow') || event.altKey || event.metaKey) return;
  event.preventDefault();
  neighbour(keysAround(event), event.target as HTMLElement, event.key)?.focus();
}

/** The whole keyboard is one tab stop: the key last in focus. */
function moveTabStop(event: FocusEvent): void {
  for (const key of keysAround(event)) key.tabIndex = key === event.target ? 0 : -1;
}

/** A typewriter's rows are for Latin letters, with a further row for any beyond Z. */
function rowsOf(alphabet: readonly string[], layout: Layout): (readonly string[])[] {
  if (layout === 'abc' || alphabet[0] !== LATIN[0]) return [alphabet];
  const rows = ROWS[layout].split(' ').map((row) => [...row].filter((letter) => alphabet.includes(letter)));
  return [...rows, alphabet.filter((letter) => !LATIN.includes(letter))].filter((row) => row.length > 0);
}

export function keyboard(
  state: HangmanState,
  layout: Layout,
  guess: (letter: string) => void,
  chances?: Record<string, number>,
): TemplateResult {
  const rows = rowsOf(state.alphabet, layout);
  const { length } = state.alphabet;
  const key = (letter: string): TemplateResult => {
    const used = state.guesses.includes(letter) ? (isHit(state, letter) ? 'hit' : 'miss') : '';
    const share = used ? undefined : chances?.[letter];
    const chance = share === undefined ? '' : percent(share);
    return html`<button
      class="key ${used}"
      part="key"
      tabindex=${letter === rows[0]![0] ? 0 : -1}
      aria-label=${used === 'hit' ? m.keyHit({ letter }) : used ? m.keyMiss({ letter }) : letter}
      aria-description=${chance}
      aria-disabled=${used !== ''}
      @click=${() => guess(letter)}
    >
      ${letter}<small>${share ? chance : ''}</small>
    </button>`;
  };
  return html`<div
    class="keys ${length > 28 || rows.length > 1 ? 'narrow' : ''} ${length > 40 ? 'many' : ''}"
    lang=${state.language ?? nothing}
    translate="no"
    dir=${directionOf(state)}
    role="toolbar"
    aria-label=${m.keyboardLabel()}
    @keydown=${moveFocus}
    @focusin=${moveTabStop}
  >
    ${rows.map((row) => html`<div>${row.map(key)}</div>`)}
  </div>`;
}
