import { html, type PropertyValues, type TemplateResult } from 'lit';
import { inWords } from '../../../games/throw-six/advice.js';
import { nameDie } from '../../../games/throw-six/bag/names.js';
import { setFieldStyles } from '../../../games/throw-six/bag/set-field.js';
import { choiceBetween, playsAt } from '../../../games/throw-six/logic/advising/choice.js';
import { needsWinTable, weighChoice, type ThrowSixCoaching } from '../../../games/throw-six/logic/advising/coach.js';
import { hasLoaded } from '../../../games/throw-six/logic/loaded.js';
import { keptBy } from '../../../games/throw-six/logic/picked-plays.js';
import { WILD } from '../../../games/throw-six/logic/scoring.js';
import { idOfMatch, type Match } from '../../../games/throw-six/logic/solving/win-table.js';
import { warmUp } from '../../../games/throw-six/solver/in-slices.js';
import { keptIn } from '../../../games/throw-six/solver/kept.js';
import { winTablesFor } from '../../../games/throw-six/solver/win-tables.js';
import { nameRules } from '../../../games/throw-six/text/rule-names.js';
import { looksFor } from '../../../games/throw-six/view/looks.js';
import { rackStyles } from '../../../games/throw-six/view/rack.js';
import { DEVICE_KEYS } from '../../../storage/schema.js';
import { define } from '../../../ui/define.js';
import { adviceList, adviceStyles } from '../../../ui/element/frame/advice-view.js';
import { shortcutOf } from '../../../ui/element/frame/input.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { dieStyles } from '../../../ui/widgets/die.js';
import { textBox } from '../../../ui/widgets/fields.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/companion.js';
import { worded } from '../../../text/messages.js';
import { number } from '../../../text/format.js';
import { plainDigits } from '../../../text/read-number.js';
import { PageScreen } from '../../shell/page-screen.js';
import { Live } from '../../shell/stored/live.js';
import { localDigits } from '../local-digits.js';
import { newSheetStyles } from '../score-pad/new-sheet-form.js';
import { padTheme } from '../score-pad/styles.js';
import { askStyles } from './ask-styles.js';
import {
  bust,
  choiceAt,
  enterFace,
  finisherOf,
  latestOf,
  makePlay,
  NEW_GAME,
  nextDie,
  SCORE_LABELS,
  scoreFault,
  typeScore,
  withChange,
  type Change,
  type Position,
  type Side,
} from './position.js';
import { readSetup, rulesAndTarget, setFields } from './setup.js';
import { faceKeys, thrownDice, type ThrowView } from './throw-view.js';

type Trail = readonly Position[];

const FINISHED = worded({ score: m.youReachedTarget, other: m.theyReachedTarget });

function promptFor({ position, set, nameOf }: ThrowView): string {
  const [{ after, places }, next] = [position, nextDie(position)];
  if (after && 'stood' in after) return m.stoodPrompt({ points: after.stood });
  if (after && 'lost' in after) return m.bustPrompt();
  if (next < 0) return m.changeDiePrompt();
  return hasLoaded(set)
    ? m.nextDiePrompt({ die: nameOf(set[places[next]!]!) })
    : m.enterFacesPrompt({ count: places.length });
}

/** The best two and, if they agree on whether to stand, the best that does not. The rest are folded away. */
function shortlist(coaching: ThrowSixCoaching): { coaching: ThrowSixCoaching; shown: number } {
  const { plays } = coaching;
  const other = plays.findIndex(({ then }) => then !== plays[0]!.then);
  if (other < 2) return { coaching, shown: 2 };
  return { coaching: { ...coaching, plays: plays.toSpliced(other, 1).toSpliced(2, 0, plays[other]!) }, shown: 3 };
}

