import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { stateOf } from '../../../core/rules.js';
import { boxIn, typedIn, wordBox } from '../../../games/hangman/forms/word-box.js';
import { writtenIn } from '../../../games/hangman/lessons/marks.js';
import { withSpelling, wordsOf } from '../../../games/hangman/lessons/run.js';
import type { Run } from '../../../games/hangman/lessons/saved.js';
import { compareSpelling, isSpeltRight, signsFor, type Letter } from '../../../games/hangman/lessons/spelling.js';
import { recordsOf, withRecord } from '../../../games/hangman/lessons/steps.js';
import { hangmanRules, type HangmanState } from '../../../games/hangman/logic/rules.js';
import { withoutWord } from '../../../games/hangman/text/clue.js';
import { faultInTyped } from '../../../games/hangman/text/typed-faults.js';
import { keyboard, type Layout } from '../../../games/hangman/view/keyboard.js';
import { Speech, voiceFor } from '../../../games/hangman/view/speech.js';
import { define } from '../../../ui/define.js';
import { mayTakeFocus } from '../../../ui/framed.js';
import { Feedback } from '../../../ui/sound/feedback.js';
import type { Action } from '../../../ui/widgets/parts.js';
import * as m from '../../../text/areas/lesson.js';
import { listed } from '../../../text/format.js';
import { worded } from '../../../text/messages.js';
import { spellItStyles } from './spell-it-styles.js';
import { WordedElement } from '../../../ui/worded-element.js';

const SIGN_NAMES: Record<string, string> = worded({ ' ': m.spaceKey, '-': m.hyphenKey, "'": m.apostropheKey });

/** A sign that sits on a letter is shown on a dotted ring. */
const faceOf = (sign: string): string => (sign === ' ' ? m.spaceKey() : sign.replace(/^\p{M}/u, '◌$&'));

const wrongIn = (letters: Letter[]): string =>
  listed(letters.filter(({ isRight }) => !isRight).map(({ text }) => SIGN_NAMES[text] ?? text));

/** The word that is in play in a run, to be written whole. It serves that one word. */
export class SpellIt extends WordedElement {
  static override styles = spellItStyles;

  @property({ attribute: false }) run!: Run;
  @property({ attribute: false }) next!: Action;
  change!: (make: (run: Run) => Run) => unknown;
  keys: Layout = 'abc';
  sound = false;
  vibrate = false;

  @state() private fault = '';
  #feedback = new Feedback(this);
  #speech = new Speech(this);
  #start?: HangmanState;
  #signs?: string[];
  #shown = '';

