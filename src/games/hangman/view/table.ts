/** What is drawn around the word and the keys. */
import { html, nothing, type TemplateResult } from 'lit';
import { dot } from '../../../text/format.js';
import NAMES from '../../../text/compiled/names.js';
import { language } from '../../../text/language.js';
import * as m from '../../../text/areas/hangman.js';
import { named } from '../../../text/names.js';
import type { Action } from '../../../ui/widgets/parts.js';
import type { HangmanRecord } from '../dealing.js';
import { LATIN } from '../logic/alphabet.js';
import { isOnLastMiss, MISS_LIMIT, type HangmanState } from '../logic/rules.js';
import { withoutWord } from '../text/clue.js';
import { missesInWords } from '../text/voice.js';
import { picture, type Picture } from './picture.js';

export const statusButton = (label: string, tip: string, isOff: boolean, run: () => unknown): TemplateResult =>
  html`<button class="button" aria-disabled=${isOff} data-tip=${tip} @click=${() => isOff || run()}>${label}</button>`;

export function status(state: HangmanState, buttons: unknown): TemplateResult {
  const lives = Array.from({ length: state.relaxed ? 0 : MISS_LIMIT }, (_, at) => at < MISS_LIMIT - state.misses);
  return html`<div class="status ${isOnLastMiss(state) ? 'last' : ''}">
    <p class="misses">
      ${missesInWords(state)}<span class="lives"
        >${lives.map((left) => html`<i class=${left ? '' : 'spent'}></i>`)}</span
      >
    </p>
    ${buttons}
  </div>`;
}

/** Keys from A to Z do not tell a guesser that the word is in another language than the page. */
function foreignLine({ language: tag = 'en', alphabet }: HangmanState): string {
  const name = alphabet[0] === LATIN[0] && tag !== language().tag && Object.hasOwn(NAMES, tag) && NAMES[tag];
  return name ? m.languageLine({ language: named(name) }) : '';
}

/** `hear` is the control that says the word aloud. */
export function paper(
  state: HangmanState,
  { options: { run, difficulty, setter } }: HangmanRecord,
  drawn: Picture,
  hear: unknown,
): TemplateResult {
  const hidden = (text = ''): string => (state.over ? text : withoutWord(text, state.word));
  // A word of the bank has the id of its category, and a list has names of its own.
  const category = state.category && (difficulty ? m.categoryName({ id: state.category }) : state.category);
  const heading = [
    run && m.placeInList({ position: run.position + 1, length: run.length }),
    (difficulty ?? setter) && foreignLine(state),
    category && m.categoryLine({ category: named(hidden(category)) }),
  ].filter(Boolean);
  const clue = state.clueShown || state.over ? hidden(state.clue) : '';
  return html`<div class="paper">
    <div class="page">
      ${picture(drawn, state.misses)}
      ${heading.length > 0 || clue || hear ? html`<p class="notes" tabindex=${clue ? 0 : -1}><b>${heading.join(dot())}</b> <bdi lang=${difficulty ? (state.language ?? 'en') : nothing}>${clue}</bdi> ${hear || ''}</p>` : ''}
    </div>
  </div>`;
}

/** The keys stay, unseen, so that the table keeps its size. */
export function betweenWords(state: HangmanState, keys: unknown, next: Action): TemplateResult {
  const word = (): unknown => html`<b dir="auto" lang=${state.language ?? 'en'} translate="no">${state.word}</b>`;
  return html`<div class="between">
    ${keys}
    <div class="reveal stack">
      <p>${(state.outcomes[0] === 'won' ? m.revealFound : m.revealMissed)({ word })}</p>
      <button class="button primary" part="button" data-home @click=${next.run}>${next.label}</button>
    </div>
  </div>`;
}