/** Follows a game for two that is being played somewhere else, and advises on each throw. */
export class AskScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    padTheme,
    dieStyles,
    adviceStyles,
    newSheetStyles,
    rackStyles,
    setFieldStyles,
    askStyles,
  ];

  #setup = this.live(['settings', 'saved'], async (store) => {
    const [setup, trail] = await Promise.all([readSetup(store), store.setting(DEVICE_KEYS.companion)]);
    return { ...setup, trail: (trail ?? []) as Trail };
  });
  #solving = '';
  #solved = new Live(this, [], async (store, waiting) => {
    const { match } = this.#setup.value!;
    if (!match) return undefined;
    await warmUp(match.rules, match.sets[0]);
    if (!needsWinTable(choiceBetween(match.rules, match.target, 0, 0))) return undefined;
    return { id: idOfMatch(match), winTable: await winTablesFor(waiting, keptIn(store))(match) };
  });
  #hadFocus = false;

  get heading(): string {
    return m.askHeading();
  }

  #changeTrail(change: (trail: Trail) => Trail): void {
    void this.store.changeSetting(DEVICE_KEYS.companion, (stored) => change((stored ?? []) as Trail));
  }

  #change = (change: Change): void => {
    const { match } = this.#setup.value!;
    if (match) this.#changeTrail((trail) => withChange(trail, change, match));
  };

  #undo = (): void => this.#changeTrail((trail) => trail.slice(0, -1));
  #newGame = (): void => this.#change(() => NEW_GAME);

  #onKey(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || this.dialog || (target as Element).matches('input')) return;
    const key = plainDigits(shortcutOf(event));
    if (/^[1-6w]$/.test(key)) this.#change(enterFace(Number(key) || WILD));
    else if (key === 'backspace') this.#undo();
  }

  protected override firstUpdated(): void {
    this.renderRoot.addEventListener('keydown', (event) => this.#onKey(event as KeyboardEvent));
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    const { match } = this.#setup.value!;
    const id = match ? idOfMatch(match) : '';
    if (this.hasUpdated && id !== this.#solving) void this.#solved.run();
    this.#solving = id;
    this.#hadFocus = !!this.renderRoot.querySelector('.answer:focus-within');
  }

  /** The keys and the plays take each other's place, and the focus goes with them. */
  protected override updated(): void {
    if (this.#hadFocus && !this.matches(':focus-within'))
      this.renderRoot.querySelector<HTMLElement>('.answer button')?.focus({ preventScroll: true });
  }

  #openSetup = (): void => {
    const body = (): TemplateResult => {
      const setup = this.#setup.value!;
      return html`${rulesAndTarget(setup, this.store)}
        <p class="fault" role="alert">${setup.fault}</p>
        ${setFields(setup, this.store)} ${this.link({ screen: 'dice' }, 'button', m.myDice())}`;
    };
    this.dialog = () => dialog({ heading: m.rulesAndDice(), body: body(), close: this.closeDialog, wide: true });
  };

  /** Once every face is known, and unless it is a bust. */
  #weigh(position: Position, match: Match): ThrowSixCoaching | undefined {
    if (nextDie(position) >= 0 || scoreFault(position, match) || finisherOf(position, match)) return undefined;
    const [choice, solved] = [choiceAt(position, match), this.#solved.value];
    if (playsAt(choice).length === 0) return undefined;
    return weighChoice(choice, solved?.id === idOfMatch(match) ? solved.winTable : undefined);
  }

  #renderAnswer(view: ThrowView, match: Match, coaching?: ThrowSixCoaching): unknown {
    const { position } = view;
    const [fault, finisher] = [scoreFault(position, match), finisherOf(position, match)];
    const notice = (text: string, label: string, run: () => void): unknown =>
      html`<p class="verdict">${text}</p>
        <button class="button primary" @click=${run}>${label}</button>`;
    if (fault) return html`<p class="fault">${fault}</p>`;
    if (finisher) return notice(FINISHED[finisher], m.startNewGameButton(), this.#newGame);
    if (nextDie(position) >= 0) return faceKeys(view);
    if (!coaching) return notice(m.throwIsBust(), m.nextTurnButton(), () => this.#change(bust));
    const choose = (move: string): void =>
      this.#change(
        makePlay(
          coaching.plays.find((play) => play.move === move)!,
          position,
        ),
      );
    const list = shortlist(coaching);
    return adviceList(inWords(choiceAt(position, match), list.coaching, view), choose, list.shown);
  }

  #renderProgress(): unknown {
    const { isReading, progress } = this.#solved;
    if (!isReading || progress === undefined) return '';
    return html`<label class="soft solving">${m.stillSolving()} <progress value=${progress}></progress></label>`;
  }

  protected renderPage(): TemplateResult {
    const { match, fault, saved, bag, sets, trail } = this.#setup.value!;
    const setUp = (label: unknown): unknown => html`<button class="button" @click=${this.#openSetup}>${label}</button>`;
    if (!match)
      return html`<p class="fault">${fault}</p>
        ${setUp(m.rulesAndDice())}`;
    const position = latestOf(trail, match);
    const view: ThrowView = {
      ...{ position, set: sets[0], change: this.#change },
      ...{ lookOf: looksFor(sets), nameOf: (die) => nameDie(die, bag) },
    };
    const coaching = this.#weigh(position, match);
    const box = (side: Side): unknown =>
      textBox(SCORE_LABELS[side], localDigits(position[side]), (text) => this.#change(typeScore(side, text)), {
        ...{ mode: 'numeric', placeholder: number(0), most: 12, selectsAll: true },
      });
    const tool = (label: string, run: () => void, isOn: boolean, repeats = false): unknown =>
      html`<button class="button" ?data-repeats=${repeats} aria-disabled=${!isOn} @click=${() => isOn && run()}>
        ${label}
      </button>`;
    const isOn = !finisherOf(position, match);
    return html`<div class="halves companion">
        <section class="stack" aria-label=${m.positionLabel()}>
          <div class="scores">
            ${box('score')} ${box('other')}
            ${setUp(html`<span class="unseen">${m.rulesAndDiceSpokenPrefix()}</span> <bdi>${nameRules(match.rules, saved)}</bdi> <small>${m.toTarget({ target: match.target })}</small>`)}
          </div>
          <div class="felt">
            <p role="status">
              <span>${isOn ? promptFor(view) : ''}</span> <b>${m.inHand({ points: position.inHand })}</b>
            </p>
            ${thrownDice(view, coaching ? keptBy(choiceAt(position, match), coaching.plays[0]!) : [])}
          </div>
          <div class="tools">
            ${tool(buttons.undo(), this.#undo, trail.length > 0, true)}
            ${tool(m.bustButton(), () => this.#change(bust), isOn)} ${tool(m.newGameButton(), this.#newGame, true)}
          </div>
        </section>
        <section class="answer stack" aria-label=${m.bestPlayLabel()}>
          ${this.#renderAnswer(view, match, coaching)}
        </section>
      </div>
      ${this.#renderProgress()}
      <div class="more">
        <p class="soft">${m.purpose()}</p>
        ${setUp(m.chooseDiceButton())} ${this.link({ screen: 'dice' }, 'button', m.myDice())}
      </div>`;
  }
}

define('parlour-ask-screen', AskScreen);
