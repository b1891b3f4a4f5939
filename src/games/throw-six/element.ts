import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { LEVELS, MAX_SEATS, type GameRecord } from '../../core/record.js';
import { newRecord } from '../../core/rules.js';
import { nextStarter } from '../../core/seats.js';
import { LEVEL_NAMES, seatName, shortName } from '../../ui/words/seats.js';
import { figure, number, percent, type Figure } from '../../ui/words/format.js';
import { define } from '../../ui/define.js';
import { isComputersTurn, type ComputerPlayer } from '../../ui/element/computer-turn.js';
import { GameElement } from '../../ui/element/game-element.js';
import { oneOf, seating, seatsNamed } from '../../ui/element/options.js';
import { plate, plateStyles } from '../../ui/widgets/plate.js';
import { computerMove } from './logic/computer.js';
import { bustChance } from './logic/odds.js';
import { facesAt, groupAt, pickAll, pickFaces, tap, type Picked } from './logic/picking.js';
import {
  diceAfterKeep,
  facesKept,
  keepMove,
  levelsFor,
  OPENING_MOVE,
  RULE_SETS,
  TARGET_CHOICES,
  throwSixRules,
  type RuleSet,
  type Then,
  type ThrowSixOptions,
  type ThrowSixState,
} from './logic/rules.js';
import { DICE } from './logic/scoring.js';
import { styles } from './styles.js';
import { nameKeep } from './dice-names.js';
import { diceView, turnPoints } from './dice-view.js';
import { voice } from './voice.js';
import { warmUp } from './warm-up.js';

export type { ParlourEventMap } from '../../ui/element/events.js';

const OPPONENTS = [...LEVELS, 'person'] as const;
const OPTIONS = {
  rules: oneOf(RULE_SETS, 'classic'),
  target: oneOf(TARGET_CHOICES, 5000),
  opponent: oneOf(OPPONENTS, 'steady'),
  seats: seating(2, MAX_SEATS, levelsFor),
};
const COMPUTER: ComputerPlayer<ThrowSixState> = {
  choose: (state) => warmUp().then(() => computerMove(state)),
  pauses: (move, { last }) => (move === OPENING_MOVE ? [last?.result === 'bust' ? 2 : 1.2, 0] : [1.3, 0.8]),
};

/**
 * Throw Six, for two to six seats.
 *
 * @tagname parlour-throw-six
 */
export class ParlourThrowSix extends GameElement<ThrowSixState> {
  static override styles = [GameElement.styles, plateStyles, styles];

  /** `classic` or `tavern`. */
  @property() rules: RuleSet = 'classic';
  /** The score that wins: 1000 to 10000, in steps of 500. */
  @property() target = 5000;
  /** `easy`, `steady`, `perfect` or `person`. */
  @property() opponent: (typeof OPPONENTS)[number] = 'steady';
  /** Names two to six seats, in place of `opponent`: each is three initials, `person` or a level. `perfect` needs two. */
  @property() seats = '';

  @state() private picked: Picked = [];

  constructor() {
    super({ rules: throwSixRules, voice, computer: COMPUTER, dealOptions: OPTIONS });
  }

  protected deal(seed: string, rematchOf?: GameRecord<ThrowSixOptions>): GameRecord {
    const { rules, target } = rematchOf?.options ?? this;
    const seats = rematchOf?.seats ?? seatsNamed(this.seats || `person ${this.opponent}`);
    return newRecord<ThrowSixOptions>(
      throwSixRules,
      seed,
      { rules, target, first: nextStarter(seats, rematchOf?.options) },
      seats,
    );
  }

  protected override changed(): void {
    this.picked = [];
  }

