import { valuesOf, winsIn, type Result } from '../../../core/results.js';
import * as m from '../../../text/areas/hangman-menu.js';
import { capitalise, figure } from '../../../text/format.js';
import { worded } from '../../../text/messages.js';
import { REGULAR_NAMES } from '../../../text/seats.js';
import { average, fewest, most } from '../../../text/summaries.js';
import { FRIEND } from '../../by-link.js';
import type { Labels } from '../../game.js';
import { RELAXED, SETTER } from '../logic/results.js';
import { wordIn, type HangmanOptions } from '../logic/rules.js';

const LEVELS: Record<string, string> = worded({
  young: m.levelYoung,
  easy: m.levelEasy,
  medium: m.levelMedium,
  hard: m.levelHard,
  dodging: m.levelTricky,
  'own-words': m.levelOwnWords,
  [SETTER]: m.levelSetter,
});

function level(id: string): string {
  return id.endsWith(RELAXED) ? m.levelWithNoLimit({ level: level(id.slice(0, -RELAXED.length)) }) : (LEVELS[id] ?? id);
}

const summary = ({ figures: { letters, misses } }: Result): string =>
  m.resultSummary({ letters: letters!, misses: misses! });

export const labels: Labels = {
  level,
  setup({ source, category, difficulty }, chosen) {
    if (source === FRIEND) return m.setupByLink();
    if (source !== 'solo')
      return source === 'dodge' ? m.setupTricky({ name: REGULAR_NAMES.perfect }) : m.setupTwoPlayers();
    const words = { category: chosen('category'), level: level(difficulty!) };
    return category && category !== 'any' ? m.setupCategory(words) : m.setupAnyCategory(words);
  },
  get ranking() {
    return m.ranking();
  },
  // A computer that changes its word names the last one in its last move.
  answer: ({ moves, options }) => wordIn(moves.findLast(wordIn) ?? '') ?? (options as HangmanOptions).word,
  scoreboard: (id) => capitalise(level(id)),
  columns: (id) => ({ run: m.runColumn(), ...(id !== SETTER && { cost: m.missesColumn() }) }),
  summary: (result) =>
    result.aside ? (result.outcome === 'lost' ? m.hiddenWordFound() : m.hiddenWordNotFound()) : summary(result),
  // The table shows the length, and a count of misses names no letter.
  teaser: summary,
  tieBreaks: () => [undefined, m.tieByMisses(), m.tieByClue()],

  statistics: (results) => [
    figure(m.missesPerGame(), average(valuesOf(results, 'misses'))),
    figure(m.flawlessWins(), valuesOf(winsIn(results), 'misses').filter((misses) => misses === 0).length),
  ],
  bests: (results) => [
    figure(m.fewestMisses(), fewest(valuesOf(winsIn(results), 'misses'))),
    figure(m.longestWord(), most(valuesOf(winsIn(results), 'letters'))),
  ],
  spread: worded({ figure: 'misses', label: m.missesPerGame, width: 1, bars: 7 }),
  challenge: ({ seats }) => (seats.length > 1 ? m.challengeTricky() : m.challengeSameWord()),
};
