/** My dice: those that a player owns. It is one setting, with a field for each die, so a merge weighs each by itself. */
import { checkText, checkWhole } from '../../../core/check.js';
import type { Saved } from '../../../core/game-logic.js';
import type { PlayerData } from '../../game.js';
import { checkDie, type Die } from '../logic/loaded.js';
import { DICE } from '../logic/scoring.js';
import { PUBLISHED } from './published.js';

export const BAG_KEY = 'dice-bag';
export const MAX_DIE_NAME = 40;

export interface BagDie extends Saved {
  weights: Die;
  /** How many are owned. No set takes more than six. */
  count: number;
}

const entry = (id: string, name: string, weights: Die, count = 0): BagDie => ({
  id,
  name,
  weights,
  count,
  editedAt: 0,
});

/** By game. None is owned. */
export const CATALOGUE = PUBLISHED.map(({ id, game, dice }) => ({
  game,
  dice: Object.entries(dice).map(([name, weights]) => entry(`${id}/${name}`, name, weights)),
}));

export const isOwnMake = ({ id }: BagDie): boolean => id.startsWith('own/');

/** A field is `{ count }` for a published die, with `name` and `weights` for any other. What cannot be read is passed over. */
export function bagIn(stored: unknown): BagDie[] {
  const published = new Map(CATALOGUE.flatMap(({ dice }) => dice.map((die) => [die.id, die])));
  return Object.entries(stored ?? {}).flatMap(([id, value]: [string, Partial<BagDie>]) => {
    try {
      const { name, weights } = published.get(id) ?? value;
      const count = checkWhole('count', value.count, 0, DICE);
      return entry(id, checkText('name', name, MAX_DIE_NAME), checkDie('weights', weights), count);
    } catch {
      return [];
    }
  });
}

export const readBag = async (data: PlayerData): Promise<BagDie[]> => bagIn(await data.setting(BAG_KEY));
export const bagAmong = (saved: readonly Saved[]): BagDie[] =>
  saved.filter((item): item is BagDie => 'weights' in item);
export const diceIn = (bag: readonly BagDie[]): Die[] =>
  bag.flatMap(({ weights, count }) => Array<Die>(count).fill(weights));
