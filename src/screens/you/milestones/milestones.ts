/** The milestones. Each is earned by the feat of its own id, unless it `needs` several. */
import { LEVELS } from '../../../core/record.js';
import * as m from '../../../text/areas/milestones.js';
import { worded } from '../../../text/messages.js';
import { RUNGS } from '../../../ui/widgets/icons.js';

export interface Milestone {
  id: string;
  name: string;
  /** What earns it. */
  how: string;
  /** The game whose colour its medal has. */
  game?: string;
  /** On its medal: a path on a 24 × 24 grid, or a number. */
  sign: string | number;
  needs?: string[];
}

/** The lengths that have a milestone, in days. */
export const STREAKS = [7, 30, 100];

const DIE = 'M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3z';

export const MILESTONES: Milestone[] = [
  worded({ id: 'exact', game: 'twenty-three', sign: 23, name: m.exactName, how: m.exactHow }),
  worded({
    id: 'quick-exact',
    game: 'twenty-three',
    sign: 'M13 3L5 14h6l-1 7 8-11h-6z',
    name: m.quickExactName,
    how: m.quickExactHow,
  }),
  worded({
    id: 'duel-win',
    game: 'twenty-three',
    sign: 'M5 4l13 13M19 4L6 17M15 20l5-5M9 20l-5-5',
    name: m.duelWinName,
    how: m.duelWinHow,
  }),
  worded({
    id: 'dice-win',
    game: 'throw-six',
    sign: `${DIE}M12 12h.01`,
    name: m.diceWinName,
    how: m.diceWinHow,
  }),
  worded({
    id: 'all-six',
    game: 'throw-six',
    sign: `${DIE}M9 8h.01M9 12h.01M9 16h.01M15 8h.01M15 12h.01M15 16h.01`,
    name: m.allSixName,
    how: m.allSixHow,
  }),
  worded({
    id: 'straight',
    game: 'throw-six',
    sign: 'M3 20h4v-4h4v-4h4V8h4V4h2',
    name: m.straightName,
    how: m.straightHow,
  }),
  worded({
    id: 'five-alike',
    game: 'throw-six',
    sign: `${DIE}M12 12h.01M8.5 8.5h.01M8.5 15.5h.01M15.5 8.5h.01M15.5 15.5h.01`,
    name: m.fiveAlikeName,
    how: m.fiveAlikeHow,
  }),
  worded({
    id: 'great-turn',
    game: 'throw-six',
    sign: 'M5 7a7 3 0 1 0 14 0A7 3 0 1 0 5 7v10a7 3 0 0 0 14 0V7M5 12a7 3 0 0 0 14 0',
    name: m.greatTurnName,
    how: m.greatTurnHow,
  }),
  worded({
    id: 'no-bust',
    game: 'throw-six',
    sign: 'M12 3l7 3v6q0 6-7 9-7-3-7-9V6zM9 12l2 2 4-4',
    name: m.noBustName,
    how: m.noBustHow,
  }),
  worded({
    id: 'beat-perfect',
    game: 'throw-six',
    sign: 'M5 4l3 3h8l3-3v10a7 7 0 0 1-14 0zM9 11v1M15 11v1M11 15l1 1.5 1-1.5',
    name: m.beatPerfectName,
    how: m.beatPerfectHow,
  }),
  worded({
    id: 'beat-all',
    game: 'throw-six',
    sign: 'M5 18L3 7l5 4 4-7 4 7 5-4-2 11z',
    name: m.beatAllName,
    how: m.beatAllHow,
    needs: LEVELS.map((level) => `beat-${level}`),
  }),
  worded({
    id: 'word-win',
    game: 'hangman',
    sign: 'M6 17l6-13 6 13M8.5 12h7M4 21h16',
    name: m.wordWinName,
    how: m.wordWinHow,
  }),
  worded({ id: 'no-miss', game: 'hangman', sign: 'M4 13l5 5L20 6', name: m.noMissName, how: m.noMissHow }),
  worded({
    id: 'last-miss',
    game: 'hangman',
    sign: 'M3 12h4l2-6 4 13 3-7h5',
    name: m.lastMissName,
    how: m.lastMissHow,
  }),
  worded({
    id: 'tricky-win',
    game: 'hangman',
    sign: 'M10 4a6 6 0 1 0 .01 0M14.5 14.5L21 21',
    name: m.trickyWinName,
    how: m.trickyWinHow,
  }),
  worded({ id: 'comeback', sign: 'M3 8l6 11L20 5M14 5h6v6', name: m.comebackName, how: m.comebackHow }),
  worded({
    id: 'faultless',
    sign: 'M7 4h10l4 6-9 11-9-11zM3 10h18M9 10l3 11 3-11',
    name: m.faultlessName,
    how: m.faultlessHow,
  }),
  worded({
    id: 'ladder-top',
    sign: RUNGS,
    name: m.ladderTopName,
    how: m.ladderTopHow,
  }),
  worded({ id: 'streak-7', sign: 7, name: m.streak7Name, how: m.streak7How }),
  worded({ id: 'streak-30', sign: 30, name: m.streak30Name, how: m.streak30How }),
  worded({ id: 'streak-100', sign: 100, name: m.streak100Name, how: m.streak100How }),
];