  /** The dice in the scoring area: the player's, or those that the computer or a replay is about to keep. */
  #shownPick(state: ThrowSixState): Picked {
    const coming = this.readonly ? this.game.shown!.record.moves[this.history.length - 1] : this.computer.intent;
    return coming ? pickFaces(state.dice, facesKept(coming)) : this.picked;
  }

  #mayChoose(state: ThrowSixState): boolean {
    return !this.readonly && !state.over && !isComputersTurn(state) && state === this.game.state;
  }

  #diceToThrow(state: ThrowSixState): number {
    return state.throws === 0 ? DICE : diceAfterKeep(state.rules, state.dice.length, this.#shownPick(state).length);
  }

  #pick(state: ThrowSixState, picked: Picked): void {
    this.picked = picked;
    this.feedback.play('keep');
    if (picked.length === 0) return this.narrator.tell('Nothing set aside. Choose what to keep.');
    const points = turnPoints(state, picked);
    const wins = state.scores[state.turn]! + points >= state.target;
    const next = wins
      ? 'Stand to win!'
      : this.#diceToThrow(state) > 0
        ? 'Stand or throw?'
        : 'All six have scored, so stand.';
    this.narrator.tell(`Keeping ${nameKeep(facesAt(state.dice, picked))}: ${number(points)} this turn. ${next}`);
  }

  #tapDie(state: ThrowSixState, place: number): void {
    if (groupAt(state.dice, place)) this.#pick(state, tap(state.dice, this.picked, place));
    else this.narrator.tell(`That ${state.dice[place]} scores nothing. Only 1s, 5s, three of a kind and straights do.`);
  }

  #press(then: Then, state: ThrowSixState): void {
    if (isComputersTurn(state)) return this.computer.hurry();
    if (!this.#mayChoose(state)) return;
    const move = state.throws === 0 ? then : keepMove(facesAt(state.dice, this.picked), then);
    if (this.legalMoves.includes(move)) this.play(move);
    else if (state.throws === 0) this.narrator.tell('Throw the dice first.');
    else if (this.picked.length === 0) this.narrator.tell('Set aside at least one scoring die first.');
    else this.narrator.tell('All six dice have scored. Stand to bank them.');
  }

  protected onKey(_typed: string, state: ThrowSixState, key: string): boolean {
    if (key === 't' || key === 's') this.#press(key === 't' ? 'throw' : 'stand', state);
    else if (!this.#mayChoose(state) || state.throws === 0) return false;
    else if (key === 'a' || key === 'backspace') this.#pick(state, key === 'a' ? pickAll(state.dice) : []);
    else if (/^[1-6]$/.test(key)) this.#tapFace(state, Number(key));
    else return false;
    return true;
  }

  /** The first press of a face brings its group; further presses take its dice back one by one. */
  #tapFace(state: ThrowSixState, face: number): void {
    const places = state.dice.flatMap((die, place) => (die === face ? [place] : []));
    const place = places.findLast((each) => this.picked.includes(each)) ?? places[0];
    if (place === undefined) this.narrator.tell(`There is no ${face} on the table.`);
    else this.#tapDie(state, place);
  }

  protected override liveFacts(state: ThrowSixState): Figure[] {
    const dice = this.#diceToThrow(state);
    const known = dice > 0 && (state.throws === 0 || this.#shownPick(state).length > 0);
    return [figure(known ? `bust with ${dice}` : 'bust', known ? percent(bustChance(dice)) : '–')];
  }

  protected renderScores(state: ThrowSixState): TemplateResult {
    const { seats, scores, target } = state;
    const crowded = seats.length > 2;
    return html`<div class="plates ${crowded ? 'crowded' : ''}">
      ${scores.map((score, seat) => {
        const name = seatName(seats, seat);
        const sitter = seats[seat]!;
        const active = seat === state.turn && !state.over;
        const level = sitter.kind === 'computer' ? ` (${LEVEL_NAMES[sitter.level]})` : '';
        const tip = `${name}${level}: ${number(score)}, ${number(Math.max(0, target - score))} to go`;
        const track = {
          banked: score / target,
          atRisk: active ? turnPoints(state, this.#shownPick(state)) / target : 0,
        };
        const short = crowded ? shortName(seats, seat) : name;
        return plate(
          { name: short, score, note: crowded ? '' : `/ ${number(target)}`, tip, active, track },
          this.still,
        );
      })}
    </div>`;
  }

  protected renderTable(state: ThrowSixState): TemplateResult {
    const choosing = this.#mayChoose(state) && state.throws > 0;
    return diceView(
      state,
      this.#shownPick(state),
      this.still,
      choosing ? (place) => this.#tapDie(state, place) : undefined,
    );
  }

  protected renderActions(state: ThrowSixState): TemplateResult {
    const watching = isComputersTurn(state);
    const hasPick = this.picked.length > 0;
    const dice = this.#diceToThrow(state);
    const canThrow = !state.over && (state.throws === 0 || (hasPick && dice > 0));
    return html`<div class="plays">
      <button
        class="button gold"
        part="button"
        aria-disabled=${!hasPick}
        data-tip="Bank this turn’s points (S)"
        @click=${() => this.#press('stand', state)}
      >
        ${hasPick ? `Stand at ${number(turnPoints(state, this.picked))}` : 'Stand'}
      </button>
      <button
        class="button ${watching ? '' : 'primary'}"
        part="button"
        data-home
        aria-disabled=${!watching && !canThrow}
        data-tip=${watching ? 'Finish the computer’s turn now (T)' : 'Throw the dice left on the table (T)'}
        @click=${() => this.#press('throw', state)}
      >
        ${watching ? 'Skip' : canThrow ? `Throw ${dice}` : 'Throw'}
      </button>
    </div>`;
  }
}

define('parlour-throw-six', ParlourThrowSix);

declare global {
  interface HTMLElementTagNameMap {
    'parlour-throw-six': ParlourThrowSix;
  }
}
