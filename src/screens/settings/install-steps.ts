import { css, html, type TemplateResult } from 'lit';

/** Installing on iOS. The app there starts empty, so with `exporter`, a button, the steps carry the games over. */
export function installSteps(exporter?: unknown): TemplateResult {
  const add = html`<li>Tap the browser’s Share button, choose <b>Add to Home Screen</b>, then tap Add.</li>`;
  const open = html`<li>
    Open Parlour from the Home Screen while you are online, and wait for “Ready to play offline”.
  </li>`;
  if (!exporter)
    return html`<ol class="steps stack">
      ${add} ${open}
    </ol>`;
  return html`<p>The installed app keeps its own games, so take yours along.</p>
    <ol class="steps stack">
      <li><div class="stack">Save them in a file. ${exporter}</div></li>
      ${add} ${open}
      <li>Tap <b>Bring games from Safari</b>, and choose the file.</li>
    </ol>`;
}

/** The other half, in the installed app. `importer` is a button. */
export function bringSteps(importer: unknown): TemplateResult {
  return html`<p>This app keeps its own games, apart from Safari’s.</p>
    <ol class="steps stack">
      <li>In Safari, open Parlour’s Settings and tap <b>Export backup</b>, unless you did that while installing.</li>
      <li><div class="stack">Choose that file here. It is in Downloads. ${importer}</div></li>
    </ol>`;
}

export const stepStyles = css`
  .steps {
    padding-left: 1.4em;
    list-style: decimal;
  }
  .steps li::marker {
    font-weight: 700;
  }
  .steps .stack {
    gap: 0.4em;
  }
`;
