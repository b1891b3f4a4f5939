import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { judgeBusts, judgeFaces, Tally, type Surprise } from '../../core/fairness.js';
import { sum } from '../../core/numbers.js';
import type { Store } from '../../storage/store.js';
import * as m from '../../text/areas/fairness.js';
import { worded } from '../../text/messages.js';
import type { Waiting } from '../../ui/wait.js';
import { number, percent } from '../../text/format.js';
import { ALL_LOGIC } from '../../games/logic.js';
import { readBag, type BagDie } from '../../games/throw-six/bag/bag.js';
import { nameDie } from '../../games/throw-six/bag/names.js';
import { chanceOf, dieOfKind, FACES_AND_WILD, facesOf, isLoaded, kindOf } from '../../games/throw-six/logic/loaded.js';
import { looksFor } from '../../games/throw-six/view/looks.js';
import { PRESETS } from '../../games/throw-six/logic/house-rules.js';
import { bustChance } from '../../games/throw-six/logic/solving/odds.js';
import { endedGames } from '../../storage/history.js';
import { cssVars } from '../../ui/css-vars.js';
import { define } from '../../ui/define.js';
import { die, dieStyles, nameFace } from '../../ui/widgets/die.js';
import { replayStored } from '../../storage/game-in-play.js';
import { playersIn, type Players } from '../../storage/players/players.js';
import { PageScreen } from '../shell/page-screen.js';
import { Live } from '../shell/stored/live.js';
import { playerFilter } from '../shell/players/player-filter.js';

const ONE_TO_SIX = [1, 2, 3, 4, 5, 6];
const VERDICTS: Record<Surprise, string> = worded({
  scant: m.verdictTooFew,
  ordinary: m.verdictOrdinary,
  unusual: m.verdictUnusual,
  rare: m.verdictRare,
});

interface Counts {
  players: Players;
  bag: BagDie[];
  /** Each person's throws, by their id. */
  people: Map<string, Tally>;
  /** The computer's, by the ids of everyone in its games, a line each. */
  computers: Map<string, Tally>;
}

function tallyIn(tallies: Map<string, Tally>, key: string): Tally {
  return tallies.get(key) ?? tallies.set(key, new Tally()).get(key)!;
}

/** The throws of one player, or with no id of everyone. */
function totalOf(tallies: Map<string, Tally>, player: string): Tally {
  const own = [...tallies].filter(([key]) => !player || key.split('\n').includes(player));
  return own.reduce((total, [, tally]) => total.absorb(tally), new Tally());
}

async function countThrows(store: Store, { signal, onProgress }: Required<Waiting>): Promise<Counts> {
  const players = await playersIn(store);
  const counts: Counts = { players, bag: await readBag(store), people: new Map(), computers: new Map() };
  // A seed played twice gives the same dice twice, which would count as a coincidence.
  const seeds = new Set<string>();
  const diceGames = ALL_LOGIC.filter(({ scoring }) => scoring.lastThrow);
  for (const [at, { rules, scoring }] of diceGames.entries()) {
    for await (const { page, progress } of endedGames(store, rules.game)) {
      signal.throwIfAborted();
      for (const stored of page) {
        if (seeds.size === seeds.add(stored.record.seed).size) continue;
        const results = players.resultsOf(stored);
        const everyone = results.map(({ player }) => player).join('\n');
        const tallies = stored.record.seats.map((_, at) => {
          const person = results.find(({ seat }) => seat === at);
          return person ? tallyIn(counts.people, person.player) : tallyIn(counts.computers, everyone);
        });
        const throws = (await replayStored(rules, stored, store))?.states.flatMap(
          (state) => scoring.lastThrow!(state) ?? [],
        );
        for (const { seat, dice, bust, weights } of throws ?? [])
          tallies[seat]!.add(
            dice,
            bust,
            weights?.map((each) => (isLoaded(each) ? kindOf(each) : undefined)),
          );
      }
      onProgress((at + progress) / diceGames.length);
    }
  }
  return counts;
}

export class FairnessScreen extends PageScreen {
  static override styles = [
    PageScreen.styles,
    dieStyles,
    css`
      .page {
        --page-width: 60em;
      }
      table {
        --size: 26px;
        table-layout: fixed;
        font-size: 0.9em;
      }
      thead th:first-child {
        width: 3.6em;
        overflow-wrap: normal;
      }
      td small {
        display: block;
        color: var(--soft);
      }
      td i {
        display: block;
        width: calc(min(1, var(--share)) * 100%);
        height: 5px;
        margin-inline-start: auto;
        border-radius: 3px;
        background: var(--accent-ink);
      }
    `,
  ];

