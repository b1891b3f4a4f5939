import { html } from 'lit';
import { dialog } from '../widgets/dialog.js';

export function notLoadedDialog(retry: () => void, quiet: boolean): unknown {
  const body = html`<p>Part of the game could not be downloaded. Check the connection. Nothing is lost.</p>`;
  return dialog({ heading: 'Not loaded', body, close: retry, actions: [{ label: 'Try again', run: retry }], quiet });
}
