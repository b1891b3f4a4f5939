import { sum } from '../../../core/numbers.js';
import { LEVELS } from '../../../core/record.js';
import { valuesOf, winsIn } from '../../../core/results.js';
import { figure, number, plural } from '../../../text/format.js';
import { REGULAR_NAMES } from '../../../text/seats.js';
import { average, fewest, most } from '../../../text/summaries.js';
import type { Labels } from '../../game.js';
import { CAST } from '../../regulars/cast.js';
import { nameLevel } from '../../regulars/choice.js';
import { rulesOf, rulesWithId } from '../logic/house-rules.js';
import { bagAmong } from '../bag/bag.js';
import { nameSet } from '../bag/names.js';
import { setWithId } from '../logic/loaded.js';
import { LOADED_LEVEL } from '../logic/results.js';
import type { ThrowSixOptions } from '../logic/rules.js';
import { describeRules, nameRules } from './rule-names.js';

const LEVEL_NAMES: Record<string, string> = {
  ...Object.fromEntries(LEVELS.map((each) => [each, nameLevel(each)])),
  'two-people': 'two players',
};

const ordinaryLevel = (id: string): string => id.replace(LOADED_LEVEL, '');

function level(id: string): string {
  const name = LEVEL_NAMES[ordinaryLevel(id)] ?? plural(parseInt(id), '# player', '# players');
  return id.endsWith(LOADED_LEVEL) ? `${name}, loaded dice` : name;
}

export const labels: Labels = {
  level,
  setup({ players, dice, linkTarget }, chosen) {
    const [rules, target] = [chosen('rules'), chosen(linkTarget ? 'linkTarget' : 'target')];
    if (dice === 'loaded') return `${rules}, to ${target}, loaded dice`;
    if (linkTarget) return `${rules}, to ${target}. You send each turn.`;
    return players === '2' ? `${rules}, to ${target}` : `${rules}, to ${target}, with ${players} players`;
  },
  ranking: 'Only wins count: the fewer turns, the higher the place.',
  scoreboard(id, saved) {
    const [rules, target, against, ...sets] = id.split('/');
    const game = `${nameRules(rulesWithId(rules!), saved)} to ${number(Number(target))}, ${level(against!)}`;
    const [mine, theirs] = sets.map((set) => nameSet(setWithId(set), bagAmong(saved)));
    return mine ? `${game}: ${mine} against ${theirs}` : game;
  },
  columns: () => ({ turns: 'Turns', margin: 'Won by' }),
  summary({ level, figures: { score, margin, turns } }) {
    const [mine, theirs, length] = [number(score!), number(score! - margin!), plural(turns!, '# turn', '# turns')];
    return ordinaryLevel(level) in LEVEL_NAMES
      ? `${mine} to ${theirs} in ${length}`
      : `${mine} in ${length}, and the best of the others had ${theirs}`;
  },
  // The turns and the scores would tell how fast the other side gets there, and so how much to risk.
  teaser({ seat }, { options, seats }) {
    const target = number((options as ThrowSixOptions).target);
    if (seats.length > 2) return `a game to ${target} among ${number(seats.length)} players`;
    const other = seats[1 - seat]!;
    if ((options as ThrowSixOptions).loaded)
      return other.kind === 'computer'
        ? `a game to ${target} with loaded dice, against ${REGULAR_NAMES[other.level]}, the ${CAST[other.level].trait} computer`
        : `a game to ${target} with loaded dice, between two players`;
    return other.kind === 'computer'
      ? `a game to ${target} against ${REGULAR_NAMES[other.level]}, the ${CAST[other.level].trait} computer`
      : `a game to ${target} between two players`;
  },
  tieBreaks: ({ outcome }) => [
    undefined,
    'Fewer turns break the tie.',
    outcome === 'won' ? 'The turns are equal, so the bigger lead breaks the tie.' : 'The closer finish breaks the tie.',
  ],

  statistics: (results) => [
    figure('Best turn', most(valuesOf(results, 'bestTurn'))),
    figure('Busts', sum(valuesOf(results, 'busts'))),
    figure('Busts a game', average(valuesOf(results, 'busts'))),
  ],
  bests(results) {
    const wins = winsIn(results).filter(({ marks }) => !marks.includes('resignation'));
    return [
      figure('Fewest turns to win', fewest(valuesOf(wins, 'turns'))),
      figure('Biggest win', most(valuesOf(wins, 'margin'))),
    ];
  },
  spread: { figure: 'score', label: 'Final scores', width: 1000, bars: 7 },
  challenge({ options }) {
    const { rules, loaded } = options as ThrowSixOptions;
    if (loaded)
      return `This game has loaded dice. You get the same ones, and the same rules: ${describeRules(rulesOf(rules))}.`;
    return rules === 'classic'
      ? 'You get the same dice.'
      : `You get the same dice and the same rules: ${describeRules(rulesOf(rules))}.`;
  },
};
