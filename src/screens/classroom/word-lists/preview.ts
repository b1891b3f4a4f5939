import { css, html, type TemplateResult } from 'lit';
import type { WordList } from '../../../games/hangman/lists/reading.js';
import { plural } from '../../../ui/words/format.js';

export function countOf({ entries, skipped }: WordList): string {
  const words = plural(entries.length, '# word', '# words');
  return skipped.length > 0 ? `${words}, ${skipped.length} skipped` : words;
}

/** What a list comes to, up to `rows` of each kind: what was left out, and then its entries. */
export function previewOf(
  { entries, skipped, notices, reading }: WordList,
  rows: number,
  showMore: () => void,
): TemplateResult {
  const hasCategories = reading.columns.includes('category');
  const table = html`<table class="entries">
    <thead>
      <tr>
        <th scope="col">Word</th>
        <th scope="col">Clue</th>
        ${hasCategories ? html`<th scope="col">Category</th>` : ''}
      </tr>
    </thead>
    <tbody translate="no">
      ${entries.slice(0, rows).map(
        ({ word, clue, category }) =>
          html`<tr>
            <th scope="row"><bdi>${word}</bdi></th>
            <td><bdi>${clue}</bdi></td>
            ${hasCategories ? html`<td><bdi>${category}</bdi></td>` : ''}
          </tr>`,
      )}
    </tbody>
  </table>`;
  const leftOut = html`<ul class="left-out">
    ${notices.slice(0, rows).map((notice) => html`<li>${notice}</li>`)}
    ${skipped.slice(0, rows).map(({ line, reason }) => html`<li><b>${reading.separator === 'json' ? 'Item' : 'Line'} ${line}:</b> ${reason}</li>`)}
  </ul>`;
  return html`${notices.length + skipped.length > 0 ? leftOut : ''} ${entries.length > 0 ? table : ''}
  ${Math.max(entries.length, skipped.length, notices.length) > rows ? html`<button class="button" @click=${showMore}>Show more</button>` : ''}`;
}

export const previewStyles = css`
  .entries :is(th, td) {
    min-width: 5em;
    text-align: left;
    vertical-align: top;
    overflow-wrap: anywhere;
  }
  .left-out {
    font-size: 0.9em;
    color: var(--bad);
    overflow-wrap: anywhere;
  }
  .left-out li + li {
    margin-top: 0.3em;
  }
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
