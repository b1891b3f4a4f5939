import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { lettersOf } from '../../core/initials.js';
import type { Seat } from '../../core/record.js';
import { initialsOf } from '../../core/seats.js';
import * as m from '../../text/areas/hangman.js';
import { withText } from '../../text/messages.js';
import { define } from '../../ui/define.js';
import { confirmation } from '../../ui/widgets/dialog.js';
import { adopt } from '../../ui/styles/adopt.js';
import { GameFrame } from '../../ui/element/frame/game-frame.js';
import type { ComputerPlayer } from '../../ui/element/play/computer-turn.js';
import type { Deal } from '../../ui/element/play/dealer.js';
import { keyed } from '../../ui/keyed.js';
import { seatsNamed } from '../../ui/element/options.js';
import type { Change } from '../../ui/element/play/playthrough.js';
import type { Verdict } from '../../ui/element/frame/result.js';
import type { Action } from '../../ui/widgets/parts.js';
import { dealFromWords, dealWord, rolesOf, type HangmanRecord } from './dealing.js';
import type { Secret } from './forms/secret-form.js';
import { keyboard, type Layout } from './view/keyboard.js';
import type { Entry } from './lists/entry.js';
import { keysFor } from './logic/alphabet.js';
import { isLastOf } from './logic/list-run.js';
import {
  guessIn,
  guessMove,
  hangmanRules,
  isEnglish,
  isOnLastMiss,
  spellingOf,
  type HangmanState,
  type WordLevel,
} from './logic/rules.js';
import { DEAL_OPTIONS, LOOK_OPTIONS, textIn, type CLUES, type MODES } from './options.js';
import type { Picture } from './view/picture.js';
import { Speech } from './view/speech.js';
import { styles } from './view/styles.js';
import { betweenWords, paper, status, statusButton } from './view/table.js';
import { endingForTwo, voice } from './text/voice.js';
import { word } from './view/word.js';

export type { ParlourEventMap } from '../../ui/element/events.js';

const COMPUTER: ComputerPlayer<HangmanState> = {
  choose: async (state) => (await withText(import('./advice.js'))).dodge(state),
  // The dodging computer answers at once. A far guesser's letters come one by one.
  pauses: (_move, { pending }) => [pending ? 0 : 1.2, 0],
};

/**
 * Hangman, with a word from the bank, from the page or from another player. The element's own text is read as `words`.
 *
 * @tagname parlour-hangman
 * @csspart key - A letter key.
 */
export class ParlourHangman extends GameFrame<HangmanState> {
  static override styles = [GameFrame.styles, styles];

  /** The word or phrase to guess. */
  @property() word = '';
  /** The clue for `word`. */
  @property() clue = '';
  /** A list to play through: text in any word list format, or an array of words or of `{ word, clue, category }`. */
  @property() words: string | readonly (string | Entry)[] = '';
  /** `any`, or a category of the word bank. */
  @property() category = 'any';
  /** `young`, `easy`, `medium` or `hard`, for words from the bank. */
  @property() difficulty: WordLevel = 'medium';
  /** The language of the words, such as `es`. It chooses the word bank, or the keys for your own words. Empty takes the bank of the page's `lang`, and has the keys proposed from `words`. */
  @property() language = '';
  /** Gives each accented letter of your own words a key of its own. */
  @property() accents = false;
  /** When a clue appears: when `asked` for, `shown` from the start, or `none`. */
  @property() clues: (typeof CLUES)[number] = 'asked';
  /** Says each word aloud, where the device has a voice for its language. */
  @property() speak = false;
  /** Removes the limit on misses. */
  @property() relaxed = false;
  /** `solo`; `two-player`, where one types the word; or `dodge`, where the computer keeps changing an English one. */
  @property() mode: (typeof MODES)[number] = 'solo';
  /** The guesser's three initials. For `two-player`, both players', the first to hide a word first. */
  @property() seats = '';
  /** `gallows`, or `gentle` for a cat. */
  @property() picture: Picture = 'gallows';
  /** The keys on screen: `abc`, `qwerty`, `azerty` or `qwertz`. */
  @property() keys: Layout = 'abc';
  /** How often each word of the bank has been dealt. The least played come first; the element keeps the count. @internal */
  @property({ attribute: false }) played: Record<string, number> = {};
  /** What follows this word in a lesson. It is offered in place of the result screen. @internal */
  @property({ attribute: false }) next?: Action;

