import type { PropertyDeclarations, PropertyValues, TemplateResult } from 'lit';
import { ascending } from '../../core/numbers.js';
import { LEVELS, MAX_SEATS, type GameRecord, type Level } from '../../core/record.js';
import * as m from '../../text/areas/throw-six.js';
import { withText } from '../../text/messages.js';
import { afterTap } from '../../ui/input-guards.js';
import { define } from '../../ui/define.js';
import { isWatching } from '../../ui/element/play/computer-turn.js';
import type { Change } from '../../ui/element/play/playthrough.js';
import { GameFrame } from '../../ui/element/frame/game-frame.js';
import { oneOf, seating } from '../../ui/element/options.js';
import { keyed } from '../../ui/keyed.js';
import { adopt } from '../../ui/styles/adopt.js';
import { momentStyles } from '../../ui/styles/moment.js';
import { dieStyles, nameFace, rattle } from '../../ui/widgets/die.js';
import { plateStyles } from '../../ui/widgets/plate.js';
import { dealGame } from './dealing.js';
import { moveWithoutTable } from './logic/advising/without-table.js';
import { PRESETS, rulesOf, type GivenRules } from './logic/house-rules.js';
import type { Die, GivenSets } from './logic/loaded.js';
import { momentOf } from './logic/moments.js';
import { groupsOf, pickAll, tap, type Picked } from './logic/picking.js';
import { OPENING_MOVE, type Then } from './logic/plays.js';
import { openPlays, pickOf, turnPoints } from './logic/picked-plays.js';
import { WILD } from './logic/scoring.js';
import {
  handOf,
  levelsFor,
  TARGET_CHOICES,
  throwSixRules,
  wantsSolving,
  type ThrowSixOptions,
  type ThrowSixState,
} from './logic/rules.js';
import { styles } from './view/styles.js';
import { diceView, kindsThrown, layAside } from './view/dice-view.js';
import type { Looks } from './view/loaded-view.js';
import { playsView } from './view/plays-view.js';
import { LOADED, RULES } from './options.js';
import { scoresView } from './view/scores-view.js';
import { warmUp } from './solver/in-slices.js';
import type { Solver } from './solver/solvers.js';
import type { WinTableWait } from './solver/win-table-wait.js';
import { help } from './text/help.js';
import { describePick, whyNot } from './text/picking-words.js';
import { voice } from './text/voice.js';

export type { ParlourEventMap } from '../../ui/element/events.js';

const OPPONENTS = [...LEVELS, 'person'] as const;
const OPTIONS = {
  rules: RULES,
  target: oneOf(TARGET_CHOICES, 5000),
  loaded: LOADED,
  opponent: oneOf(OPPONENTS, 'steady'),
  seats: seating(2, MAX_SEATS, (seats) => levelsFor(PRESETS.classic, seats)),
};

function scoringPlaces(state: ThrowSixState): Picked {
  return groupsOf(rulesOf(state.rules), state.dice, kindsThrown(state)).flatMap(({ places }) => places);
}

/**
 * Throw Six, or Farkle, for two to six players.
 *
 * @tagname parlour-throw-six
 */
export class ParlourThrowSix extends GameFrame<ThrowSixState> {
  /** @internal */
  static override properties: PropertyDeclarations = {
    rules: {},
    target: {},
    opponent: {},
    seats: {},
    loaded: {},
    picked: { state: true },
  };

  static override styles = [GameFrame.styles, dieStyles, momentStyles, plateStyles, styles];

  /** It comes with the first game that has loaded dice, unless the app has supplied it. @internal */
  static loadedView?: typeof import('./view/loaded-view.js');

