/** A sheet as a line, as a message and as a spreadsheet. */
import { localDate } from '../../../storage/stored-game.js';
import type { Sheet, Step } from '../../../games/throw-six/logic/pad/sheet.js';
import type { Line, Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { describeRules } from '../../../games/throw-six/text/rule-names.js';
import { csvLine } from '../../../storage/backup/csv.js';
import * as m from '../../../text/areas/score-pad.js';
import { longDate } from '../../../text/dates.js';
import { number } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { download } from '../../shell/download.js';
import type { Tallied } from './sheets.js';
import type { Screen } from '../../shell/screen.js';
import { share } from '../../shell/share.js';

export const dayOf = ({ startedAt }: Sheet): string => localDate(new Date(startedAt));

export function faultInWords({ fault, least }: Line): string {
  return fault === 'short' ? m.turnShortNote({ least }) : fault === 'late' ? m.turnLateNote() : '';
}

export function turnInWords({ points, penalty }: Line): string {
  return points > 0 ? number(points) : penalty > 0 ? m.bustWithPenaltyCell({ penalty }) : m.bustCell();
}

function lineInWords({ players }: Tally, { seat, points, penalty, total }: Line): string {
  const name = named(players[seat]!.name);
  if (points > 0) return m.playerScored({ name, points, total });
  return penalty > 0 ? m.playerBustThirdTime({ name, penalty, total }) : m.playerBust({ name });
}

export function headline({ players, winner, turn }: Tally): string {
  return winner === undefined
    ? m.toPlayHeading({ name: named(players[turn]!.name) })
    : m.winsHeading({ name: named(players[winner]!.name) });
}

export function lastTurnInWords(tally: Tally): string {
  const last = tally.lines.findLast(({ fault }) => !fault);
  return tally.inHand > 0 ? m.inHand({ points: tally.inHand }) : last ? lineInWords(tally, last) : '';
}

export function voidTurnsInWords({ lines }: Tally): string {
  const { length } = lines.filter(({ fault }) => fault);
  return length > 0 ? m.voidTurns({ count: length }) : '';
}

export const clearedInWords = (points: number): string => (points > 0 ? m.entryCleared({ points }) : '');

/** What a step would end or lose, if anything. `points` are those of the turn in play. */
export function costInWords(step: Step, now: Tally, after: Tally, points: number): string {
  const winner = named(after.players[after.winner ?? 0]!.name);
  if (step[0] === 'target') {
    if (after.winner !== undefined) return m.newTargetEndsGame({ winner });
    if (now.winner !== undefined) return m.newTargetReopensGame();
  }
  if (after.winner !== undefined) return m.leavingEndsGame({ winner });
  return after.turn !== now.turn && points > 0 ? m.leavingLosesTurn({ points }) : '';
}

/** `tally` is of the sheet without the step. */
export function undoneInWords({ players, lines, standings }: Tally, step: Step): string {
  if (step[0] === 'join') return m.undoneJoin({ name: named(step[1]) });
  if (step[0] === 'target') return m.undoneTarget({ target: standings.target });
  if (step[0] === 'add') return m.undoneMissedTurn({ name: named(players[step[2]]!.name) });
  if (step[0] === 'change' || step[0] === 'drop') {
    const changed = lines.find((line) => line.step === step[1]);
    if (!changed) return m.undone();
    const { seat, round, points } = changed;
    const name = named(players[seat]!.name);
    return points > 0 ? m.undoneToPoints({ name, points, round }) : m.undoneToBust({ name, round });
  }
  const { name: given, presence } = players[step[1]]!;
  const name = named(given);
  if (step[0] === 'swap') return m.undoneSwap({ name });
  if (step[0] === 'keep') return m.undoneThrow({ name });
  if (step[0] !== 'away' && step[0] !== 'back' && step[0] !== 'leave') return m.undoneTurn({ name });
  return {
    here: m.undoneToPlaying({ name }),
    away: m.undoneToSittingOut({ name }),
    left: m.undoneToLeft({ name }),
  }[presence];
}

/** Seats from the winner down. */
export function ranked({ players, standings: { scores }, winner }: Tally): number[] {
  return [...players.keys()].sort((a, b) => scores[b]! - scores[a]! || Number(b === winner) - Number(a === winner));
}

export function sheetAsText({ sheet, tally }: Tallied): string {
  const lines = ranked(tally).map((seat) => {
    const score = { name: named(tally.players[seat]!.name), points: tally.standings.scores[seat]! };
    return seat === tally.winner ? m.sharedWinnerScore(score) : m.sharedScore(score);
  });
  return [
    m.sharedTitle({ date: longDate(dayOf(sheet)) }),
    m.rulesAndTarget({ rules: describeRules(sheet.rules), target: tally.standings.target }),
    ...(tally.winner === undefined ? [m.sharedUnfinished()] : []),
    ...lines,
  ].join('\n');
}

/** One row for each turn. */
export function sheetsAsCsv(sheets: readonly Tallied[]): string {
  const rows = sheets.flatMap(({ sheet, tally }, at) => {
    const { lines, players, winner, standings } = tally;
    const about = [at + 1, dayOf(sheet), describeRules(sheet.rules), standings.target];
    return lines.map((line) => [
      ...about,
      line.round,
      players[line.seat]!.name,
      line.points,
      line.penalty,
      line.total,
      faultInWords(line),
      players[winner ?? -1]?.name,
    ]);
  });
  const heads = [
    'sheet',
    'date',
    'rules',
    'target',
    'round',
    'player',
    'points',
    'penalty',
    'total',
    'not counted',
    'winner',
  ];
  // The mark tells Excel that this is UTF-8.
  return `\uFEFF${[heads, ...rows].map(csvLine).join('')}`;
}

export function downloadSheets(sheets: readonly Tallied[]): void {
  download(`parlour-sheets-${localDate()}.csv`, 'text/csv', sheetsAsCsv(sheets));
}

export function shareSheet(screen: Screen, tallied: Tallied): void {
  share(screen, {
    text: sheetAsText(tallied),
    more: [{ label: m.exportCsvButton(), run: () => downloadSheets([tallied]) }],
  });
}
