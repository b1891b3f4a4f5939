import type { Level } from '../../../core/record.js';
import { valuesOf, winsIn } from '../../../core/results.js';
import * as m from '../../../text/areas/twenty-three-menu.js';
import { worded } from '../../../text/messages.js';
import { capitalise, figure } from '../../../text/format.js';
import { REGULAR_NAMES } from '../../../text/seats.js';
import { average, fewest } from '../../../text/summaries.js';
import { FRIEND } from '../../by-link.js';
import type { Labels } from '../../game.js';
import { nameLevel } from '../../regulars/choice.js';
import { SOLO } from '../logic/results.js';
import { DUEL_LEVELS, GOAL } from '../logic/rules.js';

const regularIn = (id: string): Level | undefined => DUEL_LEVELS.find((each) => id === `duel-${each}`);

function level(id: string): string {
  const regular = regularIn(id);
  return regular ? m.levelDuel({ opponent: nameLevel(regular) }) : id === SOLO ? m.levelSolo() : m.levelTwoPlayers();
}

export const labels: Labels = {
  level,
  setup: ({ opponent }) =>
    opponent === 'none' ? m.setupSolo() : opponent === FRIEND ? m.setupByLink() : m.setupDuel(),
  get ranking() {
    return m.ranking();
  },
  scoreboard: (id) => capitalise(level(id)),
  columns: (id): Record<string, string> =>
    id === SOLO
      ? { score: m.columnScore(), rounds: m.columnRounds(), dice: m.columnDice() }
      : { run: m.columnRun(), cost: m.columnDice() },
  summary: ({ figures: { total, rounds, dice } }) => m.resultSummary({ total: total!, rounds: rounds!, dice: dice! }),
  // With the same dice, a count of rounds or of dice is the way to play, and a total is one that can be reached.
  teaser({ level, outcome }) {
    const regular = regularIn(level);
    if (regular) return m.teaserComputer({ level: regular, name: REGULAR_NAMES[regular] });
    return level === SOLO ? m.teaserSolo({ outcome }) : m.teaserTwoPlayers();
  },
  tieBreaks: ({ level }) => (level === SOLO ? [m.tieBreakScore(), m.tieBreakRounds(), m.tieBreakDice()] : []),

  statistics: (results) => [
    figure(m.roundsPerGame(), average(valuesOf(results, 'rounds'))),
    figure(m.dicePerGame(), average(valuesOf(results, 'dice'))),
  ],
  bests(results) {
    const exact = winsIn(results).filter(({ figures }) => figures.total === GOAL);
    return [
      figure(m.fewestRounds(), fewest(valuesOf(exact, 'rounds'))),
      figure(m.fewestDice(), fewest(valuesOf(exact, 'dice'))),
    ];
  },
  spread: worded({ figure: 'rounds', label: m.roundsPerGame, width: 1, bars: 10 }),
  challenge: ({ seats }) => (seats.length > 1 ? m.challengeDuel() : m.challengeSolo()),
};
