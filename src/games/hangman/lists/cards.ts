import { CodedError } from '../../../core/fault.js';
import { nestsDeeperThan } from '../../../formats/json.js';
import { labelOf } from './headings.js';
import { limitCount, rowsOf, share, unmarked, type Row } from './row.js';
import { unquoted } from './typed.js';

const MAX_DEPTH = 64;
const [WORD, CLUE, CATEGORY] = [0, 1, 2];
const PLACES: Record<string, number> = { word: WORD, answer: WORD, clue: CLUE, question: CLUE, category: CATEGORY };

type Cards = { rows: Row[]; header?: Row };

/** A line, or part of one. After a label, `text` is what follows it and `place` is its column. */
type Part = { line: number; text: string; place?: number; label?: string };

/** A label and its colon, perhaps in Markdown's bold, at the start of a line or after a separator. */
const LABEL =
  /(?:^|(?:[,;|\t]| [-–—]| {2}) ?(?=\**\p{L}+\** ?[:：]))(?:\*\*)?([\p{L}\d ]{1,24})(?:\*\* ?)?[:：](?:\*\*)?/gu;

function partsOf({ line, text: whole }: Row): Part[] {
  const text = unmarked(whole.trim());
  const matches = [...text.matchAll(LABEL)];
  limitCount(matches.length, 100_000);
  const labels = matches.filter(([, name]) => labelOf(name!)! in PLACES);
  const parts = labels.map(({ 0: written, 1: name = '', index }, at) => {
    const [place, label] = [PLACES[labelOf(name)!], name.toLowerCase().replace(/\P{L}/gu, '')];
    return { line, place, label, text: text.slice(index + written.length, labels[at + 1]?.index) };
  });
  return labels[0]?.index === 0 ? parts : [{ line, text: text.slice(0, labels[0]?.index) }, ...parts];
}

/** A list may define the word "word", but not twice. */
function isLabelled(parts: Part[]): boolean {
  const labels = parts.flatMap(({ place, label, text }) => (place === WORD && text.trim() ? [label] : []));
  return new Set(labels).size < labels.length && share(parts, ({ label }) => label) >= 0.5;
}

function labelledRows(parts: Part[]): Row[] {
  const places = parts.flatMap(({ place }) => place ?? []);
  const opener = places.find((place) => place !== CATEGORY);
  const rows: Row[] = [];
  let [cells, heading]: [string[]?, string?] = [];
  for (const { line, place, text } of parts) {
    if (place === undefined) rows.push({ line, text, cells: [text], doubt: { code: 'unlabelled', text } });
    // A category that comes before its word is a heading, and holds until the next.
    else if (place === CATEGORY && places[0] === CATEGORY) heading = text;
    else {
      if (!cells || place === opener || cells[place])
        rows.push({ line, text: '', cells: (cells = ['', '', heading ?? '']) });
      cells[place] = unquoted(text);
    }
  }
  return rows;
}

/** The items of an array, of each array in an object, or the pairs of an object. A row's line is its number. */
function jsonRows(text: string): Cards {
  if (nestsDeeperThan(MAX_DEPTH, text))
    throw new CodedError(
      'jsonDeep',
      `This JSON has brackets over ${MAX_DEPTH} deep. Mend it, or paste only the words.`,
      { values: { limit: MAX_DEPTH } },
    );
  let value: object;
  try {
    value = JSON.parse(text.trim()) as object;
  } catch {
    throw new CodedError(
      'jsonDamaged',
      'This looks like JSON, but is cut short or damaged. Mend it, or paste only the words.',
    );
  }
  const arrays = Array.isArray(value) ? [value] : Object.values(value ?? {}).filter(Array.isArray);
  const items: unknown[] = arrays.length > 0 ? arrays.flat() : Object.entries(value ?? {});
  if (items.length === 0)
    throw new CodedError('jsonEmpty', 'This JSON has no words in it. Type or paste them instead.');
  limitCount(items.length);
  const isCard = (item: unknown): item is Record<string, unknown> => item instanceof Object && !Array.isArray(item);
  const names = [...new Set(items.filter(isCard).flatMap((item) => Object.keys(item)))].slice(0, 201);
  const textOf = (cell: unknown): string =>
    [cell]
      .flat()
      .flatMap((part) => (part instanceof Object ? (Object.values(part) as unknown[]) : part))
      .filter((part) => !(part instanceof Object))
      .join('; ');
  const rows = items.map((item, at) => ({
    line: at + 1,
    text: '',
    cells: (isCard(item) ? names.map((name) => item[name]) : [item].flat()).map(textOf),
  }));
  return { rows, header: names.length > 0 ? { line: 0, text: '', cells: names } : undefined };
}

/** The rows of a list whose parts are named: JSON, or lines such as "Word: otter". Undefined for any other list. */
export function cardsIn(lines: string[], separator?: string): (Cards & { separator: string }) | undefined {
  // JSON may come in a Markdown fence, or under a comment.
  const text = lines.filter((line) => !/^(?:```|\/\/|# )/.test(line)).join('\n');
  if (separator ? separator === 'json' : /^\s*(?:\{\s*"|\[\s*["{]|\[\s*\[\s*")/.test(text))
    return { separator: 'json', ...jsonRows(text) };
  if (separator ? separator !== 'labels' : !isLabelled(rowsOf(lines.slice(0, 400)).flatMap(partsOf))) return undefined;
  const header = { line: 0, text: '', cells: ['Word', 'Clue', 'Category'] };
  return { separator: 'labels', header, rows: labelledRows(rowsOf(lines).flatMap(partsOf)) };
}
