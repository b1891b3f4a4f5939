/** A sheet as a line, as a message and as a spreadsheet. */
import { localDate } from '../../storage/stored-game.js';
import type { Sheet } from '../../games/throw-six/logic/pad/sheet.js';
import { tallyOf, type Line, type Tally } from '../../games/throw-six/logic/pad/tally.js';
import { describeRules } from '../../games/throw-six/text/rule-names.js';
import { csvLine } from '../../storage/backup/csv.js';
import { longDate } from '../../ui/words/dates.js';
import { number } from '../../ui/words/format.js';
import { download } from '../shell/download.js';
import { keyOf } from './typed.js';

export const dayOf = ({ startedAt }: Sheet): string => localDate(new Date(startedAt));

export function faultInWords({ fault, least }: Line): string {
  return fault === 'short' ? `short of ${number(least)}` : fault === 'late' ? 'after the end' : '';
}

export function turnInWords({ points, penalty }: Line): string {
  return points > 0 ? number(points) : penalty > 0 ? `Bust, −${number(penalty)}` : 'Bust';
}

export function lineInWords({ players }: Tally, line: Line): string {
  const [{ name }, total] = [players[line.seat]!, number(line.total)];
  if (line.points > 0) return `${name} scored ${number(line.points)}, and has ${total}.`;
  return line.penalty > 0
    ? `${name} went bust a third time, lost ${number(line.penalty)}, and has ${total}.`
    : `${name} went bust.`;
}

/** Seats from the winner down. */
export function ranked({ players, standings: { scores }, winner }: Tally): number[] {
  return [...players.keys()].sort((a, b) => scores[b]! - scores[a]! || Number(b === winner) - Number(a === winner));
}

export function sheetAsText(sheet: Sheet): string {
  const tally = tallyOf(sheet);
  const lines = ranked(tally).map((seat) => {
    const score = `${tally.players[seat]!.name}: ${number(tally.standings.scores[seat]!)}`;
    return seat === tally.winner ? `${score} (won)` : score;
  });
  return [
    `Farkle, ${longDate(dayOf(sheet))}`,
    `${describeRules(sheet.rules)}, to ${number(sheet.target)}`,
    ...lines,
  ].join('\n');
}

/** One row for each turn. */
export function sheetsAsCsv(sheets: readonly Sheet[]): string {
  const rows = sheets.flatMap((sheet, at) => {
    const { lines, players, winner } = tallyOf(sheet);
    const about = [at + 1, dayOf(sheet), describeRules(sheet.rules), sheet.target];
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

export function downloadSheets(sheets: readonly Sheet[]): void {
  download(`parlour-sheets-${localDate()}.csv`, 'text/csv', sheetsAsCsv(sheets));
}

/** Over finished games, most wins first. */
export function winsByName(tallies: readonly Tally[]): { name: string; won: number; played: number }[] {
  const rows = new Map<string, { name: string; won: number; played: number }>();
  for (const { players, winner } of tallies.filter((tally) => tally.winner !== undefined)) {
    players.forEach(({ name }, seat) => {
      const row = rows.get(keyOf(name)) ?? { name, won: 0, played: 0 };
      rows.set(keyOf(name), { name: row.name, won: row.won + Number(seat === winner), played: row.played + 1 });
    });
  }
  return [...rows.values()].sort((a, b) => b.won - a.won || a.played - b.played);
}