  /** `classic`, `tavern`, `farkle`, `zilch`, `ten-thousand`, or an object of house rules (JSON in the attribute). */
  rules: GivenRules = 'classic';
  /** The score that wins: 1000 to 10000, in steps of 500. */
  target = 5000;
  /** `person`, or a level: `dreamy`, `reckless`, `timid`, `stubborn`, `chaser`, `easy`, `steady` or `perfect`. */
  opponent: (typeof OPPONENTS)[number] = 'steady';
  /** Names two to six seats, in place of `opponent`: each is three initials, `person` or a level. `perfect` needs two. */
  seats = '';
  /** Loaded dice: `{ mine, theirs }` (JSON in the attribute), for the first seat and the second. Each is six lists of weights. */
  loaded?: GivenSets;

  /** Solves a win table that is not shipped. @internal */
  solver?: Solver;
  /** What the player calls a loaded die. @internal */
  nameDie?: (die: Die) => string;

  private picked: Picked = [];
  #looks?: Looks;
  /** Only `perfect` and the coach have a use for it, so it comes when they do. */
  #winTables?: WinTableWait;
  #resizes = new ResizeObserver(() => this.isUpdatePending || this.#layAside());

  constructor() {
    super({
      rules: throwSixRules,
      voice: {
        ...voice,
        get name(): string {
          return m.gameName();
        },
        help: (state) =>
          help(
            rulesOf(state?.rules ?? 'classic'),
            state?.loaded && ParlourThrowSix.loadedView?.loadedHelp(state.loaded, this.nameDie),
          ),
        coach: async (state) => {
          const [{ coach }, { ask }] = await Promise.all([withText(import('./advice.js')), this.#loadWinTables()]);
          return coach(state, ask);
        },
      },
      computer: {
        choose: async (state) => {
          await warmUp(rulesOf(state.rules), handOf(state)?.set);
          const { level } = state.seats[state.turn] as { level: Level };
          return moveWithoutTable(state, level) ?? (await this.#loadWinTables()).move(state);
        },
        // The end of the last turn has its moment first.
        pauses: (move, state) =>
          move === OPENING_MOVE ? [(momentOf(state)?.kind ?? 'bank') === 'bank' ? 0.6 : 1.5, 0] : [0.8, 0.4],
      },
      dealOptions: OPTIONS,
    });
  }

  async #loadWinTables(): Promise<WinTableWait> {
    const { WinTableWait } = await withText(import('./solver/win-table-wait.js'));
    return (this.#winTables ??= new WinTableWait(this, () => this.history.at(-1)));
  }

  protected deal(seed: string, rematchOf?: GameRecord<ThrowSixOptions>): GameRecord {
    return dealGame(this, seed, (field, fault) => this.events.addError(field, fault), rematchOf);
  }

  protected override begin(move: string): void {
    if (move.endsWith('throw') && !this.still) rattle(this.renderRoot);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  get #awaitsLoadedView(): boolean {
    return !ParlourThrowSix.loadedView && !this.partFailed && Boolean(this.loaded || this.game.state?.loaded);
  }

  /** Loaded dice are not drawn until they can be told apart. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    if (!this.#awaitsLoadedView) return super.scheduleUpdate();
    return withText(import('./view/loaded-view.js'))
      .then(
        (view) => (ParlourThrowSix.loadedView = view),
        (error) => {
          this.partFailed = true;
          this.events.addError('download', error);
        },
      )
      .then(() => super.scheduleUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const [view, sets] = [ParlourThrowSix.loadedView, this.history.at(-1)?.loaded];
    if (!view || !sets) return;
    adopt(this, view.racksStyles);
    this.#looks ??= view.looksOf(sets, this.nameDie);
  }

  protected override updated(): void {
    super.updated();
    // They may have been set while this update was waiting for a tap to be painted.
    if (this.#awaitsLoadedView) this.requestUpdate();
    this.#layAside();
    // Solving starts with the game. A failed download is reported once a move has to wait for it.
    const state = this.history.at(-1);
    if (!this.#winTables && !this.readonly && state && wantsSolving(state))
      this.#loadWinTables().catch(() => undefined);
  }

  #layAside(): void {
    const state = this.history.at(-1);
    if (state) layAside(this.renderRoot, state, this.#shownPick(state));
  }

  protected override changed(change: Change): void {
    if (change !== 'move') this.#looks = undefined;
    this.picked = [];
    // That die has been kept or thrown again.
    if (this.shadowRoot?.activeElement?.matches('.spot')) this.focus({ preventScroll: true });
  }

  /** The dice in the scoring area: the player's, or those that the computer or a replay is about to keep. */
  #shownPick(state: ThrowSixState): Picked {
    const coming = this.readonly ? this.viewer.nextMove : this.computer.intent;
    return coming ? pickOf(state, coming) : this.picked;
  }

  #mayChoose(state: ThrowSixState): boolean {
    return !this.readonly && !state.over && !isWatching(state) && state === this.game.state;
  }

  #pick(state: ThrowSixState, picked: Picked): void {
    this.picked = picked;
    this.#layAside();
    void afterTap(() => state === this.history.at(-1) && this.#tellPick(state, picked));
  }

  #tellPick(state: ThrowSixState, picked: Picked): void {
    this.feedback.play('keep');
    this.narrator.tell(describePick(state, picked, this.isBare));
  }

