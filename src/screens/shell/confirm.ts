import { confirmation } from '../../ui/widgets/dialog.js';
import type { Screen } from './screen.js';

/** Asks before something goes for good. The button that asked may go with it, so the focus is then put back. */
export function confirm(screen: Screen, heading: string, body: string, yes: () => unknown): void {
  const agree = async (): Promise<void> => {
    screen.closeDialog();
    await yes();
    await screen.catchUp();
    await screen.updateComplete;
    screen.focus();
  };
  screen.dialog = () => confirmation(heading, body, () => void agree(), screen.closeDialog);
}
