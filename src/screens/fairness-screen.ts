import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { judgeBusts, judgeFaces, Tally, type Surprise } from '../core/fairness.js';
import { sum } from '../core/numbers.js';
import { count, number, percent } from '../core/wording.js';
import { RULEBOOK } from '../games/rulebook.js';
import { bustChance } from '../games/throw-six/logic/odds.js';
import { endedGames } from '../storage/history.js';
import { cssVars } from '../ui/css-vars.js';
import { define } from '../ui/define.js';
import { die, dieStyles } from '../ui/die.js';
import { soundStates } from './keeping.js';
import { PageScreen } from './page-screen.js';

const ONE_TO_SIX = [1, 2, 3, 4, 5, 6];
const VERDICTS: Record<Surprise, string> = {
  'too few': 'Too few throws to tell yet.',
  ordinary: 'Ordinary: fair dice often differ from chance by this much.',
  unusual: 'A little unusual: fair dice stray this far about one time in 20.',
  rare: 'Very unusual: fair dice stray this far less than one time in 1,000.',
};

export class FairnessScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    dieStyles,
    css`
      table {
        --size: 26px;
        table-layout: fixed;
        font-size: 0.9em;
      }
      thead th:first-child {
        width: 3.2em;
      }
      td small {
        display: block;
        color: var(--soft);
      }
      td i {
        display: block;
        width: calc(min(1, var(--share)) * 100%);
        height: 5px;
        margin-left: auto;
        border-radius: 3px;
        background: var(--accent-ink);
      }
    `,
  ];

  @state() private sides?: Record<'person' | 'computer', Tally>;
  @state() private progress = 0;

  get heading(): string {
    return 'Are the dice fair?';
  }

  protected override load(): void {
    void this.#count();
  }

  async #count(): Promise<void> {
    const { store } = this.venue;
    const sides = { person: new Tally(), computer: new Tally() };
    // A seed played twice gives the same dice twice, which would count as a coincidence.
    const seeds = new Set<string>();
    const diceGames = RULEBOOK.filter(({ scoring }) => scoring.lastThrow);
    for (const [at, { rules, scoring }] of diceGames.entries()) {
      for await (const { page, progress } of endedGames(store, rules.game)) {
        if (this.hasUpdated && !this.isConnected) return;
        for (const stored of page) {
          const { seed, seats } = stored.record;
          if (seeds.size === seeds.add(seed).size) continue;
          const throws = (await soundStates(rules, stored, store))?.flatMap((state) => scoring.lastThrow!(state) ?? []);
          for (const { seat, dice, bust } of throws ?? []) sides[seats[seat]!.kind].add(dice, bust);
        }
        this.progress = (at + progress) / diceGames.length;
      }
    }
    this.sides = sides;
  }

  #renderTable(
    corner: string,
    scale: number,
    rows: { name: unknown; counts: [number, number][]; chance: number }[],
  ): TemplateResult {
    const cell = (share: number, note?: string): TemplateResult =>
      html`<td>${percent(share, 1)}<i ${cssVars({ share: share / scale })}></i><small>${note ?? '\u00A0'}</small></td>`;
    return html`<table>
      <thead>
        <tr>
          ${[corner, 'You', 'Computer', 'Chance'].map((label, at) => html`<th scope="col" class=${at ? '' : 'left'}>${label}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ({ name, counts, chance }) =>
            html`<tr>
              <th scope="row">${name}</th>
              ${counts.map(([seen, of]) => (of > 0 ? cell(seen / of, `${number(seen)} of ${number(of)}`) : html`<td>–</td>`))}
              ${cell(chance)}
            </tr>`,
        )}
      </tbody>
    </table>`;
  }

  #renderCounts(sides: Tally[]): TemplateResult {
    const verdicts = (judge: (side: Tally) => Surprise): TemplateResult[] =>
      sides.map((side, at) => html`<p><b>${at ? 'Computer' : 'You'}.</b> ${VERDICTS[judge(side)]}</p>`);
    const bustRows = ({ throws, busts }: Tally): Parameters<typeof judgeBusts>[0] =>
      ONE_TO_SIX.map((dice, at) => ({ throws: throws[at]!, busts: busts[at]!, chance: bustChance(dice) }));
    return html`<section class="panel stack">
        <h2>Faces</h2>
        <p class="soft">From ${count(sum(sides.flatMap(({ faces }) => faces)), 'die', 'dice')} in finished games.</p>
        ${verdicts(({ faces }) => judgeFaces(faces))}
        ${this.#renderTable(
          'Face',
          1 / 3,
          ONE_TO_SIX.map((face, at) => ({
            name: html`${die(face)}<span class="unseen">${face}</span>`,
            counts: sides.map(({ faces }) => [faces[at]!, sum(faces)]),
            chance: 1 / 6,
          })),
        )}
      </section>
      <section class="panel stack">
        <h2>Busts in Throw Six</h2>
        ${verdicts((side) => judgeBusts(bustRows(side)))}
        ${this.#renderTable(
          'Dice',
          1,
          ONE_TO_SIX.map((dice, at) => ({
            name: dice,
            counts: sides.map(({ busts, throws }) => [busts[at]!, throws[at]!]),
            chance: bustChance(dice),
          })),
        )}
      </section>`;
  }

  protected renderPage(): TemplateResult {
    const { sides } = this;
    return html`<p>
        Each game starts from a random seed, which fixes every throw before anyone plays. The level, the scores and a
        reload change nothing, and the computer cannot see a throw before it is made. A better computer only chooses
        better.
      </p>
      ${sides ? this.#renderCounts([sides.person, sides.computer]) : html`<progress aria-label="Counting throws" value=${this.progress}></progress>`}`;
  }
}

define('parlour-fairness-screen', FairnessScreen);
