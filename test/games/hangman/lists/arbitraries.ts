import fc from 'fast-check';

/** Pieces that mean something to the reader, so that random text meets its rules far more often than by chance. */
const PIECES = [
  ...[
    'otter',
    'Fox',
    'ice cream',
    'café',
    'ЁЖИК',
    'ΟΔΟΣ',
    'ß',
    'Æ',
    'שלום',
    '猫',
    '🦦',
    'a',
    'x'.repeat(29),
    '7',
    '1. ',
  ],
  ...['Word', 'word', 'clue', 'Category', 'Week 4', 'Name', 'sep=', '#', '//', '**', '__', '```', '<b>', '%PDF-', '•'],
  ...[' ', ' ', ' - ', '-', ':', ',', ', ', ';', '|', ' | ', '\\', '"', '"', '“', '”', "'", '(', ')', '.', '\t', '='],
  ...['\u0301', '\u200B', '\u200D', '\xA0', '\u202E', '\uD83E', '\uFFFD'],
];

const piece = fc.constantFrom(...PIECES);
const textOf = (maxLength) => fc.array(piece, { maxLength }).map((pieces) => pieces.join(''));
const linesOf = (line) => fc.array(line, { minLength: 1, maxLength: 6 }).map((lines) => lines.join('\n'));
const quotedRow = fc
  .tuple(textOf(4), textOf(5), fc.oneof(fc.constant(''), textOf(3)))
  .map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(','));

export const listText = fc.oneof(
  linesOf(textOf(8)),
  linesOf(quotedRow).map((rows) => `word,clue\n${rows}`),
  linesOf(quotedRow).map((rows) => `word,clue,category\n${rows}`),
  linesOf(fc.string({ unit: 'binary', maxLength: 3 })),
);
