import { css, html, type TemplateResult } from 'lit';
import * as m from '../../text/areas/table.js';

export interface HelpStep {
  picture: unknown;
  text: string;
}

export function helpSteps(steps: HelpStep[]): TemplateResult {
  return html`<ol class="help-steps">
    ${steps.map(
      ({ picture, text }) =>
        html`<li>
          <div class="help-picture" aria-hidden="true">${picture}</div>
          <p>${text}</p>
        </li>`,
    )}
  </ol>`;
}

export function helpKeys(keys: [key: string, effect: string][]): TemplateResult {
  return html`<h3>${m.keyboardHeading()}</h3>
    <table class="help-table">
      ${keys.map(
        ([key, effect]) =>
          html`<tr>
            <th scope="row"><kbd>${key}</kbd></th>
            <td>${effect}</td>
          </tr>`,
      )}
    </table>
    <p class="soft">${m.helpFootnote()}</p>`;
}

export const helpStyles = css`
  .help-steps {
    display: grid;
    gap: 0.7em;
  }
  .help-steps li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 0.8em;
  }
  .help-steps p {
    flex: 1 1 8em;
  }
  .help-picture {
    --size: 24px;
    display: grid;
    place-items: center;
    direction: ltr;
    width: 96px;
    height: 72px;
    border-radius: 12px;
    font: 700 20px var(--display);
    color: var(--cream);
    background: var(--felt);
    box-shadow: 0 1px 6px #0008 inset;
  }
  .help-picture > svg {
    height: 64px;
  }
  .help-table {
    --size: 26px;
    width: 100%;
    border-collapse: collapse;
  }
  .help-table :is(th, td) {
    padding: 0.4em 0;
    border-top: 1px solid var(--line);
    font-weight: 400;
    text-align: start;
  }
  .help-table small {
    display: block;
    margin-top: 3px;
  }
  .help-table td {
    padding-inline-start: 0.6em;
    text-align: end;
  }
  .help-table:has(kbd) td {
    text-align: start;
    overflow-wrap: anywhere;
  }
  kbd {
    padding: 0.1em 0.45em;
    border: 1px solid var(--soft);
    border-radius: 6px;
    font: inherit;
    font-size: 0.85em;
    white-space: nowrap;
    background: var(--card);
  }
`;
