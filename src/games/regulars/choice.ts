/** The regulars as options of a field. */
import type { Level } from '../../core/record.js';
import * as m from '../../text/areas/regulars.js';
import { REGULAR_NAMES } from '../../text/seats.js';
import type { Option } from '../fields.js';
import { CAST, STRENGTHS } from './cast.js';
import { portrait } from './portrait.js';

export type Contest = keyof typeof STRENGTHS;

/** "Moss (steady)". */
export const nameLevel = (level: Level): string =>
  m.nameWithTrait({ name: REGULAR_NAMES[level], trait: CAST[level].trait });

export const lineOf = (level: Level, contest: Contest): string =>
  CAST[level][contest === 'duel' ? 'duelLine' : 'line']!;

export function strengthOf(level: Level, contest: Contest): string {
  const wins = STRENGTHS[contest][level];
  return wins === undefined ? m.strengthPerfect() : m.strength({ wins });
}

export function regularOption(level: Level, contest: Contest): Option {
  return {
    value: level,
    label: nameLevel(level),
    card: {
      title: CAST[level].title,
      name: REGULAR_NAMES[level],
      trait: CAST[level].trait,
      note: strengthOf(level, contest),
    },
    hint: lineOf(level, contest),
    picture: portrait(level),
  };
}
