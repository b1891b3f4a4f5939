import { html } from 'lit';
import type { GameState } from '../../../core/rules.js';
import { dialog } from '../../widgets/dialog.js';
import { gameLog } from './game-bar.js';
import type { Voice } from '../play/voice.js';

export function notLoadedDialog(retry: () => void, quiet: boolean): unknown {
  const body = html`<p>Part of the game could not be downloaded. Check the connection. Nothing is lost.</p>`;
  return dialog({ heading: 'Not loaded', body, close: retry, actions: [{ label: 'Try again', run: retry }], quiet });
}

/** What one of the top bar's buttons opens. */
export function barDialog<State extends GameState>(
  panel: 'help' | 'log',
  voice: Voice<State>,
  history: readonly State[],
  close: () => void,
): unknown {
  const [heading, body] =
    panel === 'help' ? ['How to play', voice.help(history.at(-1))] : ['Log', gameLog(history.map(voice.event))];
  return dialog({ heading, body, close, wide: true });
}