  get #record(): ReturnType<typeof recordsOf>[number] {
    return recordsOf(this.run).at(-1)!;
  }

  /** A word with no clue is spoken, whatever the lesson says. */
  get speak(): boolean {
    const { clue, language } = this.#record.options;
    return (!!this.run.lesson.speak || !clue) && !!voiceFor(language);
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('#guess, .primary')?.focus({ preventScroll: true });
  }

  protected override updated(changes: PropertyValues): void {
    super.updated(changes);
    const shown = this.renderRoot.querySelector('.actions')!.className;
    if (shown !== this.#shown && mayTakeFocus()) this.focus();
    this.#shown = shown;
  }

  #write(written: string): void {
    const at = recordsOf(this.run).length - 1;
    const keys = { ...this.#start!, accents: this.run.lesson.accents };
    this.#feedback.play(isSpeltRight(written, keys.word, keys) ? 'letter' : 'miss');
    void this.change((run) => withSpelling(run, at, written));
  }

  #check = (): void => {
    const written = typedIn(this.renderRoot);
    this.fault = written ? (faultInTyped(written) ?? '') : m.writeWordFirst();
    if (this.fault) boxIn(this.renderRoot).focus();
    else this.#write(written);
  };

  #cover = (): void => {
    const record = this.#record;
    void this.change((run) => withRecord(run, { ...record, options: { ...record.options, coached: true } }));
  };

  #renderWord(content: unknown): TemplateResult {
    return html`<b class="written" dir="auto" lang=${this.#start!.language ?? 'en'} translate="no">${content}</b>`;
  }

  #renderVerdict(state: HangmanState): TemplateResult {
    const [written, keys] = [writtenIn(this.#record.moves), { ...state, accents: this.run.lesson.accents }];
    if (isSpeltRight(written, state.word, keys))
      return html`<h2 class="right">✓ ${m.speltRight()}</h2>
        ${this.#renderWord(state.word)}`;
    if (!written)
      return html`<h2>${m.theWordIs()}</h2>
        ${this.#renderWord(state.word)}`;
    const [theirs, right] = compareSpelling(written, state.word, keys);
    const marked = (letters: Letter[]): TemplateResult =>
      this.#renderWord(letters.map(({ text, isRight }) => (isRight ? text : html`<mark>${text}</mark>`)));
    return html`<h2>${m.speltWrong()}</h2>
      <dl>
        <dt>${m.youWrote()}</dt>
        <dd class="theirs">${marked(theirs)}</dd>
        <dt>${m.theWordIs()}</dt>
        <dd>${marked(right)}</dd>
      </dl>
      <p class="unseen">
        ${wrongIn(theirs) && m.wrongLetters({ letters: wrongIn(theirs) })}
        ${wrongIn(right) && m.neededLetters({ letters: wrongIn(right) })}
      </p>`;
  }

  #renderKeys = (write: (text: string) => void): TemplateResult => {
    const start = this.#start!;
    const signs = (this.#signs ??= signsFor(wordsOf(this.run.entries), { ...start, accents: this.run.lesson.accents }));
    const key = (sign: string): TemplateResult =>
      html`<button class="key" data-sign=${sign} aria-label=${SIGN_NAMES[sign] ?? sign} @click=${() => write(sign)}>
        ${faceOf(sign)}
      </button>`;
    const small = (letter: string): string =>
      start.alphabet.includes('İ') ? letter.toLocaleLowerCase('tr') : letter.toLowerCase();
    return html`${keyboard(start, this.keys, (letter) => write(small(letter)))}
    ${signs.length > 0 ? html`<div class="keys signs"><div>${signs.map(key)}</div></div>` : ''}`;
  };

  #renderWriting(): TemplateResult {
    return html`<div class="actions writing">
      ${wordBox({ label: m.writeTheWord(), root: this.renderRoot, onEnter: this.#check, keys: this.#renderKeys })}
      <p class="fault" role="alert">${this.fault}</p>
      <div class="last">
        <button class="button" @click=${() => this.#write('')}>${m.dontKnow()}</button>
        <button class="button primary" @click=${this.#check}>${m.checkSpelling()}</button>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const record = this.#record;
    const state = stateOf(hangmanRules, record);
    const start = (this.#start ??= stateOf(hangmanRules, { ...record, moves: [] }));
    // With no clue and no voice, the only way to tell the word is to show it.
    const isLooking = !state.over && !state.clue && !this.speak && !record.options.coached;
    const one = (kind: string, { label, run }: Action): TemplateResult =>
      html`<div class="actions ${kind}"><button class="button primary" @click=${() => run()}>${label}</button></div>`;
    const prompt = state.over
      ? this.#renderVerdict(state)
      : isLooking
        ? html`<h2>${m.lookAtWord()}</h2>
            ${this.#renderWord(state.word)}`
        : html`<h2>${m.spellItHeading()}</h2>
            ${state.clue && html`<p class="clue" dir="auto">${withoutWord(state.clue, state.word)}</p>`}
            ${state.clue || this.speak ? '' : html`<p class="clue">${m.writeFromMemory()}</p>`}`;
    return html`<div class="table">
        <div class="card" role="group" aria-label=${m.wordCardLabel()} tabindex="0" aria-live="polite">
          ${prompt} ${this.speak ? this.#speech.render(state, start) : ''}
        </div>
      </div>
      ${state.over ? one('over', this.next) : isLooking ? one('looking', { label: m.coverIt(), run: this.#cover }) : this.#renderWriting()}`;
  }
}

define('parlour-spell-it', SpellIt);
