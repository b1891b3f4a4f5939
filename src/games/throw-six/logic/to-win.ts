import { loadTable } from './load-table.js';
import { rankPlays, type Choice, type ValuedPlay } from './plays.js';
import { cellOf, solveTurnToWin } from './win-table.js';
import { STEP } from './throws.js';
import type { Turn } from './turn.js';

/** The moves of a turn are asked about one after another, so the last turn solved is the only one worth keeping. */
let latest: { key: string; turn: Turn } | undefined;

/** The chance of winning before a turn's first throw. */
export async function openingChance({ rules, need }: Choice, theirNeed: number): Promise<number> {
  return (await loadTable(rules))[cellOf(need / STEP, theirNeed / STEP)]!;
}

/** Every legal play with its chance of winning against best play, best first. */
export async function playsToWin(choice: Choice, theirNeed: number): Promise<ValuedPlay[]> {
  const { rules, need } = choice;
  const table = await loadTable(rules);
  const key = `${rules} ${need} ${theirNeed}`;
  if (latest?.key !== key) latest = { key, turn: solveTurnToWin(rules, table, need / STEP, theirNeed / STEP) };
  return rankPlays(choice, latest.turn);
}
