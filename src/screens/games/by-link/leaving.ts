import { html } from 'lit';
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
    confirm(screen, 'Resign?', `${resign!.to} wins this game. You then send a link, to tell them so.`, resign!.run);
  const body = html`<p>
      <b>Put away</b> takes it off Games, and it counts for nobody. Its links still open it, and another turn brings it
      back.
    </p>
    ${resign && html`<p><b>Resign</b> ends it now, as a win for ${resign.to}.</p>`}`;
  const actions = [
    { label: 'Put away', run: putAway },
    ...(resign ? [{ label: 'Resign', run: askToResign }] : []),
    { label: 'Play on', run: screen.closeDialog, primary: true },
  ];
  screen.dialog = () => dialog({ heading: 'Stop this game?', body, close: screen.closeDialog, actions });
}