  @state() private ownText = '';
  /** The two-player game that waits for its word. */
  @state() private hiding?: { seed: string; setter?: Seat; guesser: Seat } & Secret;

  #textObserver?: MutationObserver;
  /** Letters typed while the dodging computer was still answering. */
  #typedAhead: string[] = [];
  #forms?: typeof import('./forms/index.js');
  #speech?: Speech;

  constructor() {
    super({ rules: hangmanRules, voice, computer: COMPUTER, dealOptions: DEAL_OPTIONS });
    this.options.watch(LOOK_OPTIONS);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const read = (): void => void (this.ownText = textIn(this).trim());
    read();
    this.#textObserver = new MutationObserver(read);
    this.#textObserver.observe(this, { childList: true, characterData: true, subtree: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#textObserver?.disconnect();
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    // There may have been no shadow root when they arrived.
    if (this.#forms) adopt(this, this.#forms.styles);
  }

  async #loadForms(): Promise<void> {
    this.#forms ??= await withText(import('./forms/index.js'));
  }

  #report = (field: string, fault: unknown): void => this.report(field, fault);

  /** Makes one of `legalMoves`, or guesses the whole word, as in `guess otter`, and returns true. Any other move changes nothing and fires `parlour-error`. */
  override play(move: string): boolean {
    const guess = this.legalMoves.length > 0 && guessIn(String(move));
    return (!!guess && this.game.play(guessMove(spellingOf(this.game.state!, guess)))) || super.play(move);
  }

  protected deal(seed: string, previous?: HangmanRecord): Deal | Promise<Deal> {
    const people = seatsNamed(this.seats || 'person');
    const words = (this.words || this.ownText) as string | Entry[];
    this.hiding = undefined;
    if (this.word) return dealWord(this, seed, { word: this.word, clue: this.clue }, people[0]!, this.#report);
    if (this.mode !== 'two-player') return dealFromWords(this, seed, words, people[0]!, this.#report, previous);
    const hide = (): Deal => void (this.hiding = { seed, ...rolesOf(people, previous) });
    return this.#forms ? hide() : this.#loadForms().then(hide);
  }

  protected override begin(move: string): void {
    for (const key of this.renderRoot.querySelectorAll('.key'))
      if (key.getAttribute('aria-label') === move) key.classList.add('down');
  }

  protected override changed(change: Change): void {
    // A move gives its key another look, but a game that takes this one's place may not.
    if (change !== 'move') this.shadowRoot?.querySelector('.down')?.classList.remove('down');
    const { options } = this.game.shown!.record as HangmanRecord;
    if (change === 'start' && options.difficulty) {
      const times = Object.hasOwn(this.played, options.word) ? this.played[options.word]! : 0;
      this.played = { ...this.played, [options.word]: times + 1 };
    }
    if (this.history.at(-1)!.over && this.#next)
      void this.updateComplete.then(() => this.matches(':focus-within') && this.focus());
    if (change === 'start' || change === 'load') this.#typedAhead = [];
    // Not from inside this change, whose events have yet to be fired.
    else queueMicrotask(() => this.#typedAhead.splice(0).forEach((letter) => this.#guess(letter)));
  }

  /** Between the words of a list there is no result screen. */
  get #next(): Action | undefined {
    const { run } = (this.game.shown!.record as HangmanRecord).options;
    const goesOn = run && !isLastOf(run) && !this.once;
    return (
      this.next ?? (goesOn ? { label: m.nextWordButton(), run: () => void this.newGame({ rematch: true }) } : undefined)
    );
  }

  /** One that the page has turned on can still be turned off. */
  protected override get offersCoach(): boolean {
    return super.offersCoach && (this.coach || isEnglish(this.history.at(-1) ?? {}));
  }

  protected override get showsResult(): boolean {
    return !this.#next;
  }

  protected override verdict(): Verdict {
    const { seats, outcomes } = this.history.at(-1)!;
    const guesser = initialsOf(seats[0]);
    const setter = seatsNamed(this.seats)
      .map(initialsOf)
      .find((initials) => initials !== guesser);
    const verdict = super.verdict();
    if (this.mode !== 'two-player' || this.word || outcomes[0] === 'ended') return verdict;
    return { ...verdict, ...endingForTwo(outcomes[0] === 'won', guesser, setter) };
  }

  #guess(letter: string): void {
    const { pending, over, guesses, seats } = this.game.state!;
    if (seats[0]!.kind === 'far') this.computer.hurry();
    else if (pending) this.#typedAhead.push(letter);
    else if (guesses.includes(letter)) this.narrator.tell(m.letterRepeated({ letter }));
    else if (!over) this.play(letter);
  }

  #askForWord = (): void => {
    this.#loadForms().then(
      () => !this.game.state?.over && (this.panel = 'own'),
      (error) => {
        this.narrator.tell(m.notLoaded());
        this.report('download', error);
      },
    );
  };

