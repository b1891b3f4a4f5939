import { STEP } from '../house-rules.js';
import { throwsAt, type Choice } from '../advising/choice.js';
import { needOf } from '../standings.js';
import type { Turn } from './turn.js';
import { chanceAfterTurn, fromOtherSide, solveTurnToWin, type WinTable } from './win-table.js';

/** The moves of a turn are asked about one after another, so the last turn solved is the only one worth keeping. */
const latest = new WeakMap<WinTable['chances'], { key: string; turn: Turn }>();

/** A turn of a game for two, valued by the chance of winning against best play. */
export function turnToWin(choice: Choice, winTable: WinTable): Turn {
  const { standings, seat } = choice;
  const [mine, theirs] = [needOf(standings, seat) / STEP, needOf(standings, 1 - seat) / STEP];
  const key = `${mine} ${theirs}`;
  if (latest.get(winTable.chances)?.key !== key) {
    const solved = solveTurnToWin(throwsAt(choice), winTable, mine, theirs);
    // The start of my turn is read as the end of theirs was, so that no rounding passes for luck.
    const start = 1 - chanceAfterTurn(fromOtherSide(winTable), theirs, mine);
    const throwing: Turn['throwing'] = (inHand, handful) => (inHand === 0 ? start : solved.throwing(inHand, handful));
    latest.set(winTable.chances, { key, turn: { ...solved, throwing } });
  }
  return latest.get(winTable.chances)!.turn;
}