  #tapDie(state: ThrowSixState, place: number): void {
    if (scoringPlaces(state).includes(place))
      this.#pick(state, tap(rulesOf(state.rules), state.dice, this.picked, place, kindsThrown(state)));
    else this.narrator.tell(m.faceScoresNothing({ face: nameFace(state.dice[place]!) }));
  }

  #press(then: Then, state: ThrowSixState): void {
    if (isWatching(state)) return this.computer.hurry();
    if (!this.#mayChoose(state)) return;
    const play = openPlays(state, this.#shownPick(state))[then];
    if (play) this.play(play.move);
    else this.narrator.tell(whyNot(then, state, this.picked, this.isBare));
  }

  protected onKey(_typed: string, state: ThrowSixState, key: string): boolean {
    if (key === 't' || key === 's') this.#press(key === 't' ? 'throw' : 'stand', state);
    else if (!this.#mayChoose(state) || state.throws === 0) return false;
    else if (key === 'a' || key === 'backspace')
      this.#pick(state, key === 'a' ? pickAll(rulesOf(state.rules), state.dice) : []);
    else if (/^[1-6]$/.test(key)) this.#tapFace(state, Number(key));
    else if (key === 'w' && state.loaded) this.#tapFace(state, WILD);
    else return false;
    return true;
  }

  /** Presses of a face bring its groups, and then take its dice back one by one. */
  #tapFace(state: ThrowSixState, face: number): void {
    const first = state.dice.indexOf(face);
    if (first < 0) return this.narrator.tell(m.faceNotThrown({ face: nameFace(face) }));
    const places = ascending(scoringPlaces(state).filter((place) => state.dice[place] === face));
    const isTakingBack = this.picked.includes(places.at(-1)!);
    this.#tapDie(state, places.find((place) => this.picked.includes(place) === isTakingBack) ?? first);
  }

  protected override openMoves(state: ThrowSixState): string[] {
    return Object.values(openPlays(state, this.#shownPick(state))).map(({ move }) => move);
  }

  protected renderScores(state: ThrowSixState): TemplateResult {
    return scoresView(
      state,
      this.#looks?.racks(state),
      turnPoints(state, this.#shownPick(state)),
      this.still,
      this.face,
    );
  }

  protected renderTable(state: ThrowSixState): unknown {
    const choosing = this.#mayChoose(state) && state.throws > 0;
    const onTap = choosing ? (place: number) => this.#tapDie(state, place) : undefined;
    const dice = diceView(state, this.#looks, this.#shownPick(state), this.still, onTap);
    // Dice that were drawn before their looks arrived are drawn afresh.
    return [keyed(!this.#looks, dice), this.#winTables?.render()];
  }

  protected renderActions(state: ThrowSixState): TemplateResult {
    return playsView(state, this.#shownPick(state), this.isBare, (then) => this.#press(then, state));
  }
}

define('parlour-throw-six', ParlourThrowSix);

declare global {
  interface HTMLElementTagNameMap {
    'parlour-throw-six': ParlourThrowSix;
  }
}
