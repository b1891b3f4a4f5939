/** A player as stored. Games, sheets and runs hold a player's id, and are never rewritten when the player changes. */
import { nameKey } from '../../text/names.js';

/** What can be changed. Empty text is none. */
export interface Details {
  initials: string;
  name: string;
  token: string;
  /** The id of the player that this one has been merged with, who now has their games. */
  into: string;
  removed: boolean;
}

export interface Player extends Details {
  id: string;
  madeAt: number;
  /** How often each detail has been changed, which tells the later of two devices' values with no clock. */
  edits: Partial<Record<keyof Details, number>>;
}

export function newPlayer(id: string, madeAt: number, details: Partial<Details>): Player {
  return { id, initials: '', name: '', token: '', into: '', removed: false, ...details, madeAt, edits: {} };
}

export const calledOf = ({ name, initials }: Player): string => name || initials;

/** The player behind initials or a name that was stored with no id. It is the same on every device. */
export const earlierId = (text: string): string => `@${nameKey(text)}`;

export const isEarlierId = (id: string): boolean => id.startsWith('@');

/** Someone who is known only from links, which name them by their initials. It is the same on every device. */
export const farId = (initials: string): string => `far/${initials}`;

export const isFar = ({ id }: Player): boolean => id.startsWith('far/');

export function isPlayer(row: unknown): row is Player {
  const { id, initials, name, edits } = (row ?? {}) as Partial<Player>;
  return [id, initials, name].every((text) => typeof text === 'string') && edits instanceof Object;
}
