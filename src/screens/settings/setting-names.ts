import type { Settings } from '../shell/settings.js';

type Names<Setting extends 'theme' | 'motion' | 'pace' | 'felt' | 'dice'> = Record<Settings[Setting], string>;

export const THEME_NAMES: Names<'theme'> = { system: 'System', light: 'Light', dark: 'Dark' };
export const MOTION_NAMES: Names<'motion'> = { system: 'System', reduced: 'Reduced', full: 'Full' };
export const PACE_NAMES: Names<'pace'> = { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' };
export const FELT_NAMES: Names<'felt'> = { green: 'Green', blue: 'Blue', wine: 'Wine', slate: 'Slate', plum: 'Plum' };
export const DICE_NAMES: Names<'dice'> = {
  ivory: 'Ivory',
  ruby: 'Ruby',
  amber: 'Amber',
  jade: 'Jade',
  sky: 'Sky',
  ebony: 'Ebony',
};
