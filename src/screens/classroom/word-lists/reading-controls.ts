import { css, html, noChange, type TemplateResult } from 'lit';
import { labelled, type Option } from '../../../games/fields.js';
import { excerpt } from '../../../games/hangman/lists/source.js';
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

const COLUMNS = labelled({
  word: 'Word',
  clue: 'Clue',
  category: 'Category',
  list: 'Week or list',
  ignore: 'Not used',
});
/** Past this many, a list is a grid of words, whose columns need no choosing. */
const MOST_COLUMNS = 40;

const ENCODINGS = labelled({
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'utf-16be': 'Unicode (UTF-16, big-endian)',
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

/** With no `encoding`, none has been found. */
export function encodingControl(encoding: string | undefined, choose: (encoding: string) => void): TemplateResult {
  const unknown = encoding ? [] : [{ value: '', label: 'Choose…' }];
  return select('Encoding', [...unknown, ...ENCODINGS], encoding ?? '', (chosen) => chosen && choose(chosen));
}

/**
 * The controls that change how a part is read, folded unless it cannot be. Each changes one choice, and shows that
 * choice at once, since a long list is read again only after a pause.
 */
export function readingControls(words: ListText, part: Part, preview?: Preview): TemplateResult {
  const choose = (change: Partial<Reading>): void => words.change(part, { chosen: { ...part.chosen, ...change } });
  const { header, clueBelow, endsAtComma } = { ...preview?.reading, ...part.chosen };
  const separator = part.chosen.separator ?? preview?.reading.separator ?? 'json';
  const columnsNow = (): Column[] => {
    const [read = [], chosen = read] = [preview?.reading.columns, part.chosen.columns];
    return Array.from({ length: Math.max(read.length, chosen.length) }, (_, at) => chosen[at] ?? 'ignore');
  };
  const columns = columnsNow();
  const options = [...SEPARATORS, ...NAMED_PARTS.filter(({ value }) => value === separator), OTHER];
  const isOther = typing.has(part) || !options.some(({ value }) => value === separator);
  const chooseSeparator = (value: string): void => {
    typing[value ? 'delete' : 'add'](part);
    choose({ separator: value || undefined });
  };
  const typeSeparator = (text: string): void => {
    typing.add(part);
    choose({ separator: text || undefined });
  };
  const swap = (): void =>
    choose({
      columns: columnsNow().map((column) => (column === 'word' ? 'clue' : column === 'clue' ? 'word' : column)),
    });
  const columnControl = (sample: string, at: number): TemplateResult =>
    html`<div>
      ${select(`Column ${at + 1}`, COLUMNS, columns[at]!, (value) => choose({ columns: columnsNow().with(at, value as Column) }))}
      <p class="soft" dir="auto">${sample ? excerpt(sample) : 'Empty'}</p>
    </div>`;
  const encoding = part.file && encodingControl(part.file.encoding, (chosen) => void words.reopen(part, chosen));
  const isGuessed = part.file && !part.file.encoding.startsWith('utf');
  const own = typing.has(part) ? (part.chosen.separator ?? '') : separator;
  return html`${
      isGuessed
        ? html`<div>
            ${encoding}
            <p class="soft">The file does not name one. If letters look wrong, choose another.</p>
          </div>`
        : ''
    }
    <details class="fold" .open=${preview ? noChange : true}>
      <summary>Change how it is read</summary>
      <div class="stack">
        <div class="controls columns">${preview?.samples.slice(0, MOST_COLUMNS).map(columnControl)}</div>
        ${columns.includes('clue') ? html`<button class="button" @click=${swap}>Swap words and clues</button>` : ''}
        <div>
          ${NAMED_PARTS.some(({ value }) => value === separator) ? '' : checkbox('First row is a header', !!header, (on) => choose({ header: on }))}
          ${checkbox('The clue is on the next line', !!clueBelow, (on) => choose({ clueBelow: on }))}
          ${checkbox('A word ends at its first comma', !!endsAtComma, (on) => choose({ endsAtComma: on }))}
        </div>
        <div class="controls">
          ${clueBelow ? '' : select('Separator', options, isOther ? '' : separator, chooseSeparator)}
          ${isOther && !clueBelow ? textBox('Your separator', own, typeSeparator, { most: 20, capitals: 'off' }) : ''}
          ${isGuessed ? '' : encoding}
        </div>
      </div>
    </details>`;
}

export const readingControlStyles = css`
  .controls {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14em), 1fr));
    gap: 0.6em;
  }
  .controls.columns {
    grid-template-columns: repeat(auto-fit, minmax(7em, 1fr));
  }
  .columns .soft {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
`;
