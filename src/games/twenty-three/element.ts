import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameRecord } from '../../core/record.js';
import { newRecord } from '../../core/rules.js';
import { nextStarter } from '../../core/seats.js';
import * as m from '../../text/areas/twenty-three.js';
import { worded } from '../../text/messages.js';
import { about, seatName } from '../../text/seats.js';
import { inRow, number, percent } from '../../text/format.js';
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
import { prompt, voice } from './text/voice.js';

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
      voice: worded({ ...voice, name: m.gameName, prompt: (state: TwentyThreeState) => prompt(state, !this.isBare) }),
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
          const note = state.stood[seat] ? m.stoodNote() : m.throwsLeftNote({ count: left });
          const tip = m.plateTip({ name, score, note });
          return { name, score, note, tip, active: seat === turn && !over };
        })
      : [
          { name: m.total(), score: totals[0]!, tip: m.totalTip() },
          { name: m.rounds(), score: state.rounds[0]!, tip: m.roundsTip() },
          { name: m.dicePlate(), score: state.diceThrown[0]!, tip: m.diceTip() },
        ];
    const person = seats[turn]!.kind === 'person' ? turn : 1 - turn;
    const needed = {
      more: Math.max(0, GOAL - totals[person]!),
      small: (words: unknown) => html`<span>${words}</span>`,
    };
    return html`<div class="plates">
      ${plates.map((each) => plate(each, this.still))}
      <p class="needed">
        ${isDuel(state) ? m.duelNeeded({ ...about(seats, person), ...needed }) : m.soloNeeded(needed)}
      </p>
    </div>`;
  }

  protected renderTable(state: TwentyThreeState): TemplateResult {
    const dice = state.last?.dice ?? [];
    const total = state.totals[state.last?.seat ?? 0]!;
    return html`${climb(state)} ${isDuel(state) ? html`<p class="rule">${m.duelRule()}</p>` : ''}
      ${[0, 1].map(this.face)}
      <div
        class="throw"
        role="img"
        aria-label=${dice.length > 0 ? m.thrownLabel({ faces: inRow(dice.map(number)) }) : m.nothingThrownLabel()}
      >
        ${DICE_CHOICES.map(
          (_, at) =>
            html`<span class="spot ${dice.length > 0 ? '' : 'empty'}" ?hidden=${at >= (dice.length || Infinity)}
              >${thrownDie(dice[at] && state, dice[at] ?? 1, this.still, { hop: total === GOAL ? at : undefined })}</span
            >`,
        )}
      </div>
      ${total >= GOAL ? html`<p class="moment ${total > GOAL ? 'bad' : 'feat'}">${total > GOAL ? m.overMoment() : m.exactMoment({ total })}</p>` : ''}
      ${
        isDuel(state) || this.isBare
          ? ''
          : html`<button class="tool end" data-tip=${m.endTip()} @click=${() => state.over || (this.panel = 'leave')}>
              ${m.endButton()}
            </button>`
      }`;
  }

  protected renderActions(state: TwentyThreeState): TemplateResult {
    const waiting = state.over || isWatching(state);
    const wins = !waiting && !this.isBare && standingWins(state);
    const chances = waiting || wins ? undefined : this.chances;
    const button = (move: string, label: string, picture: unknown, tip: string): TemplateResult => {
      const isStand = move === 'stand';
      const note =
        wins && isStand
          ? m.underStandWhenItWins()
          : chances
            ? m.chanceToWin({ chance: percent(chances[move]!, 1) })
            : '';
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
          m.diceButton({ count: dice }),
          html`<span class="dice-row">${PICTURES[dice]!.map((face) => die(face))}</span>`,
          m.diceButtonTip({ least: dice, most: 6 * dice }),
        ),
      )}
      ${isDuel(state) ? button('stand', m.standButton(), undefined, m.standTip()) : ''}
    </div>`;
  }

  protected override renderLeaving({ totals }: TwentyThreeState): unknown {
    const question = m.endQuestion({ total: totals[0]! });
    return confirmation(
      m.endHeading(),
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
