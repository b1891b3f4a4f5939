import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameRecord } from '../../core/record.js';
import { newRecord } from '../../core/rules.js';
import { nextStarter } from '../../core/seats.js';
import { isYou, seatName } from '../../text/seats.js';
import { diceCount, percent, plural } from '../../text/format.js';
import { define } from '../../ui/define.js';
import { confirmation } from '../../ui/widgets/dialog.js';
import { momentStyles } from '../../ui/styles/moment.js';
import { die, dieStyles, rattle, thrownDie } from '../../ui/widgets/die.js';
import { isWatching, type ComputerPlayer } from '../../ui/element/play/computer-turn.js';
import { GameFrame } from '../../ui/element/frame/game-frame.js';
import { oneOf, seating, seatsNamed } from '../../ui/element/options.js';
import { plate, plateStyles } from '../../ui/widgets/plate.js';
import { climb, climbStyles } from './view/climb.js';
import { computerMove } from './logic/computer.js';
import {
  DICE_CHOICES,
  DUEL_LEVELS,
  GOAL,
  isDuel,
  standingWins,
  throwsLeft,
  twentyThreeRules,
  type TwentyThreeOptions,
  type TwentyThreeState,
} from './logic/rules.js';
import { styles } from './view/styles.js';
import { DUEL_RULE, prompt, voice } from './text/voice.js';

export type { ParlourEventMap } from '../../ui/element/events.js';

const OPPONENTS = ['none', ...DUEL_LEVELS, 'person'] as const;
const OPTIONS = { opponent: oneOf(OPPONENTS, 'none'), seats: seating(1, 2, (seats) => (seats > 1 ? DUEL_LEVELS : [])) };
const COMPUTER: ComputerPlayer<TwentyThreeState> = { choose: computerMove, pauses: () => [1.2, 0] };
const PICTURES = [[], [1], [2, 2], [3, 3, 3]];

/**
 * Three to Twenty-Three, solo or as the Duel.
 *
 * @tagname parlour-twenty-three
 */
export class ParlourTwentyThree extends GameFrame<TwentyThreeState> {
  static override styles = [GameFrame.styles, dieStyles, momentStyles, plateStyles, climbStyles, styles];

  /** `none` plays solo. `person` or a level plays the Duel: `timid`, `reckless`, `easy` or `perfect`. */
  @property() opponent: (typeof OPPONENTS)[number] = 'none';
  /** Names one or two seats, in place of `opponent`: each is three initials, `person` or a level. */
  @property() seats = '';

  constructor() {
    super({
      rules: twentyThreeRules,
      voice: { ...voice, prompt: (state) => prompt(state, !this.isBare) },
      computer: COMPUTER,
      dealOptions: OPTIONS,
    });
  }

  protected deal(seed: string, rematchOf?: GameRecord<TwentyThreeOptions>): GameRecord {
    const seats = rematchOf?.seats ?? seatsNamed(this.seats || `person ${this.opponent.replace('none', '')}`);
    const options: TwentyThreeOptions = seats.length > 1 ? { first: nextStarter(seats, rematchOf?.options) } : {};
    return newRecord(twentyThreeRules, seed, options, seats);
  }

  protected override begin(move: string): void {
    if (Number(move) && !this.still) rattle(this.renderRoot);
  }

