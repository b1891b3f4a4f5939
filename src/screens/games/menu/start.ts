import { FRIEND } from '../../../games/by-link.js';
import type { Setup } from '../../../games/game.js';
import type { Player } from '../../../storage/players/player.js';
import type { Players } from '../../../storage/players/players.js';
import { isBegun, type StoredGame } from '../../../storage/stored-game.js';
import { drawn } from '../../../ui/drawn.js';
import { confirmation } from '../../../ui/widgets/dialog.js';
import * as m from '../../../text/areas/menus.js';
import { listed } from '../../../text/format.js';
import { setLineup } from '../../shell/players/lineup.js';
import { PlayerPrompt } from '../../shell/players/player-prompt.js';
import type { Screen } from '../../shell/screen.js';

export const peopleFor = ({ seats }: Setup): number => seats.match(/person/g)!.length;

const isByLink = ({ seats }: Setup): boolean => seats.includes(FRIEND);

/** Asks whether to end a game that has been begun. */
export function askToAbandon(game: StoredGame, players: Players, yes: () => void, no: () => void): unknown {
  const names = players.inGame(game).map((id) => players.nameOf(id));
  const body = names.length > 1 ? m.abandonGameOfSeveral({ names: listed(names) }) : m.abandonOwnGame();
  return confirmation(m.abandonHeading(), body, yes, no);
}

/** One press of Play. It asks only what it must: who takes an empty seat, and whether to end an unfinished game. */
export class Start {
  @drawn private agreedTo?: string;
  #asking?: { seat: number; prompt: PlayerPrompt };
  #isOver = false;

  constructor(readonly host: Screen) {}

  render(setup: Setup, players: Players, inSlot: StoredGame[], cancel: () => void): unknown {
    const [people, { lineup }] = [peopleFor(setup), players];
    if (this.#isOver) return undefined;
    if (lineup.length >= people) {
      const seated = lineup.slice(0, people);
      const replaced = isByLink(setup) ? undefined : inSlot.find(players.replacedBy(seated));
      if (!isBegun(replaced) || this.agreedTo === replaced!.id) return this.#begin(setup, seated, replaced);
      return askToAbandon(replaced!, players, () => (this.agreedTo = replaced!.id), cancel);
    }
    const seat = lineup.length;
    if (this.#asking?.seat !== seat) this.#asking = { seat, prompt: new PlayerPrompt(this.host) };
    return this.#asking.prompt.render({
      heading: people > 1 ? m.choosePlayerHeading({ seat: seat + 1, people }) : undefined,
      players,
      offered: players.all.filter((player) => !lineup.includes(player)),
      choose: (player) => void setLineup(this.host, [...lineup, player]),
      cancel,
    });
  }

  #begin(setup: Setup, people: Player[], replaced?: StoredGame): void {
    const [{ shell, place }, waiting] = [this.host, [...people]];
    this.#isOver = true;
    shell.pendingGame = {
      setup: {
        ...setup,
        seats: setup.seats.replace(/person/g, () => waiting.shift()!.initials).replace(FRIEND, 'person'),
      },
      players: people.map(({ id }) => id),
      replaces: replaced?.id,
    };
    shell.go({ screen: isByLink(setup) ? 'by-link' : 'play', game: place.game }, { replace: true });
  }
}
