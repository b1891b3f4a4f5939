import { css, html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { MAX_NAME_LENGTH } from '../../../core/game-logic.js';
import { sum } from '../../../core/numbers.js';
import type { Preview } from '../../../games/hangman/lists/read-text.js';
import { MAX_CLUE_LENGTH } from '../../../games/hangman/logic/rules.js';
import { cellBox, cellFieldStyles, cellTick } from '../../../ui/widgets/cell-fields.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/word-lists.js';
import { worded } from '../../../text/messages.js';
import { someOf } from '../../../text/some-of.js';
import type { ListText, Part } from './list-text.js';
import { FIELDS, keptIn, withText, withTicks, type Field, type Line } from './mends.js';
import { noteInWords } from './note-words.js';
import type { Group, Outcome } from './outcome.js';

const NAMES: Record<Field, string> = worded({ word: m.columnWord, clue: m.columnClue, category: m.columnCategory });
const LABELS: Record<Field, (values: { line: number }) => string> = {
  word: m.wordOnLine,
  clue: m.clueOnLine,
  category: m.categoryOnLine,
};
const MOST: Record<Field, number> = { word: MAX_CLUE_LENGTH, clue: MAX_CLUE_LENGTH, category: MAX_NAME_LENGTH };

/** The words of one part, each of which can be unticked or corrected. */
export class PartPreview {
  readonly #groups: Group[];
  readonly #kept: Line[];
  readonly #fields: readonly Field[];

  constructor(
    private readonly words: ListText,
    private readonly part: Part,
    private readonly read: Preview,
    private readonly outcome: Outcome,
  ) {
    // A heading that names its list is shown as that name.
    const withoutName = (group: Group): Group => ({
      ...group,
      lines: group.lines.filter((line) => !line.isHeading || line.list !== group.week),
    });
    const own = outcome.groups.filter((group) => group.part === part);
    this.#groups = outcome.isSplit && own.length > 1 ? own.map(withoutName) : own;
    this.#kept = this.#groups.flatMap(({ lines }) => lines.filter(this.#isIn));
    this.#fields = read.reading.columns.includes('category') ? FIELDS : FIELDS.slice(0, 2);
  }

  #isIn = (line: Line): boolean => !line.isUnticked && !this.outcome.reasons.has(line);

  get count(): string {
    const count = this.#kept.length;
    const leftOut = sum(this.#groups.map(({ lines }) => lines.length)) - count;
    return leftOut > 0 ? m.wordCountAndLeftOut({ count, leftOut }) : m.wordCount({ count });
  }

  /** The first few words, to stand for the rest. */
  get glimpse(): string {
    return someOf(this.#kept.map(({ word }) => word));
  }

  #tick(lines: Line[], isOn: boolean): void {
    this.words.mend(this.part, withTicks(this.part.mends, lines, isOn));
  }

  #box(label: string, keys: string[], text: string, most: number): TemplateResult {
    const { words, part } = this;
    return cellBox(
      label,
      keptIn(part.mends?.texts, keys) ?? text,
      (typed) => words.mend(part, withText(part.mends, keys, typed)),
      most,
    );
  }

  #renderLine(line: Line): TemplateResult {
    const [reason, isIn] = [this.outcome.reasons.get(line) ?? line.fault, this.#isIn(line)];
    const label = line.word ? m.useWordTick({ word: line.word.slice(0, 60) }) : m.useLineTick(line);
    // No tick can mend a word that cannot be played, or is there already: it comes in when it is corrected.
    const isFixed = !!reason && !line.doubt && !line.isUnticked;
    const why = this.read.reading.separator === 'json' ? m.whyItemLeftOut : m.whyLineLeftOut;
    return html`<tr class=${isIn ? '' : 'out'}>
        <td>${cellTick(label, isIn, (isOn) => this.#tick([line], isOn), isFixed)}</td>
        ${this.#fields.map((field) => html`<td class=${field}>${this.#box(LABELS[field](line), line.keys[field], line[field] ?? '', MOST[field])}</td>`)}
      </tr>
      ${
        reason
          ? html`<tr class="why">
              <td></td>
              <td colspan=${this.#fields.length} class=${line.doubt ? 'soft' : 'fault'}>
                ${why({ line: line.line, reason: noteInWords(reason) })}
              </td>
            </tr>`
          : ''
      }`;
  }

  #renderName({ name, nameKey, lines }: Group): TemplateResult {
    const words = lines.filter(({ doubt }) => !doubt);
    const isOn = words.some(({ isUnticked }) => !isUnticked);
    return html`<tr class="group">
      <td>${cellTick(name ? m.useAllOfListTick({ name }) : m.useAllTick(), isOn, (on) => this.#tick(words, on))}</td>
      <td colspan=${this.#fields.length}>
        ${this.outcome.isSplit ? this.#box(m.groupNameLabel(), [nameKey], name, MAX_NAME_LENGTH) : html`<p><bdi>${name}</bdi></p>`}
      </td>
    </tr>`;
  }

  /** Shows about `most` words, shared among the groups, and as many lines that were skipped wherever those lie. */
  render(most: number, showMore: () => void): TemplateResult {
    const [groups, { notices }] = [this.#groups, this.read];
    const each = Math.ceil(most / groups.length);
    const shown = groups.map(({ lines }) => {
      let skipped = 0;
      return lines.filter(
        (line, at) => at < each || ((this.outcome.reasons.has(line) || line.isMended) && skipped++ < each),
      );
    });
    const isCut = shown.some((lines, at) => lines.length < groups[at]!.lines.length);
    const isNamed = groups.length > 1 || this.outcome.isSplit;
    const rows = (lines: Line[]): unknown =>
      repeat(
        lines,
        ({ keys }) => keys.word[0],
        (line) => this.#renderLine(line),
      );
    const body = (group: Group, at: number): TemplateResult => {
      // A title over all the weeks stays above the first.
      const first = groups.length > 1 ? shown[at]!.findIndex(({ doubt, list }) => !doubt || list === group.week) : 0;
      return html`<tbody>
        ${rows(shown[at]!.slice(0, first))} ${isNamed ? this.#renderName(group) : ''} ${rows(shown[at]!.slice(first))}
      </tbody>`;
    };
    return html`<div class="entries ${this.read.entries.some(({ clue }) => clue) ? 'clued' : ''}">
        <table translate="no">
          <thead>
            <tr>
              <th scope="col">${m.columnUse()}</th>
              ${this.#fields.map((field) => html`<th scope="col" class=${field}>${NAMES[field]}</th>`)}
            </tr>
          </thead>
          ${groups.map(body)}
        </table>
        ${isCut ? html`<button class="button" @click=${showMore}>${buttons.showMore()}</button>` : ''}
      </div>
      ${
        notices.length > 0
          ? html`<ul class="notices soft">
              ${notices.slice(0, 5).map((notice) => html`<li>${noteInWords(notice)}</li>`)}
              ${notices.length > 5 ? html`<li>${m.moreNotes({ count: notices.length - 5 })}</li>` : ''}
            </ul>`
          : ''
      }`;
  }
}

export const previewStyles = css`
  ${cellFieldStyles}
  /* It scrolls by itself, so that the controls under it and what they change are in view together. */
  .entries {
    max-height: clamp(16em, 55vh, 34em);
    margin: 0 -0.6em;
    overflow-y: auto;
    scroll-padding-top: 2em;
    /* A shadow at the foot, which the end of the words covers. */
    background:
      linear-gradient(var(--card), var(--card)) bottom / 100% 18px no-repeat local,
      linear-gradient(transparent, color-mix(in srgb, var(--ink) 30%, transparent)) bottom / 100% 18px no-repeat;
  }
  .entries table {
    table-layout: fixed;
  }
  .entries :is(th, td) {
    padding: 0;
    text-align: start;
    vertical-align: top;
  }
  .entries th {
    position: sticky;
    top: 0;
    padding: 0.2em 6px;
    background: var(--card);
    z-index: 1;
  }
  .entries th:first-child {
    width: 44px;
    text-align: center;
  }
  .clued th.word {
    width: 36%;
  }
  .entries td.word {
    font-weight: 600;
  }
  .entries .out td {
    font-weight: 400;
    color: var(--soft);
  }
  .entries .out:has(+ .why) td {
    border: 0;
  }
  .entries .why td {
    padding: 0 6px 0.5em;
    font-size: 0.85em;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  .entries .group td {
    font-weight: 700;
    color: var(--accent-ink);
    background: color-mix(in srgb, var(--accent) 10%, var(--card));
  }
  .group p {
    padding: 11px 6px;
  }
  .entries .button {
    margin: 0.6em;
  }
  .notices {
    overflow-wrap: anywhere;
  }
`;
