import { css, html, type TemplateResult } from 'lit';
import * as buttons from '../../text/areas/buttons.js';
import * as m from '../../text/areas/shell.js';
import { opened } from '../../ui/widgets/dialog.js';
import { actionButton, type Action } from '../../ui/widgets/parts.js';

/** Past this many characters the squares are too small to scan from a phone's screen. */
export const MAX_QR_LENGTH = 1200;
/** Squares of white that a scanner needs around the code. */
const QUIET_ZONE = 4;

export async function qrCode(url: string): Promise<TemplateResult> {
  const { encode } = await import('uqr');
  const { size, data } = encode(url, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg
    viewBox="0 0 ${size} ${size}"
    role="img"
    aria-label=${m.qrCodePicture()}
    shape-rendering="crispEdges"
  >
    <path d=${squares.join('')} />
  </svg>`;
}

/** The code, as large as the screen allows. It is black on white in every theme, which is what scanners read best. */
export function qrScreen(
  { title, hint }: { title: string; hint?: string },
  code: TemplateResult,
  close: () => void,
  actions: Action[] = [],
): TemplateResult {
  const onKey = (event: KeyboardEvent): unknown => event.key === 'Escape' && close();
  return html`<dialog class="qr" aria-labelledby="qr-heading" tabindex="-1" ${opened(true)} @keydown=${onKey}>
    <h2 id="qr-heading" tabindex="-1"><bdi>${title}</bdi> ${hint && html`<small>${hint}</small>`}</h2>
    ${code}
    <div class="qr-actions">
      ${[{ label: buttons.close(), run: close, primary: actions.length === 0 }, ...actions].map(actionButton)}
    </div>
  </dialog>`;
}

export const qrStyles = css`
  dialog.qr {
    --ring: #000;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    color-scheme: only light;
    color: #000;
    background: #fff;
    forced-color-adjust: none;
  }
  .qr h2 {
    padding: 0.6em 0.6em 0;
    font-size: clamp(1em, 4cqmin, 2.4em);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .qr small {
    display: block;
    margin-top: 0.3em;
    font:
      max(0.6em, 1rem) system-ui,
      sans-serif;
  }
  .qr svg {
    width: 100%;
    height: 100%;
  }
  .qr-actions {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    padding: 0 10px 12px;
  }
  .qr .button {
    flex: 1 1 auto;
  }
  .qr .primary {
    min-width: 10em;
  }
  @container frame (min-aspect-ratio: 5/4) {
    dialog.qr {
      grid-template: 1fr 1fr / min(100cqh, 100cqw - 11em) minmax(0, 22em);
      justify-content: center;
    }
    .qr svg {
      grid-area: 1 / 1 / 3;
      min-height: 0;
    }
    .qr h2 {
      align-self: end;
      padding-bottom: 0.6em;
    }
    .qr-actions {
      align-self: start;
    }
  }
`;
