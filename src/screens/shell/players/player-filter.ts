import { html } from 'lit';
import type { Players } from '../../../storage/players/players.js';
import * as m from '../../../text/areas/shell.js';
import { icon } from '../../../ui/widgets/icons.js';
import type { Shell } from '../shell.js';
import { playerRow, seatButton } from './player-row.js';

const hasOthers = ({ all, rows }: Players): boolean => all.length > 1 || rows.some(({ removed }) => removed);

/** Whose games Stats and History show: a player's id, or nothing for everyone. */
export function viewedIn({ viewed }: Shell, players: Players): string {
  const player = players.get(viewed ?? players.me?.id ?? '');
  return hasOthers(players) && !player.removed ? player.id : '';
}

/** Chooses that. */
export function playerFilter(players: Players, chosen: string, choose: (id: string) => void): unknown {
  if (!hasOthers(players)) return '';
  const crowd = icon('M9 6a3 3 0 1 0 .01 0M3 19a6 4.5 0 0 1 12 0M15 6a3 3 0 0 1 0 6M17 14.5q4 1 4 4.5');
  const first = seatButton(html`<span class="token blank">${crowd}</span>`, m.everyone(), () => choose(''), !chosen);
  return playerRow({ label: m.playerFilter(), players, chosen: [chosen], tap: ({ id }) => choose(id), first });
}
