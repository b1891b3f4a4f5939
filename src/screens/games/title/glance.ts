import { html, svg, type TemplateResult } from 'lit';
import { cardOf } from '../../../games/catalogue.js';
import type { Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import { drawnDie } from '../../../ui/widgets/emblem.js';
import { replayStored } from '../../../storage/game-in-play.js';
import { atTable } from '../../shell/players/table-names.js';

function diceArt(dice: readonly number[]): TemplateResult[] {
  const perRow = Math.min(dice.length, 3);
  return dice.map((face, at) => {
    const y = dice.length > 3 ? 35 + 46 * Math.floor(at / 3) : 58;
    return drawnDie(face, 80 + ((at % 3) - (perRow - 1) / 2) * 46, y, 36, ((at * 37) % 21) - 10);
  });
}

function lettersArt(letters: string): TemplateResult {
  const shown = [...letters].slice(0, 14);
  const step = Math.min(26, 140 / shown.length);
  return svg`<g fill="#fff8e7" font-size=${step * 1.15} font-weight="700" text-anchor="middle">
    ${shown.map((letter, at) => svg`<text x=${80 + (at - (shown.length - 1) / 2) * step} y="66">${letter}</text>`)}
  </g>`;
}

/** A game in progress, as a line and a small picture of its table. */
interface Glance {
  text: string;
  art?: unknown;
}

export async function glanceAt(stored: StoredGame, store: Store, players: Players): Promise<Glance | undefined> {
  const { game } = await cardOf(stored.record.game).load();
  const state = (await replayStored(game.rules, stored, store))?.states.at(-1);
  if (!state) return undefined;
  const seats = atTable(state.seats, players, { ...stored, players: players.inGame(stored) });
  const { text, dice, letters } = game.glance({ ...state, seats });
  const pieces = letters ? lettersArt(letters) : dice?.length ? diceArt(dice) : undefined;
  return {
    text,
    art: pieces && html`<svg viewBox="0 0 160 120" aria-hidden="true">${pieces}</svg>`,
  };
}
