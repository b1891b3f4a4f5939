/** A sheet as a line, as a message and as a spreadsheet. */
import { localDate } from '../../../storage/stored-game.js';
import type { Sheet, Step } from '../../../games/throw-six/logic/pad/sheet.js';
import { tallyOf, type Line, type Tally } from '../../../games/throw-six/logic/pad/tally.js';
import { describeRules } from '../../../games/throw-six/text/rule-names.js';
import { csvLine } from '../../../storage/backup/csv.js';
import { longDate } from '../../../ui/words/dates.js';
import { number } from '../../../ui/words/format.js';
import { named, nameKey } from '../../../ui/words/names.js';
import { download } from '../../shell/download.js';

export const dayOf = ({ startedAt }: Sheet): string => localDate(new Date(startedAt));

export function faultInWords({ fault, least }: Line): string {
  return fault === 'short' ? `short of ${number(least)}` : fault === 'late' ? 'after the end' : '';
}

export function turnInWords({ points, penalty }: Line): string {
  return points > 0 ? number(points) : penalty > 0 ? `Bust, −${number(penalty)}` : 'Bust';
}

export function lineInWords({ players }: Tally, line: Line): string {
  const [name, total] = [named(players[line.seat]!.name), number(line.total)];
  if (line.points > 0) return `${name} scored ${number(line.points)}, and has ${total}.`;
  return line.penalty > 0
    ? `${name} went bust a third time, lost ${number(line.penalty)}, and has ${total}.`
    : `${name} went bust.`;
}

/** `tally` is of the sheet without the step. */
export function undoneInWords({ players, lines }: Tally, step: Step): string {
  if (step[0] === 'join') return `Undone: ${named(step[1])} has not joined.`;
  if (step[0] === 'change') {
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

export function sheetAsText(sheet: Sheet): string {
  const tally = tallyOf(sheet);
  const lines = ranked(tally).map((seat) => {
    const score = `${named(tally.players[seat]!.name)}: ${number(tally.standings.scores[seat]!)}`;
    return seat === tally.winner ? `${score} (won)` : score;
  });
  return [
    `Farkle, ${longDate(dayOf(sheet))}`,
    `${describeRules(sheet.rules)}, to ${number(sheet.target)}`,
    ...(tally.winner === undefined ? ['The game is not finished. Scores so far:'] : []),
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
    players.forEach(({ name, cameLate }, seat) => {
      if (cameLate) return;
      const row = rows.get(nameKey(name)) ?? { name, won: 0, played: 0 };
      rows.set(nameKey(name), { name: row.name, won: row.won + Number(seat === winner), played: row.played + 1 });
    });
  }
  return [...rows.values()].sort((a, b) => b.won - a.won || a.played - b.played);
}
