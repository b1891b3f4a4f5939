import { html, type TemplateResult } from 'lit';
import { labelled, type Option } from '../../../games/fields.js';
import { excerpt } from '../../../games/hangman/lists/collect.js';
import type { Preview } from '../../../games/hangman/lists/read-text.js';
import type { Column, Reading } from '../../../games/hangman/lists/reading.js';
import { checkbox, select, textBox } from '../../../ui/widgets/fields.js';
import type { ListText, Part } from './list-text.js';

const SEPARATORS = labelled({
  any: 'Any dash, colon or comma',
  '\t': 'Tab',
  ',': 'Comma',
  ';': 'Semicolon',
  '|': 'Bar',
  ' - ': 'Dash',
  ':': 'Colon',
  none: 'None: a line is a word',
});
/** Offered only while the list is read so. */
const NAMED_PARTS = labelled({ labels: 'Labels, such as “Word:”', json: 'JSON' });
const OTHER: Option = { value: '', label: 'Other…' };

const COLUMNS = labelled({ word: 'Word', clue: 'Clue', category: 'Category', ignore: 'Not used' });
/** Past this many, a list is a grid of words, whose columns need no choosing. */
const MOST_COLUMNS = 40;

const ENCODINGS = labelled({
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'windows-1252': 'Western (Windows-1252)',
  macintosh: 'Western (old Mac)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-874': 'Thai (Windows-874)',
  'windows-1258': 'Vietnamese (Windows-1258)',
  shift_jis: 'Japanese (Shift JIS)',
  'euc-kr': 'Korean (EUC-KR)',
  gb18030: 'Chinese, simplified (GB18030)',
  big5: 'Chinese, traditional (Big5)',
});

/** The parts for which Other has been chosen. What is typed there may happen to be one of the usual separators. */
const typing = new WeakSet<Part>();

function encodingControl(words: ListText, part: Part): unknown {
  if (!part.file) return '';
  const { encoding } = part.file;
  const options = ENCODINGS.some(({ value }) => value === encoding)
    ? ENCODINGS
    : [...ENCODINGS, { value: encoding, label: encoding }];
  return html`<div>
    ${select('Encoding', options, encoding, (chosen) => void words.reopen(part, chosen))}
    ${encoding.startsWith('utf') ? '' : html`<p class="soft">The file does not name one. If letters look wrong, choose another.</p>`}
  </div>`;
}

/** The controls that change how a part is read. Without a preview, only those that might give it one. */
export function readingControls(words: ListText, part: Part, preview?: Preview): TemplateResult {
  const choose = (chosen: Partial<Reading>): void => words.change(part, { chosen });
  const { separator = part.chosen.separator ?? 'json', header = false, columns = [] } = preview?.list.reading ?? {};
  const options = [...SEPARATORS, ...NAMED_PARTS.filter(({ value }) => value === separator), OTHER];
  const isOther = typing.has(part) || !options.some(({ value }) => value === separator);
  const chooseSeparator = (value: string): void => {
    typing[value ? 'delete' : 'add'](part);
    choose(value ? { separator: value } : {});
  };
  const setColumns = (next: Column[]): void => choose({ ...part.chosen, columns: next });
  const swap = (): void =>
    setColumns(columns.map((column) => (column === 'word' ? 'clue' : column === 'clue' ? 'word' : column)));
  const columnControl = ({ name, cells }: Preview['samples'][number], at: number): TemplateResult =>
    html`<div>
      ${select(`Column ${at + 1}`, COLUMNS, columns[at]!, (value) => setColumns(columns.with(at, value as Column)))}
      <p class="soft" dir="auto">${name || cells[0] ? excerpt(name || cells.join(', ')) : 'Empty'}</p>
    </div>`;
  return html`<div class="controls">
      ${select('Separator', options, isOther ? '' : separator, chooseSeparator)}
      ${isOther ? textBox('Your separator', part.chosen.separator ?? '', (text) => choose(text ? { separator: text.slice(0, 20) } : {})) : ''}
      ${encodingControl(words, part)}
    </div>
    <div class="controls columns">${preview?.samples.slice(0, MOST_COLUMNS).map(columnControl)}</div>
    <div class="row">
      ${NAMED_PARTS.some(({ value }) => value === separator) ? '' : checkbox('First row is a header', header, (on) => choose({ separator: part.chosen.separator, header: on }))}
      ${columns.includes('clue') ? html`<button class="button" @click=${swap}>Swap words and clues</button>` : ''}
    </div>`;
}
