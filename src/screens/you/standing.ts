import { css, html, type TemplateResult } from 'lit';
import { cardOf } from '../../games/catalogue.js';
import { farId } from '../../storage/players/player.js';
import { senderOf } from '../../storage/rival.js';
import type { Store } from '../../storage/store.js';
import type { StoredGame } from '../../storage/stored-game.js';
import { define } from '../../ui/define.js';
import { keyed } from '../../ui/keyed.js';
import * as m from '../../text/areas/you.js';
import { pastResultsIn } from '../games/stats/past-results.js';
import type { Shell } from '../shell/shell.js';
import { Live } from '../shell/stored/live.js';
import { rivalriesOf, type Rivalry } from './head-to-head.js';
import { WordedElement } from '../../ui/worded-element.js';

function inWords(name: string, { won, lost }: Rivalry): string {
  if (won === lost) return m.standingTied({ name, won, lost });
  return won > lost ? m.standingYouLead({ name, won, lost }) : m.standingTheyLead({ name, won, lost });
}

/** How a game's player stands against someone far away. It has its line before that is known, so that no button moves. */
class Standing extends WordedElement {
  static override styles = css`
    :host {
      display: block;
      font-weight: 600;
      text-align: center;
    }
  `;

  shell!: Shell;
  of!: { stored: StoredGame; initials: string };

  #words = new Live(this, ['history', 'players'], async (store, waiting) => {
    const games = await Promise.all(this.shell.games.map(async (id) => (await cardOf(id).load()).game));
    const { all, players } = await pastResultsIn(store, games, waiting);
    const [other, [me]] = [players.idOf(farId(this.of.initials)), players.inGame(this.of.stored)];
    const rivalry = (await rivalriesOf(store, players, games, all, me)).find((each) => each.other === other);
    return rivalry && inWords(players.nameOf(other), rivalry);
  });

  get store(): Store {
    return this.shell.store;
  }

  protected override render(): TemplateResult {
    return html`<span>${this.#words.value ?? '\u00a0'}</span>`;
  }
}

define('parlour-standing', Standing);

/** For the result of a game by link, or of a challenge. */
export function standing(shell: Shell, stored: StoredGame): unknown {
  const initials = stored.rival ? senderOf(stored.rival) : stored.friend;
  const line = html`<parlour-standing .shell=${shell} .of=${{ stored, initials }}></parlour-standing>`;
  return initials && keyed(stored.id, line);
}
