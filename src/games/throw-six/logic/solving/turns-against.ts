/** One side's turns in a game for two, and the shortcuts that make them quick. They are explained in docs/solver.md. */
import { STEP } from '../house-rules.js';
import { choicesAfterKeep } from '../standings.js';
import type { Throws } from './throws.js';
import { Levels } from './turn.js';
import { chanceAfterTurn, leastAt, type WinTable } from './win-table.js';

/** A chance too small to change any figure. */
export const NEGLIGIBLE = 1e-9;
/** The most cells for which a level keeps its choices. */
const LONGEST_RUN = 32;
/** What a level may give away by keeping them, in a game to 4,000. These are tuned by the errors of random games. */
const TOLERANCE = 1.2e-5;
const USUAL_SIZE = 80;
/** How far a bust's worth may stray: at all, for each unit of that worth, and as a share of what is at stake. */
const MOST_STRAY = { least: 2e-4, ofBust: 2e-3, ofStake: 0.3 };

/** What is known of a side's turns, whatever the scores. Lists are by the steps in hand. */
export interface Outlook {
  /** The handfuls that any play can leave. */
  handfuls: number[][];
  /** The best chance of getting that far. */
  reach: Float64Array;
  /** Its share, from 0 to 1, of the error that is allowed. */
  haste: number;
}

/** Any play can leave these, so no other place need be solved. */
export function handfulsByPoints({ rules, trees, all }: Throws, most: number): number[][] {
  const found = Array.from({ length: most + 1 }, (_, inHand) => new Set(inHand === 0 ? [all] : []));
  const least = Math.max(rules.minimum, rules.opening) / STEP;
  found.forEach((handfuls, inHand) => {
    for (const handful of handfuls) {
      if (choicesAfterKeep(rules, handful, inHand >= least).dice === 0) continue;
      const { steps, left } = trees[handful || all]!;
      steps.forEach((more, keep) => found[inHand + more]?.add(left[keep]!));
    }
  });
  return found.map((handfuls) => [...handfuls]);
}

/**
 * My turns against one score of the opponent's. A level is my score if I banked now, so the turns from all my scores
 * share their levels, and differ only in what a bust is worth.
 */
export class TurnsAgainst {
  #levels: Levels;
  #top: number;
  /** By place: the worth of a bust for which its choices were made. */
  #madeFor: Float64Array;
  /** By place: the worth of a bust at which standing was best. It is then best at any lower one too. */
  #stoodAt: Float32Array;
  /** Of the latest cell: how much a bust's worth had moved since the one before, and how much more my turn was worth. */
  #last = { need: 0, bust: 0, drift: 0, stake: 0 };

  constructor(
    private readonly throws: Throws,
    private readonly winTable: WinTable,
    private readonly theirNeed: number,
    private readonly outlook: Outlook,
  ) {
    // A lead matters for as long as I may get that far and they may yet pass it.
    const { opened } = winTable.chases;
    let lead = 0;
    while ((opened[lead] ?? 0) * (opened[theirNeed + lead] ?? 0) > NEGLIGIBLE) lead++;
    const top = (this.#top = winTable.size + Math.max(lead, leastAt(throws.rules, winTable, winTable.size)));
    this.#levels = new Levels(throws, top, chanceAfterTurn(winTable, winTable.size - top, theirNeed));
    this.#madeFor = new Float64Array(top * throws.all).fill(-1);
    this.#stoodAt = new Float32Array(top * throws.all).fill(-1);
  }

  /**
   * How far a bust's worth may stray before a level makes its choices again. Many small choices lose about the square of
   * that, over what is at stake, and one large choice loses in line with it. Both count as often as the level is reached.
   */
  #leeway(inHand: number, atStake: number): number {
    const { reach, haste } = this.outlook;
    const often = reach[inHand] ?? NEGLIGIBLE;
    // Errors add up over a game.
    const tolerance = haste * TOLERANCE * Math.min(1, USUAL_SIZE / this.winTable.size);
    return Math.min(
      Math.sqrt((tolerance * atStake) / often),
      (Math.min(1, 2 * haste) * (MOST_STRAY.least + MOST_STRAY.ofBust * this.#last.bust)) / often,
      MOST_STRAY.ofStake * atStake,
    );
  }

  /** My chance at the start of a turn, as a line in what a bust is worth that touches it at `bust`. */
  solve(myNeed: number, bust: number): { base: number; risk: number } {
    const { winTable, theirNeed } = this;
    const { rules, all } = this.throws;
    const levels = this.#levels;
    const madeFor = this.#madeFor;
    const stoodAt = this.#stoodAt;
    const last = this.#last;
    const start = winTable.size - myNeed;
    const least = leastAt(rules, winTable, myNeed);
    if (myNeed > last.need) Object.assign(last, { need: myNeed, bust, drift: Math.abs(last.bust - bust) + 1e-300 });
    for (let level = this.#top - 1; level > start; level--) {
      const inHand = level - start;
      const stand = chanceAfterTurn(winTable, winTable.size - level, theirNeed);
      const leeway = inHand > least ? this.#leeway(inHand, Math.max(0, last.stake + stand - bust)) : 0;
      // Choices last for a run of cells, and are made for its middle. It is a power of two, so that runs start together.
      const run = 1 << (31 - Math.clz32(1 + Math.min(LONGEST_RUN, (2 * leeway) / last.drift)));
      const toGo = Math.min(start, run - 1 - (myNeed % run));
      const midway = Math.max(bust / 2, bust - (last.drift * toGo) / 2);
      const allowed = myNeed % run === 0 ? 0 : leeway;
      const handfuls = this.outlook.handfuls[inHand]!;
      for (let at = 0; at < handfuls.length; at++) {
        const left = handfuls[at]!;
        const place = level * all + left;
        if ((inHand > least && bust <= stoodAt[place]!) || Math.abs(bust - madeFor[place]!) < allowed) continue;
        stoodAt[place] = levels.solvePlace(level, left, stand, inHand >= least, midway) ? bust : -1;
        madeFor[place] = inHand >= least ? midway : -1;
      }
    }
    const chance = levels.throwing(start, all, bust);
    last.stake = chance - bust;
    return { base: chance - levels.risk * bust, risk: levels.risk };
  }
}
