import type { GameCard } from './game.js';
import { card as hangman } from './hangman/card.js';
import { card as throwSix } from './throw-six/card.js';
import { card as twentyThree } from './twenty-three/card.js';

export const CATALOGUE: readonly GameCard[] = [twentyThree, throwSix, hangman];

export function cardOf(id: string): GameCard {
  return CATALOGUE.find((card) => card.id === id)!;
}
