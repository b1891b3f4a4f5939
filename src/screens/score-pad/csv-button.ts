import { html, type TemplateResult } from 'lit';
import type { Sheet } from '../../games/throw-six/logic/pad/sheet.js';
import { localDate } from '../../storage/stored-game.js';
import { sheetsAsCsv } from './sheet-words.js';

export function csvButton(sheets: readonly Sheet[]): TemplateResult {
  const download = (): void => {
    const href = URL.createObjectURL(new Blob([sheetsAsCsv(sheets)], { type: 'text/csv' }));
    Object.assign(document.createElement('a'), { href, download: `parlour-sheets-${localDate()}.csv` }).click();
  };
  return html`<button class="button" @click=${download}>Export CSV</button>`;
}
