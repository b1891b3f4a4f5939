import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { lettersOf } from '../../core/initials.js';
import type { Seat } from '../../core/record.js';
import { newRecord } from '../../core/rules.js';
import { capitalise } from '../../ui/words/format.js';
import { define } from '../../ui/define.js';
import { confirmation } from '../../ui/widgets/dialog.js';
import { formStyles } from '../../ui/styles/form.js';
import { GameElement } from '../../ui/element/game-element.js';
import type { ComputerPlayer } from '../../ui/element/computer-turn.js';
import type { Deal } from '../../ui/element/dealer.js';
import { keyed } from '../../ui/keyed.js';
import { seatsNamed } from '../../ui/element/options.js';
import type { Change } from '../../ui/element/playthrough.js';
import type { Verdict } from '../../ui/element/result.js';
import { entriesOf, nextWord, rolesOf, type HangmanRecord } from './dealing.js';
import { keyboard, type Layout } from './keyboard.js';
import type { Entry } from './lists/entry.js';
import { keysFor } from './logic/alphabet.js';
import { isLastOf } from './logic/list-run.js';
import { hangmanRules, MISS_LIMIT, type Difficulty, type HangmanOptions, type HangmanState } from './logic/rules.js';
import { DEAL_OPTIONS, LOOK_OPTIONS, textIn, type MODES } from './options.js';
import { picture, type Picture } from './picture.js';
import { secretForm } from './secret-form.js';
import { styles } from './styles.js';
import { missesInWords, voice } from './voice.js';
import { whyUnplayable } from './word-faults.js';
import { word } from './word.js';

export type { ParlourEventMap } from '../../ui/element/events.js';

const COMPUTER: ComputerPlayer<HangmanState> = {
  choose: async (state) => (await import('./advice.js')).dodge(state),
  pauses: () => [0, 0],
};
const DODGER: Seat = { kind: 'computer', level: 'perfect' };

const initialsOf = (seat?: Seat): string | undefined => (seat?.kind === 'person' ? seat.initials : undefined);

/**
 * Hangman, with a word from the bank, from the page or from another player. The element's own text is read as `words`.
 *
 * @tagname parlour-hangman
 * @csspart key - A letter key.
 */
export class ParlourHangman extends GameElement<HangmanState> {
  static override styles = [GameElement.styles, formStyles, styles];

  /** The word or phrase to guess. */
  @property() word = '';
  /** The clue for `word`. */
  @property() clue = '';
  /** A list to play through: text in any word list format, or an array of words or of `{ word, clue, category }`. */
  @property() words: string | readonly (string | Entry)[] = '';
  /** `any`, or a category of the word bank. */
  @property() category = 'any';
  /** `easy`, `medium` or `hard`, for words from the bank. */
  @property() difficulty: Difficulty = 'medium';
  /** Removes the limit on misses. */
  @property() relaxed = false;
  /** `solo`; `two-player`, where one types the word; or `dodge`, where the computer keeps changing it. */
  @property() mode: (typeof MODES)[number] = 'solo';
  /** The guesser's three initials. For `two-player`, both players', the first to hide a word first. */
  @property() seats = '';
  /** `gallows`, or `gentle` for a cat. */
  @property() picture: Picture = 'gallows';
  /** The keys on screen: `abc`, `qwerty`, `azerty` or `qwertz`. */
  @property() keys: Layout = 'abc';
  /** How often each word of the bank has been dealt. The least played come first; the element keeps the count. @internal */
  @property({ attribute: false }) played: Record<string, number> = {};

  @state() private ownText = '';
  /** The two-player game that waits for its word. */
  @state() private hiding?: { seed: string; setter?: Seat; guesser: Seat; fault?: string };

  #textObserver?: MutationObserver;
  /** Letters typed while the dodging computer was still answering. */
  #typedAhead: string[] = [];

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

