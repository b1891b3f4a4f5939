/** A sheet as a line, as a message and as a spreadsheet. */
import { localDate } from '../../../storage/stored-game.js';
import type { Sheet, Step } from '../../../games/throw-six/logic/pad/sheet.js';
import type { Line, Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { describeRules } from '../../../games/throw-six/text/rule-names.js';
import { csvLine } from '../../../storage/backup/csv.js';
import { longDate } from '../../../text/dates.js';
import { number, plural } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { download } from '../../shell/download.js';
import type { Tallied } from './sheets.js';
import type { Screen } from '../../shell/screen.js';
import { share } from '../../shell/share.js';

export const dayOf = ({ startedAt }: Sheet): string => localDate(new Date(startedAt));

export function faultInWords({ fault, least }: Line): string {
  return fault === 'short' ? `short of ${number(least)}` : fault === 'late' ? 'after the end' : '';
}

export function turnInWords({ points, penalty }: Line): string {
  return points > 0 ? number(points) : penalty > 0 ? `Bust, −${number(penalty)}` : 'Bust';
}

function lineInWords({ players }: Tally, line: Line): string {
  const [name, total] = [named(players[line.seat]!.name), number(line.total)];
  if (line.points > 0) return `${name} scored ${number(line.points)}, and has ${total}.`;
  return line.penalty > 0
    ? `${name} went bust a third time, lost ${number(line.penalty)}, and has ${total}.`
    : `${name} went bust.`;
}

export function headline({ players, winner, turn }: Tally): string {
  return winner === undefined ? `${named(players[turn]!.name)} to play` : `${named(players[winner]!.name)} wins!`;
}

export function lastTurnInWords(tally: Tally): string {
  const last = tally.lines.findLast(({ fault }) => !fault);
  return tally.inHand > 0 ? `${number(tally.inHand)} in hand.` : last ? lineInWords(tally, last) : '';
}

export function voidTurnsInWords({ lines }: Tally): string {
  const { length } = lines.filter(({ fault }) => fault);
  return length > 0
    ? plural(length, '# turn no longer counts: see the sheet.', '# turns no longer count: see the sheet.')
    : '';
}

export const clearedInWords = (points: number): string =>
  points > 0 ? `The ${number(points)} that you had begun to enter has been cleared.` : '';

/** What a step would end or lose, if anything. `points` are those of the turn in play. */
export function costInWords(step: Step, now: Tally, after: Tally, points: number): string {
  const winner = named(after.players[after.winner ?? 0]!.name);
  if (step[0] === 'target') {
    if (after.winner !== undefined) return `That has been reached already, so the game is over and ${winner} wins.`;
    if (now.winner !== undefined) return 'Nobody will have won yet, and the game will go on.';
  }
  if (after.winner !== undefined) return `Nobody else is owed a last turn, so the game ends and ${winner} wins.`;
  return after.turn !== now.turn && points > 0 ? `The ${number(points)} of this turn will not count.` : '';
}

/** `tally` is of the sheet without the step. */
export function undoneInWords({ players, lines, standings }: Tally, step: Step): string {
  if (step[0] === 'join') return `Undone: ${named(step[1])} has not joined.`;
  if (step[0] === 'target') return `Undone: the target is ${number(standings.target)} again.`;
  if (step[0] === 'add') return `Undone: the turn that was put in for ${named(players[step[2]]!.name)}.`;
  if (step[0] === 'change' || step[0] === 'drop') {
    const changed = lines.find((line) => line.step === step[1]);
    if (!changed) return 'Undone.';
    const { seat, round, points } = changed;
    const name = named(players[seat]!.name);
    return points > 0
      ? `Undone: ${name} has ${number(points)} again in round ${round}.`
      : `Undone: ${name} is bust again in round ${round}.`;
  }
  const { name: given, presence } = players[step[1]]!;
  const name = named(given);
  if (step[0] === 'swap') return `Undone: ${name} has that seat again.`;
  if (step[0] === 'keep') return `Undone: ${name}’s throw.`;
  if (step[0] !== 'away' && step[0] !== 'back' && step[0] !== 'leave') return `Undone: ${name}’s turn.`;
  return {
    here: `Undone: ${name} is playing.`,
    away: `Undone: ${name} is sitting out.`,
    left: `Undone: ${name} has left.`,
  }[presence];
}

/** Seats from the winner down. */
export function ranked({ players, standings: { scores }, winner }: Tally): number[] {
  return [...players.keys()].sort((a, b) => scores[b]! - scores[a]! || Number(b === winner) - Number(a === winner));
}

export function sheetAsText({ sheet, tally }: Tallied): string {
  const lines = ranked(tally).map((seat) => {
    const score = `${named(tally.players[seat]!.name)}: ${number(tally.standings.scores[seat]!)}`;
    return seat === tally.winner ? `${score} (won)` : score;
  });
  return [
    `Farkle, ${longDate(dayOf(sheet))}`,
    `${describeRules(sheet.rules)}, to ${number(tally.standings.target)}`,
    ...(tally.winner === undefined ? ['The game is not finished. Scores so far:'] : []),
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
  share(screen, { text: sheetAsText(tallied), more: [{ label: 'Export CSV', run: () => downloadSheets([tallied]) }] });
}