  protected onKey(key: string, state: HangmanState): boolean {
    if (lettersOf(key).length !== 1 || /\d/.test(key)) return false;
    const [letter] = keysFor(key, state);
    if (letter) this.#guess(letter);
    else this.narrator.tell(m.letterNotInAlphabet());
    return true;
  }

  protected override renderWaiting(): unknown {
    if (!this.hiding) return undefined;
    const { seed, setter, guesser } = this.hiding;
    return this.#forms!.secretForm({
      setter: initialsOf(setter),
      guesser: initialsOf(guesser),
      isFar: this.seated?.([guesser])[0]!.kind === 'far',
      secret: () => this.hiding ?? {},
      change: (change) => (this.hiding &&= { ...this.hiding, ...change }),
      submit: (word, clue) =>
        void this.dealer.start(dealWord(this, seed, { word, clue, setter: initialsOf(setter) }, guesser, this.#report)),
    });
  }

  #renderButtons(state: HangmanState): TemplateResult {
    const askClue = (): unknown => this.legalMoves.includes('clue') && this.play('clue');
    return html`${state.clue && !this.history[0]!.clueShown ? statusButton(m.clueButton(), m.clueTip(), state.clueShown || state.over, askClue) : ''}
    ${statusButton(m.guessWordButton(), m.guessWordTip(), state.over, this.#askForWord)}
    ${statusButton(this.next ? m.skipButton() : m.quitButton(), m.quitTip(), state.over, () => (this.panel = 'leave'))}`;
  }

  protected renderScores(state: HangmanState): TemplateResult {
    return status(state, this.isBare || state.seats[0]!.kind === 'far' ? '' : this.#renderButtons(state));
  }

  protected renderTable(state: HangmanState): TemplateResult {
    const hear = this.speak && (this.#speech ??= new Speech(this)).render(state, this.history[0]!);
    return html`<div class="layout ${isOnLastMiss(state) ? 'last' : ''}">
      ${paper(state, this.game.shown!.record as HangmanRecord, this.picture, hear)} ${word(state)} ${this.face(1)}
    </div>`;
  }

  protected renderActions(state: HangmanState): unknown {
    const keys = keyboard(state, this.keys, (letter) => this.#guess(letter), this.chances);
    const next = state.over && this.#next;
    return next ? betweenWords(state, keys, next) : keyed(this.keys + state.alphabet.join(''), keys);
  }

  protected override renderOwnPanel(state: HangmanState): unknown {
    return this.#forms?.wordGuess(state, this.renderRoot, {
      play: (move) => this.play(move),
      tell: (text) => this.narrator.tell(text),
      close: () => (this.panel = undefined),
    });
  }

  protected override renderLeaving(): unknown {
    const quit = (): unknown => this.legalMoves.includes('quit') && this.play('quit');
    const [heading, body] = this.next ? [m.skipHeading(), m.skipBody()] : [m.quitHeading(), m.quitBody()];
    return confirmation(heading, body, quit, () => (this.panel = undefined));
  }
}

define('parlour-hangman', ParlourHangman);

declare global {
  interface HTMLElementTagNameMap {
    'parlour-hangman': ParlourHangman;
  }
}
