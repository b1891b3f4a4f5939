/** A register, as it is pasted and as it is changed. */
import Papa from 'papaparse';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import * as m from '../../../text/areas/teaching.js';
import { nameKey, tidyName } from '../../../text/names.js';
import type { Pupil } from '../lessons/saved.js';
import { excerpt, linesOf } from '../lists/source.js';
import { partsOf, resembles } from './names.js';

const MAX_PUPILS = 500;
const MAX_LENGTH = 200_000;

const NAME_HEADING =
  /^(?:(?:pupil|student|child|first|last|given|family|full|preferred|fore|sur)[’'s]*[ _]?)?names?$|^(?:pupil|student|child|first|last)s?$/i;
/** The same in Spanish, Portuguese, French, German and Arabic, since a school's export has a language of its own. */
const OTHER_NAME_HEADINGS = [
  /^(?:nombres?(?: completo| y apellidos?| del alumno)?|(?:primer |segundo )?apellidos?(?: y nombres?)?|alumn[oa]s?|estudiantes?)$/i,
  /^(?:(?:primeiro )?nome(?: completo| do aluno)?|sobrenome|apelido|alun[oa]s?|estudantes?)$/i,
  /^(?:noms?(?: de famille| complet| et pr[ée]nom| de l[’']élève)?|pr[ée]noms?|[ée]l[èe]ves?)$/i,
  /^(?:(?:vor|ruf|nach|familien)namen?|schüler(?:\W?in(?:nen)?)?)$/i,
  /^(?:ال[اإ]سم(?: الأول| الأخير| الكامل)?|اسم (?:العائلة|الطالبة?|التلميذة?)|اللقب|الطالبة?|التلميذة?)$/,
];
const SURNAME = /^(?:sur|last|famil|nach|sobre|noms?\b)|apell?ido|الأخير|العائلة|اللقب/i;
const NUMBERING = /^\s*(?:\d+[.):]?|[-*•])\s+/;

/** Not a number, a date or an address. */
const couldBeName = (cell: string): boolean => /\p{L}/u.test(cell) && !/@|\d\d/.test(cell);

function rowsIn(lines: string[]): string[][] {
  const linesWith = (sign: string): number => lines.filter((line) => line.includes(sign)).length;
  const [delimiter] = ['\t', ';', ','].sort((a, b) => linesWith(b) - linesWith(a));
  const { data: rows, errors } = Papa.parse<string[]>(lines.join('\n'), { delimiter, skipEmptyLines: 'greedy' });
  if (errors.length > 0) throw new Error(m.registerQuoteMisplaced());
  // Names in a row, as in a message. Two are more likely a surname and a first name.
  const isSentence = rows.length === 1 && rows[0]!.length > 2 && columnsIn(rows[0]).length === 0;
  return isSentence ? rows[0]!.map((cell) => [cell]) : rows;
}

/** The columns that its headings call names, with a surname last. */
function columnsIn(row: string[] = []): number[] {
  const headings = row.map(tidyName);
  const isSurname = (at: number): number => Number(SURNAME.test(headings[at]!));
  return headings
    .flatMap((cell, at) => ([NAME_HEADING, ...OTHER_NAME_HEADINGS].some((heading) => heading.test(cell)) ? at : []))
    .sort((a, b) => isSurname(a) - isSurname(b));
}

/** The place of the row of headings, or -1. Only a title, which is narrower, can stand above it. */
function headingsIn(rows: string[][]): number {
  const widthOf = (row: string[]): number => row.filter((cell) => cell.trim()).length;
  const at = rows.findIndex((row) => columnsIn(row).length > 0);
  return at > 0 && rows.slice(0, at).some((row) => widthOf(row) >= widthOf(rows[at]!)) ? -1 : at;
}

/** With no heading to go by, a name is the first cell with letters, and the next too unless most are whole names. */
function namesIn(rows: string[][]): string[] {
  const cells = rows.map((row) => (row.length === 1 ? row : row.filter(couldBeName)));
  const areWhole = cells.filter(([first = '']) => first.trim().includes(' ')).length > cells.length / 2;
  return cells.map(([first = '', second = '']) => {
    if (/^ \S/.test(second) && !first.endsWith(' ')) return `${first},${second}`;
    return areWhole || /\d/.test(second) ? first : `${first} ${second}`;
  });
}

/** The names in it, one to a line or from a spreadsheet. Throws an error with a message for the teacher. */
export function readRegister(text: string): string[] {
  if (text.length > MAX_LENGTH) throw new Error(m.registerTooLong());
  const rows = rowsIn(linesOf(text)).map((row) => row.map((cell) => cell.replace(NUMBERING, '')));
  const headings = headingsIn(rows);
  const columns = columnsIn(rows[headings]);
  const found =
    headings < 0 ? namesIn(rows) : rows.slice(headings + 1).map((row) => columns.map((at) => row[at]).join(' '));
  const names = found.map(tidyName).filter((name) => /[\p{L}\p{N}]/u.test(name));
  if (names.length > MAX_PUPILS) throw new Error(m.tooManyPupils({ most: MAX_PUPILS }));
  checkNames(names);
  return names;
}

/** Throws an error with a message for the teacher, unless they can be one register. */
export function checkNames(names: readonly string[]): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (name.length > MAX_NAME_LENGTH) throw new Error(m.pupilNameTooLong({ quotedName: excerpt(name) }));
    if (seen.size === seen.add(nameKey(name)).size) throw new Error(m.pupilNameTwice({ quotedName: excerpt(name) }));
  }
}

/** For each name, the pupil whose it is: the one who has it, or else the only one whose name it could be mending. */
export function pupilsNamed(names: readonly string[], pupils: readonly Pupil[]): (Pupil | undefined)[] {
  const byName = new Map(pupils.map((pupil) => [nameKey(pupil.name), pupil]));
  const same = names.map((name) => byName.get(nameKey(name)));
  const gone = pupils.filter((pupil) => !pupil.hasLeft && !same.includes(pupil));
  const fresh = names.filter((_, at) => !same[at]);
  const mends = (name: string, pupil: Pupil): boolean => {
    const [shorter, longer] = [partsOf(name), partsOf(pupil.name)].sort((a, b) => a.length - b.length);
    return shorter!.every((part) => longer!.some((each) => resembles([part], [each]) || each[0] === part));
  };
  return names.map((name, at) => {
    const [pupil, another] = same[at] ? [same[at]] : gone.filter((each) => mends(name, each));
    return (
      same[at] ?? (pupil && !another && fresh.filter((each) => mends(each, pupil)).length === 1 ? pupil : undefined)
    );
  });
}

/** The register with these names. Those whose ids were `shown` and are not among them have left. */
export function withNames(
  pupils: readonly Pupil[],
  names: readonly string[],
  shown: readonly string[],
  newcomer: (at: number) => Omit<Pupil, 'name'>,
): Pupil[] {
  const found = pupilsNamed(names, pupils);
  return [
    ...names.map((name, at) => {
      const { id, joinedAt } = found[at] ?? newcomer(at);
      return { id, name, ...(joinedAt !== undefined && { joinedAt }) };
    }),
    ...pupils
      .filter((pupil) => !found.includes(pupil))
      .map((pupil) => (shown.includes(pupil.id) ? { ...pupil, hasLeft: true } : pupil)),
  ];
}
