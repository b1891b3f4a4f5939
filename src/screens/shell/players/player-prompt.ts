import { html } from 'lit';
import type { Player } from '../../../storage/players/player.js';
import type { Players } from '../../../storage/players/players.js';
import * as buttons from '../../../text/areas/buttons.js';
import * as m from '../../../text/areas/shell.js';
import * as common from '../../../text/areas/common.js';
import { drawn } from '../../../ui/drawn.js';
import { adopt } from '../../../ui/styles/adopt.js';
import { formStyles } from '../../../ui/styles/form.js';
import { dialog, dialogStyles } from '../../../ui/widgets/dialog.js';
import { named } from '../../../text/names.js';
import type { Screen } from '../screen.js';
import { initialsBox, initialsIn, initialsStyles } from './initials-box.js';
import { setLineup } from './lineup.js';
import { addPlayer } from './player-changes.js';
import { playerRow } from './player-row.js';

export interface Question {
  heading?: string;
  players: Players;
  /** Those who can be chosen. With nobody, it asks for a new player at once. Default: all. */
  offered?: readonly Player[];
  /** What a new player's initials start as. */
  initials?: string;
  /** Nobody new can be the answer. */
  isClosed?: boolean;
  /** The id of what says, outside the prompt, which game it is for. */
  describedBy?: string;
  choose(player: Player): void;
  cancel(): void;
}

/** Asks for one player: a tap on a token, or a new player's initials. One prompt takes one answer. */
export class PlayerPrompt {
  @drawn private typed = '';
  @drawn private isNew = false;
  #isAnswered = false;
  #hasChoice = false;

  constructor(readonly host: Screen) {}

  #answer({ choose }: Question, player: () => Player): void {
    if (this.#isAnswered) return;
    this.#isAnswered = true;
    choose(player());
  }

  #renderInitials(question: Question): unknown {
    const initials = initialsIn(this.typed);
    const accept = (): unknown => initials && this.#answer(question, () => addPlayer(this.host.store, { initials }));
    const hint =
      !this.#isAnswered && question.players.all.some((player) => player.initials === initials)
        ? m.initialsTaken({ initials: named(initials!) })
        : m.initialsHint();
    return html`${initialsBox(this.typed, (text) => (this.typed = text), accept, `${question.describedBy ?? ''} initials-hint`)}
      <p id="initials-hint" class="soft initials" aria-live="polite">${hint}</p>
      <button class="button primary" ?disabled=${!initials} @click=${accept}>${common.ok()}</button>`;
  }

  render(question: Question): unknown {
    const { heading = m.whoIsPlaying(), players, offered = players.all, cancel: close } = question;
    adopt(this.host, dialogStyles, formStyles, initialsStyles);
    // The player that it has just made must not turn it into a list.
    if (!this.#isAnswered) this.#hasChoice = offered.length > 0;
    if (this.isNew || !this.#hasChoice) {
      const body = this.#renderInitials(question);
      return dialog({ heading: this.isNew ? m.newPlayerHeading() : heading, body, close, actions: [], focus: 'input' });
    }
    const tap = (player: Player): void => this.#answer(question, () => player);
    const add = question.isClosed
      ? undefined
      : (): void => void ([this.isNew, this.typed] = [true, question.initials ?? '']);
    const row = playerRow({ label: heading, players, offered, tap, add });
    return dialog({
      heading,
      body: html`<div class="wraps">${row}</div>`,
      close,
      actions: [{ label: buttons.cancel(), run: close }],
    });
  }
}

/** Opens the prompt over a screen. */
export function askForPlayer(screen: Screen, question: Omit<Question, 'cancel'>): void {
  const prompt = new PlayerPrompt(screen);
  const choose = (player: Player): void => {
    screen.closeDialog();
    question.choose(player);
  };
  screen.dialog = () => prompt.render({ ...question, choose, cancel: screen.closeDialog });
}

export function askForNewPlayer(screen: Screen, players: Players, choose: (player: Player) => void): void {
  askForPlayer(screen, { heading: m.newPlayerHeading(), players, offered: [], choose });
}

/** Runs `work` for whoever is playing, after asking who that is if need be. */
export function asPlayer(screen: Screen, players: Players, work: (player: Player) => void): void {
  const choose = (player: Player): void => {
    void setLineup(screen, [player]);
    work(player);
  };
  if (players.me) work(players.me);
  else askForPlayer(screen, { players, choose });
}
