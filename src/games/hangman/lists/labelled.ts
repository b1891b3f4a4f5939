import { excerpt, type Candidate } from './collect.js';
import type { Entry } from './entry.js';
import { roleOf, type Role } from './headings.js';
import { isBlank, limitCount, share, unmarked } from './row.js';
import { unquoted } from './typed.js';

type Field = keyof Entry;

/** A line, or part of one. With a `field`, `text` is what follows the label. */
interface Part {
  line: number;
  text: string;
  field?: Field;
  /** The label's letters, in lower case. */
  label?: string;
}

const FIELDS: Partial<Record<Role, Field>> = {
  word: 'word',
  answer: 'word',
  clue: 'clue',
  question: 'clue',
  category: 'category',
};

/** A label and its colon, perhaps in Markdown's bold. */
const LABEL = /^(?:\*\*)?([\p{L}\d ]{1,24})(?:\*\*)? ?[:：](?:\*\*)?/u;
const BEFORE_LABEL = /((?:[,;|\t]| [-–—]| {2}) ?)(?=(?:\*\*)?\p{L}{1,24}(?:\*\*)? ?[:：])/u;

function partOf(line: number, text: string): Part {
  const [written = '', name] = LABEL.exec(text) ?? [];
  const field = name && FIELDS[roleOf(name) ?? 'other'];
  if (!field) return { line, text };
  return { line, field, label: name.toLowerCase().replace(/\P{L}/gu, ''), text: text.slice(written.length) };
}

function partsOf(text: string, line: number): Part[] {
  const [first, ...rest] = unmarked(text.trim()).split(BEFORE_LABEL);
  const parts = [partOf(line, first!)];
  for (let at = 0; at < rest.length; at += 2) {
    const part = partOf(line, rest[at + 1]!);
    if (part.field) parts.push(part);
    else parts.at(-1)!.text += rest[at]! + part.text;
  }
  return parts;
}

function cardsOf(parts: Part[]): Candidate[] {
  const fields = parts.flatMap(({ field }) => field ?? []);
  const opener = fields.find((field) => field !== 'category');
  // A category that comes before its word is a heading, and holds until the next.
  const hasHeadings = fields[0] === 'category';
  const candidates: Candidate[] = [];
  let card: (Entry & { line: number }) | undefined;
  let heading: string | undefined;
  for (const { line, field, text } of parts) {
    if (!field) candidates.push({ line, reason: `${excerpt(text)} is not labelled as a word, clue or category.` });
    else if (field === 'category' && hasHeadings) heading = text;
    else {
      if (!card || field === opener || card[field]) candidates.push((card = { line, word: '', category: heading }));
      card[field] = unquoted(text);
    }
  }
  return candidates;
}

/** The entries of a list written as "Word: otter" and "Clue: Swims", or undefined for any other list. */
export function labelledEntries(lines: string[]): Candidate[] | undefined {
  const parts = lines.flatMap((text, at) => (isBlank(text) ? [] : partsOf(text, at + 1)));
  // A list may define the word "word", but not twice.
  const labels = parts.flatMap(({ field, label, text }) => (field === 'word' && text.trim() ? [label] : []));
  if (new Set(labels).size === labels.length || share(parts, ({ field }) => field) < 0.5) return undefined;
  limitCount(parts.length, 100_000);
  return cardsOf(parts);
}
