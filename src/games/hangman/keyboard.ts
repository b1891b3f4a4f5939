import { html, type TemplateResult } from 'lit';
import { percent } from '../../ui/words/format.js';
import { LATIN } from './logic/alphabet.js';
import { isHit, type HangmanState } from './logic/rules.js';

export const LAYOUTS = ['abc', 'qwerty', 'azerty', 'qwertz'] as const;
export type Layout = (typeof LAYOUTS)[number];

const ROWS: Record<Layout, string> = {
  abc: LATIN.join(''),
  qwerty: 'QWERTYUIOP ASDFGHJKL ZXCVBNM',
  azerty: 'AZERTYUIOP QSDFGHJKLM WXCVBN',
  qwertz: 'QWERTZUIOP ASDFGHJKL YXCVBNM',
};

/** The key that an arrow leads to. Rows wrap with the width, so up and down go by where the keys lie. */
function neighbour(keys: HTMLElement[], from: HTMLElement, arrow: string): HTMLElement | undefined {
  if (arrow === 'ArrowLeft' || arrow === 'ArrowRight')
    return keys[keys.indexOf(from) + (arrow === 'ArrowLeft' ? -1 : 1)];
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

export function keyboard(
  state: HangmanState,
  layout: Layout,
  guess: (letter: string) => void,
  chances?: Record<string, number>,
): TemplateResult {
  const isLatin = state.alphabet[0] === LATIN[0];
  const rows = isLatin ? ROWS[layout].split(' ').map((row) => [...row]) : [state.alphabet];
  const key = (letter: string): TemplateResult => {
    const used = state.guesses.includes(letter) ? (isHit(state, letter) ? 'hit' : 'miss') : '';
    const share = used ? undefined : chances?.[letter];
    const chance = share === undefined ? '' : percent(share);
    return html`<button
      class="key ${used}"
      part="key"
      tabindex=${letter === rows[0]![0] ? 0 : -1}
      aria-label=${used === 'hit' ? `${letter}, hit` : used ? `${letter}, miss` : letter}
      aria-description=${chance}
      aria-disabled=${used !== ''}
      @click=${() => guess(letter)}
    >
      ${letter}<small>${share ? chance : ''}</small>
    </button>`;
  };
  return html`<div
    class="keys ${isLatin && layout === 'abc' ? '' : 'narrow'}"
    role="toolbar"
    aria-label="Letters"
    @keydown=${moveFocus}
    @focusin=${moveTabStop}
  >
    ${rows.map((row) => html`<div>${row.map(key)}</div>`)}
  </div>`;
}
