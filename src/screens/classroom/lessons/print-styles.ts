import { css } from 'lit';

/** Lets a page run on over several sheets, black on white, without its controls. */
export const printStyles = css`
  @media screen {
    .on-paper {
      display: none;
    }
  }
  @media print {
    :host,
    :host .frame,
    .view,
    .scroll,
    .page,
    .grid {
      display: block;
      width: auto;
      height: auto;
      min-height: 0;
      max-height: none;
      overflow: visible;
      container-type: normal;
    }
    :host div.frame[data-theme] {
      --paper: #fff;
      --card: #fff;
      --ink: #000;
      --bad: #000;
      --accent-ink: #000;
      color-scheme: only light;
    }
    .page > * {
      margin-bottom: 0.6em;
    }
    tr {
      break-inside: avoid;
    }
    :host :is(.screen-only, .notice, .page > header) {
      display: none;
    }
  }
`;
