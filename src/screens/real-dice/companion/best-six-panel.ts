import { html, type TemplateResult } from 'lit';
import { diceIn } from '../../../games/throw-six/bag/bag.js';
import { nameSet, takenFrom } from '../../../games/throw-six/bag/names.js';
import { writeSet } from '../../../games/throw-six/bag/set-field.js';
import { whyNoLoaded, rulesNamed } from '../../../games/throw-six/fields.js';
import { ruleAgainstLoaded } from '../../../games/throw-six/logic/loaded.js';
import { TARGET_CHOICES, TARGETS } from '../../../games/throw-six/logic/rules.js';
import { MOST_SETS_TRIED, type Bag, type BestSix } from '../../../games/throw-six/logic/solving/best-six.js';
import { bustChance } from '../../../games/throw-six/logic/solving/odds.js';
import type { HouseRules } from '../../../games/throw-six/logic/house-rules.js';
import { inWorker } from '../../../games/throw-six/solver/in-worker.js';
import { looksFor } from '../../../games/throw-six/view/looks.js';
import { rack } from '../../../games/throw-six/view/rack.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { figureList } from '../../../ui/widgets/parts.js';
import * as m from '../../../text/areas/companion.js';
import { figure, percent } from '../../../text/format.js';
import { readNumber } from '../../../text/read-number.js';
import type { Screen } from '../../shell/screen.js';
import { choicesKey } from '../../shell/settings.js';
import { Live } from '../../shell/stored/live.js';
import { rulesAndTarget, SETUP_KEY, type Setup } from './setup.js';

type Asked = Bag & { rules: HouseRules };

/** What there is to choose from, or why there is nothing. */
function askedIn({ choices, saved, bag, fault }: Setup): Asked | string {
  const [rules, owned] = [rulesNamed(choices.rules, saved), diceIn(bag)];
  if (rules && ruleAgainstLoaded(rules)) return whyNoLoaded();
  if (fault) return fault;
  if (owned.length === 0) return m.bagIsEmpty();
  return { rules: rules!, target: Math.min(TARGETS.max, readNumber(choices.target)), owned };
}

/** The best set from the bag, which follows each change to it. */
export class BestSixPanel {
  #key?: string;
  #found: Live<{ asked: Asked; best: BestSix } | undefined>;

  constructor(
    private readonly host: Screen,
    private readonly setup: () => Setup,
  ) {
    this.#found = new Live(host, [], async (_, { signal }) => {
      const asked = askedIn(setup());
      return typeof asked === 'string'
        ? undefined
        : { asked, best: await inWorker('chooseBestSix', asked, { signal }) };
    });
    host.addController(this);
  }

  hostUpdate(): void {
    const key = JSON.stringify(askedIn(this.setup()));
    if (this.#key !== undefined && key !== this.#key) void this.#found.run();
    this.#key = key;
  }

  #renderBest(asked: Asked, { dice, pointsPerTurn, bust, gain, isExact }: BestSix, isStale: boolean): TemplateResult {
    const [{ store, shell }, { choices, bag }] = [this.host, this.setup()];
    const own = takenFrom(bag, dice);
    const mine = writeSet(own);
    const use = (key: string, fields: object, screen: 'ask' | 'menu'): void => {
      if (isStale) return;
      void store.changeFields(key, fields);
      shell.go(screen === 'ask' ? { screen } : { screen, game: 'throw-six', detail: 'options' });
    };
    const target = TARGET_CHOICES.includes(asked.target) && { target: String(asked.target) };
    const game = { dice: 'loaded', mine, players: '2', rules: choices.rules, ...target };
    return html`<div class="best stack ${isStale ? 'stale' : ''}">
      <span aria-hidden="true">${rack(dice, looksFor([dice]))}</span>
      <p><b>${nameSet(own, bag)}</b></p>
      ${figureList([
        figure(m.pointsPerTurnCaption({ points: Math.round(pointsPerTurn) }), pointsPerTurn),
        figure(m.gainCaption(), gain),
        figure(m.bustShareCaption(), percent(bust)),
      ])}
      <p class="soft">
        ${m.firstThrowBusts({ chance: percent(bustChance(asked.rules, dice), 1) })}
        ${isExact ? m.everySetTried() : m.someSetsTried({ count: MOST_SETS_TRIED })}
      </p>
      <div class="row">
        <button class="button primary" aria-disabled=${isStale} @click=${() => use(SETUP_KEY, { mine }, 'ask')}>
          ${m.useWithCoachButton()}
        </button>
        <button class="button" aria-disabled=${isStale} @click=${() => use(choicesKey('throw-six'), game, 'menu')}>
          ${m.playWithSetButton()}
        </button>
      </div>
    </div>`;
  }

  get #state(): { asked: Asked | string; found?: { asked: Asked; best: BestSix }; isStale: boolean } {
    const [asked, found] = [askedIn(this.setup()), this.#found.value];
    if (typeof asked === 'string') return { asked, isStale: false };
    return { asked, found, isStale: JSON.stringify(asked) !== JSON.stringify(found?.asked) };
  }

  #renderBody(): TemplateResult {
    const { asked, found, isStale } = this.#state;
    return html`${typeof asked === 'string' ? html`<p>${asked}</p>` : found && this.#renderBest(found.asked, found.best, isStale)}
      <p class="soft choosing" role="status">${isStale ? m.choosingBestSix() : ''}</p>
      ${rulesAndTarget(this.setup(), this.host.store)}`;
  }

  #open = (): void => {
    const { host } = this;
    host.dialog = () =>
      dialog({ heading: m.bestSixHeading(), body: this.#renderBody(), close: host.closeDialog, wide: true });
  };

  /** For where there is room beside the bag. */
  renderPanel(): TemplateResult {
    return html`<section class="chosen panel stack">
      <h2>${m.bestSixHeading()}</h2>
      ${this.#renderBody()}
    </section>`;
  }

  /** For under the bag. It has one height, so the bag never moves under a finger, and it opens the rest. */
  renderBar(): TemplateResult {
    const { found, isStale } = this.#state;
    const dice = !isStale && found?.best.dice;
    return html`<div class="bar">
      <button class="button primary" @click=${this.#open}>
        ${m.bestSixHeading()}
        <span aria-hidden="true">${dice ? rack(dice, looksFor([dice])) : isStale ? m.choosingBestSix() : ''}</span>
      </button>
    </div>`;
  }
}
