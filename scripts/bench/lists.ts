/** The slowest inputs for the word list reader: one awkward piece, repeated to the size limit, in each kind of list. */
import { MAX_LIST_BYTES } from '../../src/games/hangman/lists/entry.js';
import { readWordList } from '../../src/games/hangman/lists/read.js';

const PIECES = [
  ...[
    ', ',
    'a, ',
    'a,',
    ',',
    ';',
    'a;',
    '\t',
    'a\t',
    '|',
    'a | ',
    ' - ',
    'a - ',
    'a ',
    ' ',
    'a',
    '.',
    '-',
    ':',
    'a: ',
    '1. a ',
    ' • a',
  ],
  ...[
    '"',
    '""',
    '" ',
    ',"',
    '“',
    ',“',
    "'",
    '(',
    'a (',
    ' (n)',
    ' /a',
    ' [',
    '*',
    '<',
    '<a',
    '&',
    '\u0301',
    'é',
    '바',
    '1',
    'a#',
    ' (a.',
    'Week 1,',
    ', and ',
    'Word: a, ',
  ],
  ...['\n', 'a\n', '"\n', 'a,"\n', 'Word: a\n', '|--\n', 'Week 1\na\n'],
];

const FRAMES: Record<string, (filling: string) => string> = {
  alone: (filling) => filling,
  'before a line': (filling) => `a${filling}b\nfox, hen, cow`,
  'in a clue': (filling) => `word,clue\ncat,${filling}x\ndog,Barks`,
  'in a word': (filling) => `#html:true\na${filling}x\tb\ndog\tBarks`,
};

const letters = (at: number, from: number): string =>
  String.fromCharCode(...[...String(at)].map((digit) => from + Number(digit)));
const full = (line: (at: number) => string, between = '\n'): string =>
  Array.from({ length: 20_000 }, (_, at) => line(at)).join(between);

const FULL_LISTS = {
  'typed, with clues': full((at) => `${letters(at, 97)} - The clue for word number ${at}`),
  'quoted CSV': full((at) => `"${letters(at, 97)}","A clue, number ${at}"`),
  Cyrillic: full((at) => `слово${letters(at, 0x430)}\tword ${at}`),
  Korean: full((at) => letters(at, 0xac00)),
  'on one line': `${full((at) => letters(at, 97), ', ').slice(3)}\nfox`,
};

async function time(text: string): Promise<number> {
  const start = performance.now();
  await readWordList(text).catch(() => undefined);
  return Math.round(performance.now() - start);
}

export async function run(): Promise<void> {
  for (const [name, text] of Object.entries(FULL_LISTS)) console.log(`20,000 words, ${name}: ${await time(text)} ms`);
  const times: [number, string][] = [];
  for (const piece of PIECES) {
    const filling = piece.repeat(Math.floor((MAX_LIST_BYTES - 100) / Buffer.byteLength(piece)));
    for (const [name, frame] of Object.entries(FRAMES))
      times.push([await time(frame(filling)), `${JSON.stringify(piece)} ${name}`]);
  }
  console.log(`The slowest of ${times.length} awkward inputs of 2 MB:`);
  for (const [ms, name] of times.sort(([a], [b]) => b - a).slice(0, 8)) console.log(`  ${name}: ${ms} ms`);
}
