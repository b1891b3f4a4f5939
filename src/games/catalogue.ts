import type { GameCard } from './game.js';
import { GAME_IDS } from './ids.js';

const CARDS = import.meta.glob<GameCard>('./*/card.ts', { eager: true, import: 'card' });

export function cardOf(id: string): GameCard {
  return CARDS[`./${id}/card.ts`]!;
}

export const CATALOGUE: readonly GameCard[] = GAME_IDS.map(cardOf);
