import { css, html, type TemplateResult } from 'lit';
import type { Option } from '../../../games/fields.js';
import { BAG_KEY, CATALOGUE, isOwnMake, type BagDie } from '../../../games/throw-six/bag/bag.js';
import { PUBLISHED } from '../../../games/throw-six/bag/published.js';
import { isLoaded } from '../../../games/throw-six/logic/loaded.js';
import { DICE } from '../../../games/throw-six/logic/scoring.js';
import { oddsChart, oddsChartStyles } from '../../../games/throw-six/view/odds-chart.js';
import { rackStyles } from '../../../games/throw-six/view/rack.js';
import { define } from '../../../ui/define.js';
import { dieStyles } from '../../../ui/widgets/die.js';
import { checkbox, select } from '../../../ui/widgets/fields.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/companion.js';
import { listed } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { confirm } from '../../shell/confirm.js';
import { PageScreen } from '../../shell/page-screen.js';
import type { Place } from '../../shell/shell.js';
import { newSheetStyles } from '../score-pad/new-sheet-form.js';
import { padTheme } from '../score-pad/styles.js';
import { BestSixPanel } from './best-six-panel.js';
import { OwnDieForm } from './own-die-form.js';
import { readSetup } from './setup.js';

const counts = (): Option[] =>
  Array.from({ length: DICE }, (_, at) => ({ value: String(at + 1), label: m.countOption({ count: at + 1 }) }));

/** My dice: the bag, and the best six in it. */
export class DiceScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    padTheme,
    dieStyles,
    newSheetStyles,
    rackStyles,
    oddsChartStyles,
    css`
      .page {
        --page-width: 60em;
      }
      .best {
        --size: clamp(34px, 11cqw, 52px);
      }
      .best .rack {
        justify-content: center;
        padding: 10px 0 14px;
        border-radius: 12px;
        background: var(--felt);
      }
      .stale > :not(.row) {
        filter: grayscale(1);
      }
      .choosing {
        min-height: 1.4em;
      }
      .bag {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 1em 1.5em;
      }
      .chosen {
        display: none;
      }
      .bar {
        --size: 24px;
        padding: 6px 14px 9px;
        border-top: 1px solid var(--line);
      }
      .bar .button {
        justify-content: space-between;
        width: 100%;
      }
      li {
        display: flex;
        align-items: center;
        gap: 8px;
        padding: 2px 0;
        border-top: 1px solid var(--line);
      }
      li .check {
        flex: 1;
        min-width: 0;
        line-height: 1.15;
        overflow-wrap: anywhere;
      }
      li .field {
        flex: 0 0 3.6em;
      }
      li .field span {
        display: none;
      }
      li select {
        padding-inline: 0.3em;
      }
      .weights {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(3em, 1fr));
        gap: 6px;
        direction: ltr;
      }
      .weights :is(span, input) {
        text-align: center;
      }
      @container frame (min-width: 50em) {
        .bag {
          grid-template-columns: repeat(2, minmax(0, 1fr));
          align-items: start;
        }
        .chosen {
          position: sticky;
          top: 8px;
          display: grid;
        }
        .bar {
          display: none;
        }
      }
    `,
  ];

  #setup = this.live(['settings', 'saved'], readSetup);
  #best = new BestSixPanel(this, () => this.#setup.value!);

  get heading(): string {
    return m.myDice();
  }

  protected override get parent(): Place {
    return { screen: 'ask' };
  }

  /** A published die that is given up keeps its field, so that a backup does not bring it back. */
  #own(die: BagDie, count: number): void {
    const { id, name, weights } = die;
    void this.store.changeFields(BAG_KEY, { [id]: isOwnMake(die) ? { name, weights, count } : { count } });
  }

  #askToDelete({ id, name }: BagDie): void {
    const without = (bag: unknown): object =>
      Object.fromEntries(Object.entries(bag ?? {}).filter(([key]) => key !== id));
    confirm(this, m.deleteDieHeading(), m.deleteDieWarning({ die: named(name) }), () =>
      this.store.changeSetting(BAG_KEY, without),
    );
  }

  #renderDie = (die: BagDie): TemplateResult => {
    const [name, count] = [named(die.name), this.#setup.value!.bag.find(({ id }) => id === die.id)?.count ?? 0];
    const remove = html`<button
      class="tool quiet soft"
      aria-label=${m.deleteDieLabel({ die: name })}
      @click=${() => this.#askToDelete(die)}
    >
      ${buttons.remove()}
    </button>`;
    return html`<li>
      ${checkbox(name, count > 0, (isOwned) => this.#own(die, Number(isOwned)))}
      ${count > 0 ? select(m.countLabel({ die: name }), counts(), String(count), (chosen) => this.#own(die, Number(chosen))) : isOwnMake(die) ? remove : ''}
      ${oddsChart(die.weights)}
    </li>`;
  };

  protected override renderScreen(): TemplateResult {
    return html`${super.renderScreen()} ${this.#best.renderBar()}`;
  }

  protected renderPage(): TemplateResult {
    const own = this.#setup.value!.bag.filter(isOwnMake);
    const shelf = ({ game, dice }: (typeof CATALOGUE)[number], at: number): unknown =>
      html`<details class="fold" ?open=${at === 0}>
        <summary>${game}</summary>
        <ul>
          ${dice.filter(({ weights }) => isLoaded(weights)).map(this.#renderDie)}
        </ul>
        <p class="soft">${m.publishedBy({ sources: listed(PUBLISHED[at]!.sources) })}</p>
      </details>`;
    return html`<div class="bag">
      <section class="stack" aria-label=${m.bagLabel()}>
        <p class="soft">${m.bagIntro()}</p>
        ${
          own.length > 0
            ? html`<ul>
                ${own.map(this.#renderDie)}
              </ul>`
            : ''
        }
        <button class="button" @click=${() => (this.dialog = new OwnDieForm(this).render)}>
          ${m.addOwnDieButton()}
        </button>
        <div>${CATALOGUE.map(shelf)}</div>
      </section>
      ${this.#best.renderPanel()}
    </div>`;
  }
}

define('parlour-dice-screen', DiceScreen);
