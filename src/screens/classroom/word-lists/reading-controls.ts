import { css, html, noChange, type TemplateResult } from 'lit';
import { labelled, type Option } from '../../../games/fields.js';
import { clipped } from '../../../games/hangman/lists/source.js';
import type { Preview } from '../../../games/hangman/lists/read-text.js';
import type { Column, Reading } from '../../../games/hangman/lists/reading.js';
import * as m from '../../../text/areas/word-lists.js';
import { checkbox, select, textBox } from '../../../ui/widgets/fields.js';
import type { ListText, Part } from './list-text.js';

const separators = (): Option[] =>
  labelled({
    any: m.separatorAny(),
    '\t': m.separatorTab(),
    ',': m.separatorComma(),
    ';': m.separatorSemicolon(),
    '|': m.separatorVerticalBar(),
    ' - ': m.separatorDash(),
    ':': m.separatorColon(),
    none: m.separatorNone(),
  });
/** Offered only while the list is read so. */
const namedParts = (): Option[] => labelled({ labels: m.separatorLabels(), json: 'JSON' });

const columnKinds = (): Option[] =>
  labelled({
    word: m.columnWord(),
    clue: m.columnClue(),
    category: m.columnCategory(),
    list: m.columnList(),
    ignore: m.columnNotUsed(),
  });
/** Past this many, a list is a grid of words, whose columns need no choosing. */
const MOST_COLUMNS = 40;

const encodings = (): Option[] =>
  labelled({
    'utf-8': m.encodingUtf8(),
    'utf-16le': m.encodingUtf16(),
    'utf-16be': m.encodingUtf16BigEndian(),
    'windows-1252': m.encodingWestern(),
    macintosh: m.encodingOldMac(),
    'windows-1250': m.encodingCentralEuropean(),
    'windows-1257': m.encodingBaltic(),
    'windows-1254': m.encodingTurkish(),
    'windows-1251': m.encodingCyrillic(),
    'koi8-r': m.encodingCyrillicKoi8(),
    'windows-1253': m.encodingGreek(),
    'windows-1255': m.encodingHebrew(),
    'windows-1256': m.encodingArabic(),
    'windows-874': m.encodingThai(),
    'windows-1258': m.encodingVietnamese(),
    shift_jis: m.encodingJapanese(),
    'euc-kr': m.encodingKorean(),
    gb18030: m.encodingChineseSimplified(),
    big5: m.encodingChineseTraditional(),
  });

/** The parts for which Other has been chosen. What is typed there may happen to be one of the usual separators. */
const typing = new WeakSet<Part>();

/** With no `encoding`, none has been found. */
export function encodingControl(encoding: string | undefined, choose: (encoding: string) => void): TemplateResult {
  const unknown = encoding ? [] : [{ value: '', label: m.encodingChoose() }];
  return select(m.encodingLabel(), [...unknown, ...encodings()], encoding ?? '', (chosen) => chosen && choose(chosen));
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
  const options = [
    ...separators(),
    ...namedParts().filter(({ value }) => value === separator),
    { value: '', label: m.separatorOther() },
  ];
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
  // The reader names the columns of a labelled list in English.
  const samples =
    separator === 'labels'
      ? [m.columnWord(), m.columnClue(), m.columnCategory()].slice(0, preview?.samples.length ?? 0)
      : preview?.samples;
  const columnControl = (sample: string, at: number): TemplateResult =>
    html`<div>
      ${select(m.columnLabel({ column: at + 1 }), columnKinds(), columns[at]!, (value) => choose({ columns: columnsNow().with(at, value as Column) }))}
      <p class="soft" dir="auto">${sample ? m.columnSample({ text: clipped(sample) }) : m.columnEmpty()}</p>
    </div>`;
  const encoding = part.file && encodingControl(part.file.encoding, (chosen) => void words.reopen(part, chosen));
  const isGuessed = part.file && !part.file.encoding.startsWith('utf');
  const own = typing.has(part) ? (part.chosen.separator ?? '') : separator;
  return html`${
      isGuessed
        ? html`<div>
            ${encoding}
            <p class="soft">${m.encodingGuessed()}</p>
          </div>`
        : ''
    }
    <details class="fold" .open=${preview ? noChange : true}>
      <summary>${m.readingHeading()}</summary>
      <div class="stack">
        <div class="controls columns">${samples?.slice(0, MOST_COLUMNS).map(columnControl)}</div>
        ${columns.includes('clue') ? html`<button class="button" @click=${swap}>${m.swapColumnsButton()}</button>` : ''}
        <div>
          ${namedParts().some(({ value }) => value === separator) ? '' : checkbox(m.headerTick(), !!header, (on) => choose({ header: on }))}
          ${checkbox(m.clueBelowTick(), !!clueBelow, (on) => choose({ clueBelow: on }))}
          ${checkbox(m.endsAtCommaTick(), !!endsAtComma, (on) => choose({ endsAtComma: on }))}
        </div>
        <div class="controls">
          ${clueBelow ? '' : select(m.separatorLabel(), options, isOther ? '' : separator, chooseSeparator)}
          ${isOther && !clueBelow ? textBox(m.ownSeparatorLabel(), own, typeSeparator, { most: 20, capitals: 'off' }) : ''}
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
