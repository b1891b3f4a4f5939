import { html } from 'lit';
import type { GameState } from '../../../core/rules.js';
import { dialog } from '../../widgets/dialog.js';
import * as m from '../../../text/areas/table.js';
import { gameLog } from './game-bar.js';
import type { Voice } from '../play/voice.js';

export function notLoadedDialog(retry: () => void, quiet: boolean): unknown {
  const body = html`<p>${m.notLoaded()}</p>`;
  return dialog({
    heading: m.notLoadedHeading(),
    body,
    close: retry,
    actions: [{ label: m.tryAgain(), run: retry }],
    quiet,
  });
}

/** What one of the top bar's buttons opens. */
export function barDialog<State extends GameState>(
  panel: 'help' | 'log',
  voice: Voice<State>,
  history: readonly State[],
  close: () => void,
): unknown {
  const [heading, body] =
    panel === 'help' ? [m.howToPlay(), voice.help(history.at(-1))] : [m.log(), gameLog(history.map(voice.event))];
  return dialog({ heading, body, close, wide: true });
}
