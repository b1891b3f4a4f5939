import { MOTIONS, PACES, THEMES, type Motion, type Pace, type Theme } from '../../ui/styles/theme.js';

export const FELTS = { green: '#1d5e46', blue: '#1f4b78', wine: '#702536', slate: '#39424c', plum: '#4c3369' };

/** Body and pips. */
export const DICE_COLOURS = {
  ivory: ['#fbf4e2', '#2b2118'],
  ruby: ['#c4303a', '#fff8e7'],
  amber: ['#f2b233', '#2b2118'],
  jade: ['#8fd9b6', '#12352a'],
  sky: ['#a9d6f7', '#14304a'],
  ebony: ['#26221f', '#fff8e7'],
} as const;

export interface Settings {
  theme: Theme;
  felt: keyof typeof FELTS;
  dice: keyof typeof DICE_COLOURS;
  motion: Motion;
  pace: Pace;
  sound: boolean;
  music: boolean;
  vibrate: boolean;
}

export const SETTINGS_KEY = 'settings';

/** Where a game's remembered options are stored. */
export const choicesKey = (game: string): string => `choices/${game}`;
export const PAD_CHOICES = choicesKey('score-pad');

function pick<T>(value: unknown, allowed: readonly T[], fallback = allowed[0]!): T {
  return allowed.includes(value as T) ? (value as T) : fallback;
}

/** Settings from whatever was stored, with the default for anything missing or unknown. */
export function settingsFrom(stored?: unknown): Settings {
  const given = (stored ?? {}) as Record<string, unknown>;
  return {
    theme: pick(given.theme, THEMES),
    felt: pick(given.felt, Object.keys(FELTS) as Settings['felt'][]),
    dice: pick(given.dice, Object.keys(DICE_COLOURS) as Settings['dice'][]),
    motion: pick(given.motion, MOTIONS),
    pace: pick(given.pace, PACES, 'normal'),
    sound: pick(given.sound, [true, false]),
    music: pick(given.music, [false, true]),
    vibrate: pick(given.vibrate, [true, false]),
  };
}
