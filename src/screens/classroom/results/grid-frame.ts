import { css, html, type TemplateResult } from 'lit';

/** Up to this many headings can lie flat on a wide screen. */
const FEW_COLUMNS = 10;

/** A table of pupils that scrolls sideways. Paper cannot, so there it is cut into tables of up to `perSheet` columns. */
export function gridFrame<Column>(
  label: string,
  columns: Column[],
  perSheet: number,
  table: (some: Column[]) => TemplateResult,
): TemplateResult {
  const sheets = Math.ceil(columns.length / perSheet);
  const size = Math.ceil(columns.length / sheets);
  const onPaper = (): TemplateResult[] =>
    Array.from({ length: sheets }, (_, at) => table(columns.slice(at * size, (at + 1) * size)));
  return html`<div
      class="grid ${columns.length <= FEW_COLUMNS ? 'few' : ''} ${sheets > 1 ? 'screen-only' : ''}"
      role="group"
      aria-label=${label}
      tabindex="0"
    >
      ${table(columns)}
    </div>
    ${sheets > 1 ? html`<div class="grid on-paper">${onPaper()}</div>` : ''}`;
}

export const gridStyles = css`
  .page.stack {
    --page-width: max(60em, 92%);
  }
  .grid {
    position: relative;
    overflow-x: auto;
  }
  .grid table {
    font-size: clamp(0.9em, 1.1cqw, 1.3em);
  }
  .grid :is(td, thead th:not(.left)) {
    min-width: 1.8em;
    padding: 0.2em 4px;
    text-align: center;
  }
  .grid :is(.left, [scope='row']) {
    position: sticky;
    inset-inline-start: 0;
    min-width: clamp(7em, 15cqw, 13em);
    max-width: 14em;
    padding-block: 0.2em;
    background: var(--paper);
  }
  .grid thead th {
    font-size: 1em;
  }
  .grid thead bdi {
    display: inline-block;
    max-height: 12em;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
    writing-mode: vertical-rl;
  }
  .grid a {
    display: inline-block;
    min-width: 24px;
    line-height: 24px;
    text-decoration-color: var(--soft);
  }
  .grid .tool {
    min-width: 32px;
    min-height: 28px;
    color: var(--soft);
    vertical-align: middle;
  }
  .grid .icon {
    width: 18px;
  }
  .grid td {
    white-space: nowrap;
  }
  .totals {
    font-weight: 600;
  }
  .missed {
    font-weight: 700;
    color: var(--bad);
    background: color-mix(in srgb, var(--bad) 12%, var(--paper));
  }
  @container frame (min-width: 66em) {
    .few thead bdi {
      max-width: 8em;
      white-space: normal;
      writing-mode: inherit;
      vertical-align: bottom;
    }
  }
  @media print {
    .grid table {
      font-size: 8pt;
    }
    .grid :is(td, thead th:not(.left)) {
      min-width: 0;
      padding: 0.2em 1px;
      border: 1px solid #bbb;
    }
    .grid .written {
      white-space: normal;
      overflow-wrap: anywhere;
    }
    .grid table + table {
      margin-top: 2em;
      break-inside: avoid;
    }
    .grid a {
      line-height: inherit;
      text-decoration: none;
    }
  }
`;