  #choose(move: string): void {
    if (this.legalMoves.includes(move)) this.play(move);
    else this.computer.hurry();
  }

  protected onKey(_typed: string, state: TwentyThreeState, key: string): boolean {
    if (/^[123]$/.test(key)) this.#choose(key);
    else if (key === 's' && isDuel(state)) this.#choose('stand');
    else if (key === 'e' && !isDuel(state) && !this.isBare) this.panel = 'leave';
    else return false;
    return true;
  }

  protected renderScores(state: TwentyThreeState): TemplateResult {
    const { seats, totals, turn, over } = state;
    const plates = isDuel(state)
      ? totals.map((score, seat) => {
          const name = seatName(seats, seat);
          const left = throwsLeft(state, seat);
          const note = state.stood[seat] ? 'stood' : plural(left, '# throw left', '# throws left');
          const tip = `${name}: ${score}, ${note}`;
          return { name, score, note, tip, active: seat === turn && !over };
        })
      : [
          { name: 'Total', score: totals[0]!, tip: 'All the dice added up' },
          { name: 'Rounds', score: state.rounds[0]!, tip: 'Fewer rounds rank higher' },
          { name: 'Dice', score: state.diceThrown[0]!, tip: 'Dice thrown so far' },
        ];
    const person = seats[turn]!.kind === 'person' ? turn : 1 - turn;
    const whose = isYou(seats, person)
      ? `more for you to reach ${GOAL}`
      : `more for ${seatName(seats, person)} to reach ${GOAL}`;
    return html`<div class="plates">
      ${plates.map((each) => plate(each, this.still))}
      <p class="needed">
        <b>${Math.max(0, GOAL - totals[person]!)}</b> <span>${isDuel(state) ? whose : `more to reach ${GOAL}`}</span>
      </p>
    </div>`;
  }

  protected renderTable(state: TwentyThreeState): TemplateResult {
    const dice = state.last?.dice ?? [];
    const total = state.totals[state.last?.seat ?? 0]!;
    return html`${climb(state)} ${isDuel(state) ? html`<p class="rule">${DUEL_RULE}</p>` : ''} ${[0, 1].map(this.face)}
      <div class="throw" role="img" aria-label=${dice.length > 0 ? `Thrown: ${dice.join(', ')}` : 'No dice thrown'}>
        ${DICE_CHOICES.map(
          (_, at) =>
            html`<span class="spot ${dice.length > 0 ? '' : 'empty'}" ?hidden=${at >= (dice.length || Infinity)}
              >${thrownDie(dice[at] && state, dice[at] ?? 1, this.still, { hop: total === GOAL ? at : undefined })}</span
            >`,
        )}
      </div>
      ${total >= GOAL ? html`<p class="moment ${total > GOAL ? 'bad' : 'feat'}">${total > GOAL ? 'Over!' : '23!'}</p>` : ''}
      ${
        isDuel(state) || this.isBare
          ? ''
          : html`<button
              class="tool end"
              data-tip="Stop here and save your total (E)"
              @click=${() => state.over || (this.panel = 'leave')}
            >
              End game
            </button>`
      }`;
  }

  protected renderActions(state: TwentyThreeState): TemplateResult {
    const waiting = state.over || isWatching(state);
    const wins = !waiting && !this.isBare && standingWins(state);
    const chances = waiting || wins ? undefined : this.chances;
    const button = (move: string, label: string, picture: unknown, tip: string): TemplateResult => {
      const isStand = move === 'stand';
      const note = wins && isStand ? 'and win' : chances ? `${percent(chances[move]!, 1)} to win` : '';
      return html`<button
        class="button ${wins === isStand ? 'primary' : ''}"
        part="button"
        aria-label=${label}
        aria-description=${note}
        aria-disabled=${waiting}
        data-tip=${tip}
        @click=${() => this.#choose(move)}
      >
        ${picture} ${label} ${this.coach || note ? html`<small aria-hidden="true">${note || '–'}</small>` : ''}
      </button>`;
    };
    return html`<div class="choices ${isDuel(state) ? 'duel' : ''}">
      ${DICE_CHOICES.map((dice) =>
        button(
          String(dice),
          diceCount(dice),
          html`<span class="dice-row">${PICTURES[dice]!.map((face) => die(face))}</span>`,
          `Adds ${dice} to ${6 * dice}`,
        ),
      )}
      ${isDuel(state) ? button('stand', 'Stand', undefined, 'Keep this total for the rest of the game (S)') : ''}
    </div>`;
  }

  protected override renderLeaving({ totals }: TwentyThreeState): unknown {
    const question = `End the game and save your score of ${totals[0]}?`;
    return confirmation(
      'End game?',
      question,
      () => this.#choose('end'),
      () => (this.panel = undefined),
    );
  }
}

define('parlour-twenty-three', ParlourTwentyThree);

declare global {
  interface HTMLElementTagNameMap {
    'parlour-twenty-three': ParlourTwentyThree;
  }
}
