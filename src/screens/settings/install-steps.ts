import { css, html, type TemplateResult } from 'lit';
import * as m from '../../text/areas/settings.js';

/** Installing on iOS. The app there starts empty, so with `exporter`, a button, the steps carry the games over. */
export function installSteps(exporter?: unknown): TemplateResult {
  const add = html`<li>${m.installStepAdd()}</li>`;
  const open = html`<li>${m.installStepOpen()}</li>`;
  if (!exporter)
    return html`<ol class="steps stack">
      ${add} ${open}
    </ol>`;
  return html`<p>${m.installIntro()}</p>
    <ol class="steps stack">
      <li><div class="stack">${m.installStepSave()} ${exporter}</div></li>
      ${add} ${open}
      <li>${m.installStepBring()}</li>
    </ol>`;
}

/** The other half, in the installed app. `importer` is a button. */
export function bringSteps(importer: unknown): TemplateResult {
  return html`<p>${m.bringIntro()}</p>
    <ol class="steps stack">
      <li>${m.bringStepExport()}</li>
      <li><div class="stack">${m.bringStepChoose()} ${importer}</div></li>
    </ol>`;
}

export const stepStyles = css`
  .steps {
    padding-inline-start: 1.4em;
    list-style: decimal;
  }
  .steps li::marker {
    font-weight: 700;
  }
  .steps .stack {
    gap: 0.4em;
  }
`;
