import { html, type TemplateResult } from 'lit';
import type { Figure } from '../../text/format.js';

export function figureList(figures: readonly Figure[]): TemplateResult {
  return html`<dl class="figures">
    ${figures.map(
      ({ label, value }) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

/** A button, as data. */
export interface Action {
  label: string;
  run: () => void;
  primary?: boolean;
}

export function actionButton({ label, run, primary }: Action): TemplateResult {
  return html`<button class="button ${primary ? 'primary' : ''}" part="button" @click=${() => run()}>${label}</button>`;
}