  #recordOf(seed: string, options: HangmanOptions, seats: Seat[]): HangmanRecord {
    return newRecord(hangmanRules, seed, { ...options, relaxed: this.relaxed }, seats);
  }

  protected deal(seed: string, previous?: HangmanRecord): Deal | Promise<Deal> {
    const people = seatsNamed(this.seats || 'person');
    this.hiding = undefined;
    if (this.word) return this.#recordOf(seed, { word: this.word, clue: this.clue || undefined }, [people[0]!]);
    if (this.mode !== 'two-player') return this.#dealFromWords(seed, people[0]!, previous);
    this.hiding = { seed, ...rolesOf(people, previous) };
    return undefined;
  }

  async #dealFromWords(seed: string, player: Seat, previous?: HangmanRecord): Promise<HangmanRecord> {
    const { difficulty, mode } = this;
    const category = this.category === 'any' ? undefined : this.category;
    // A seed promises the same word, whatever was played before.
    const played = seed === this.seed ? {} : this.played;
    const source = mode === 'dodge' ? '' : ((this.words || this.ownText) as string | Entry[]);
    const entries = await entriesOf(source, (fault) => this.report('words', fault));
    const options = await nextWord(entries, { seed, difficulty, category, played }, previous);
    return mode === 'dodge'
      ? this.#recordOf(seed, { word: options.word }, [player, DODGER])
      : this.#recordOf(seed, options, [player]);
  }

  #hide(secret: string, clue: string): void {
    const { seed, guesser } = this.hiding!;
    const fault = secret ? whyUnplayable(secret, 'That') : 'Type a word first.';
    if (fault) this.hiding = { ...this.hiding!, fault };
    else this.game.open('start', this.#recordOf(seed, { word: secret, clue: clue || undefined }, [guesser]));
  }

  protected override changed(change: Change): void {
    const { options } = this.game.shown!.record as HangmanRecord;
    if (change === 'start' && options.difficulty) {
      const times = Object.hasOwn(this.played, options.word) ? this.played[options.word]! : 0;
      this.played = { ...this.played, [options.word]: times + 1 };
    }
    if (change === 'start' || change === 'load') this.#typedAhead = [];
    // Not from inside this change, whose events have yet to be fired.
    else queueMicrotask(() => this.#typedAhead.splice(0).forEach((letter) => this.#guess(letter)));
  }

  protected override againLabel(): string {
    const { run } = (this.game.shown!.record as HangmanRecord).options;
    return run && !isLastOf(run) ? 'Next word' : super.againLabel();
  }

  /** Between two players, the heading names whoever won: the guesser, or the one who hid the word. */
  protected override verdict(): Verdict {
    const { seats, outcomes } = this.history.at(-1)!;
    const guesser = initialsOf(seats[0]);
    const setter = seatsNamed(this.seats)
      .map(initialsOf)
      .find((initials) => initials !== guesser);
    const verdict = super.verdict();
    if (this.mode !== 'two-player' || this.word || outcomes[0] === 'ended') return verdict;
    if (outcomes[0] === 'won') return { ...verdict, heading: guesser ? `${guesser} wins!` : 'The guesser wins!' };
    const message = guesser ? `${guesser} is out of guesses. The word was` : 'Out of guesses. The word was';
    return { ...verdict, heading: setter ? `${setter} wins!` : 'The word’s setter wins!', message };
  }

  #guess(letter: string): void {
    const { pending, over, guesses } = this.game.state!;
    if (pending) this.#typedAhead.push(letter);
    else if (guesses.includes(letter)) this.narrator.tell(`You have already tried ${letter}. That costs nothing.`);
    else if (!over) this.play(letter);
  }

  protected onKey(key: string, { alphabet }: HangmanState): boolean {
    if (lettersOf(key).length !== 1 || /\d/.test(key)) return false;
    const [letter] = keysFor(key, alphabet);
    if (letter) this.#guess(letter);
    else this.narrator.tell('That letter is not in this word’s alphabet. It costs nothing.');
    return true;
  }

  protected override renderWaiting(): unknown {
    if (!this.hiding) return undefined;
    const { setter, guesser, fault } = this.hiding;
    return secretForm({
      setter: initialsOf(setter),
      guesser: initialsOf(guesser),
      fault,
      clearFault: () => fault && (this.hiding = { ...this.hiding!, fault: undefined }),
      submit: (secret, clue) => this.#hide(secret, clue),
    });
  }

  protected renderScores(state: HangmanState): TemplateResult {
    const lives = Array.from({ length: state.relaxed ? 0 : MISS_LIMIT }, (_, at) => at < MISS_LIMIT - state.misses);
    const askClue = (): unknown => this.legalMoves.includes('clue') && this.play('clue');
    return html`<div class="status">
      <p class="misses">
        ${missesInWords(state)}<span class="lives"
          >${lives.map((left) => html`<i class=${left ? '' : 'spent'}></i>`)}</span
        >
      </p>
      ${
        state.clue && !this.readonly
          ? html`<button
              class="button"
              aria-disabled=${state.clueShown}
              data-tip="Show the clue. Your result is marked."
              @click=${askClue}
            >
              Clue
            </button>`
          : ''
      }
      ${this.readonly ? '' : html`<button class="button" data-tip="Give up and see the word" @click=${() => state.over || (this.panel = 'leave')}>Quit</button>`}
    </div>`;
  }

  protected renderTable(state: HangmanState): TemplateResult {
    const { run } = (this.game.shown!.record as HangmanRecord).options;
    const heading = [
      run && `Word ${run.position + 1} of ${run.length}`,
      state.category && capitalise(state.category),
    ].filter(Boolean);
    const clue = state.clueShown || state.over ? state.clue : undefined;
    return html`<div class="layout">
      <div class="paper">
        <div class="page">
          ${picture(this.picture, state.misses)}
          ${heading.length > 0 || clue ? html`<p class="notes" dir="auto" tabindex=${clue ? 0 : -1}><b>${heading.join(' · ')}</b> ${clue}</p>` : ''}
        </div>
      </div>
      ${word(state)}
    </div>`;
  }

  protected renderActions(state: HangmanState): unknown {
    return keyed(
      this.keys + state.alphabet.join(''),
      keyboard(state, this.keys, (letter) => this.#guess(letter), this.chances),
    );
  }

  protected override renderLeaving(): unknown {
    const quit = (): unknown => this.legalMoves.includes('quit') && this.play('quit');
    return confirmation('Quit?', 'The game will end, and you will see the word.', quit, () => (this.panel = undefined));
  }
}

define('parlour-hangman', ParlourHangman);

declare global {
  interface HTMLElementTagNameMap {
    'parlour-hangman': ParlourHangman;
  }
}
