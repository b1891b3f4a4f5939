import * as m from '../../text/areas/settings.js';
import { worded } from '../../text/messages.js';
import type { Settings } from '../shell/settings.js';

type Names<Setting extends 'theme' | 'motion' | 'pace' | 'felt' | 'dice'> = Record<Settings[Setting], string>;

export const THEME_NAMES: Names<'theme'> = worded({ system: m.themeSystem, light: m.themeLight, dark: m.themeDark });
export const MOTION_NAMES: Names<'motion'> = worded({
  system: m.motionSystem,
  reduced: m.motionReduced,
  full: m.motionFull,
});
export const PACE_NAMES: Names<'pace'> = worded({
  slow: m.paceSlow,
  normal: m.paceNormal,
  fast: m.paceFast,
  instant: m.paceInstant,
});
export const FELT_NAMES: Names<'felt'> = worded({
  green: m.tableColourGreen,
  blue: m.tableColourBlue,
  wine: m.tableColourWine,
  slate: m.tableColourSlate,
  plum: m.tableColourPlum,
});
export const DICE_NAMES: Names<'dice'> = worded({
  ivory: m.diceColourIvory,
  ruby: m.diceColourRuby,
  amber: m.diceColourAmber,
  jade: m.diceColourJade,
  sky: m.diceColourSky,
  ebony: m.diceColourEbony,
});