  /** An id, or empty for everyone. */
  @state() private player = '';
  #counts = new Live(this, ['history', 'players'], countThrows);

  get heading(): string {
    return m.heading();
  }

  /** What the people's column is called. */
  get #person(): string {
    const { players, people } = this.#counts.value!;
    return this.player ? players.nameOf(this.player) : people.size > 1 ? m.columnPlayers() : m.columnYou();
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
          ${[corner, this.#person, m.columnComputer(), m.columnChance()].map((label, at) => html`<th scope="col" class=${at ? '' : 'left'}>${label}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ({ name, counts, chance }) =>
            html`<tr>
              <th scope="row">${name}</th>
              ${counts.map(([seen, of]) => (of > 0 ? cell(seen / of, m.timesOutOf({ seen, total: of })) : html`<td>–</td>`))}
              ${cell(chance)}
            </tr>`,
        )}
      </tbody>
    </table>`;
  }

  #renderVerdicts(sides: Tally[], judge: (side: Tally) => Surprise): TemplateResult[] {
    return sides.map(
      (side, at) =>
        html`<p>${m.verdictLine({ who: at ? m.columnComputer() : this.#person, verdict: VERDICTS[judge(side)] })}</p>`,
    );
  }

  #renderLoaded(sides: Tally[], kind: string): TemplateResult {
    const weights = dieOfKind(kind);
    const [look, faces] = [looksFor([[weights]])(weights), facesOf(weights)];
    return html`<section class="panel stack">
      <h2>${nameDie(weights, this.#counts.value!.bag)}</h2>
      <p class="soft">${m.loadedDieNote()}</p>
      ${this.#renderVerdicts(sides, (side) => judgeFaces(side.countsOf(kind), weights))}
      ${this.#renderTable(
        m.columnFace(),
        1,
        faces.map((face) => ({
          name: html`${die(face, look)}<span class="unseen">${nameFace(face)}</span>`,
          counts: sides.map((side) => [side.countsOf(kind)[FACES_AND_WILD.indexOf(face)]!, sum(side.countsOf(kind))]),
          chance: chanceOf(weights, face),
        })),
      )}
    </section>`;
  }

  #renderCounts(sides: Tally[]): TemplateResult {
    const verdicts = (judge: (side: Tally) => Surprise): TemplateResult[] => this.#renderVerdicts(sides, judge);
    const both = sides.reduce((total, side) => total.absorb(side), new Tally());
    return html`<div class="halves">
      <section class="panel stack">
        <h2>${both.loaded.size > 0 ? m.ordinaryFacesHeading() : m.facesHeading()}</h2>
        <p class="soft">${m.diceCounted({ count: sum(sides.flatMap(({ faces }) => faces)) })}</p>
        ${verdicts(({ faces }) => judgeFaces(faces))}
        ${this.#renderTable(
          m.columnFace(),
          1 / 3,
          ONE_TO_SIX.map((face, at) => ({
            name: html`${die(face)}<span class="unseen">${number(face)}</span>`,
            counts: sides.map(({ faces }) => [faces[at]!, sum(faces)]),
            chance: 1 / 6,
          })),
        )}
      </section>
      <section class="panel stack">
        <h2>${m.bustsHeading()}</h2>
        ${verdicts(judgeBusts)}
        ${this.#renderTable(
          m.columnDiceThrown(),
          1,
          ONE_TO_SIX.map((dice, at) => ({
            name: number(dice),
            counts: sides.map(({ busts, throws }) => [busts[at]!, throws[at]!]),
            chance: both.throws[at] ? both.expected[at]! / both.throws[at] : bustChance(PRESETS.classic, dice),
          })),
        )}
      </section>
      ${[...both.loaded.keys()].map((kind) => this.#renderLoaded(sides, kind))}
    </div>`;
  }

  protected renderPage(): TemplateResult {
    const [{ player }, { value: counts, progress = 0 }] = [this, this.#counts];
    return html`<p>${m.intro()}</p>
      ${counts && playerFilter(counts.players, player, (chosen) => (this.player = chosen))}
      ${counts ? this.#renderCounts([counts.people, counts.computers].map((tallies) => totalOf(tallies, player))) : html`<progress aria-label=${m.countingThrows()} value=${progress}></progress>`}`;
  }
}

define('parlour-fairness-screen', FairnessScreen);
