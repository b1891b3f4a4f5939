import { html } from 'lit';
import * as m from '../../../text/areas/by-link.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { confirm } from '../../shell/confirm.js';
import type { Screen } from '../../shell/screen.js';

export interface Ways {
  putAway: () => void;
  /** Where there is somebody to give the game to. */
  resign?: { to: string; run: () => unknown };
}

/** The two ways to stop a game by link before its end. */
export function askToLeave(screen: Screen, { putAway, resign }: Ways): void {
  const askToResign = (): void =>
    confirm(screen, m.resignHeading(), m.resignWarning({ name: resign!.to }), resign!.run);
  const body = html`<p>${m.aboutPutAway()}</p>
    ${resign && html`<p>${m.aboutResign({ name: resign.to })}</p>`}`;
  const actions = [
    { label: m.putAway(), run: putAway },
    ...(resign ? [{ label: m.resign(), run: askToResign }] : []),
    { label: m.playOn(), run: screen.closeDialog, primary: true },
  ];
  screen.dialog = () => dialog({ heading: m.stopHeading(), body, close: screen.closeDialog, actions });
}
