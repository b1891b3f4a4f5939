import { sum } from '../../../core/numbers.js';
import { LEVELS, type Level } from '../../../core/record.js';
import { valuesOf, winsIn } from '../../../core/results.js';
import * as m from '../../../text/areas/throw-six-menu.js';
import { figure } from '../../../text/format.js';
import { worded } from '../../../text/messages.js';
import { REGULAR_NAMES } from '../../../text/seats.js';
import { average, fewest, most } from '../../../text/summaries.js';
import type { Labels } from '../../game.js';
import { nameLevel } from '../../regulars/choice.js';
import { rulesOf, rulesWithId } from '../logic/house-rules.js';
import { bagAmong } from '../bag/bag.js';
import { nameSet } from '../bag/names.js';
import { setWithId } from '../logic/loaded.js';
import { LOADED_LEVEL } from '../logic/results.js';
import type { ThrowSixOptions } from '../logic/rules.js';
import { describeRules, nameRules } from './rule-names.js';

const TWO_PEOPLE = 'two-people';

const isRegular = (id: string): id is Level => LEVELS.includes(id as Level);
const ordinaryLevel = (id: string): string => id.replace(LOADED_LEVEL, '');

function level(id: string): string {
  const against = ordinaryLevel(id);
  const name = isRegular(against)
    ? nameLevel(against)
    : against === TWO_PEOPLE
      ? m.levelTwoPlayers()
      : m.levelPlayers({ players: parseInt(id) });
  return id.endsWith(LOADED_LEVEL) ? m.levelLoaded({ level: name }) : name;
}

export const labels: Labels = {
  level,
  setup({ players, dice, linkTarget }, chosen) {
    const [rules, target] = [chosen('rules'), chosen(linkTarget ? 'linkTarget' : 'target')];
    if (dice === 'loaded') return m.setupLoaded({ rules, target });
    if (linkTarget) return m.setupByLink({ rules, target });
    return players === '2'
      ? m.setupForTwo({ rules, target })
      : m.setupForMore({ rules, target, players: Number(players) });
  },
  get ranking(): string {
    return m.ranking();
  },
  scoreboard(id, saved) {
    const [rules, target, against, ...sets] = id.split('/');
    const game = m.scoreboard({
      rules: nameRules(rulesWithId(rules!), saved),
      target: Number(target),
      level: level(against!),
    });
    const [mine, theirs] = sets.map((set) => nameSet(setWithId(set), bagAmong(saved)));
    return mine ? m.scoreboardWithDice({ game, mine, theirs: theirs! }) : game;
  },
  columns: () => ({ turns: m.columnTurns(), margin: m.columnMargin() }),
  summary({ level, figures: { score, margin, turns } }) {
    const [against, game] = [ordinaryLevel(level), { mine: score!, theirs: score! - margin!, turns: turns! }];
    return isRegular(against) || against === TWO_PEOPLE ? m.summaryForTwo(game) : m.summaryForMore(game);
  },
  // The turns and the scores would tell how fast the other side gets there, and so how much to risk.
  teaser({ seat }, { options, seats }) {
    const { target, loaded } = options as ThrowSixOptions;
    if (seats.length > 2) return m.teaserForMore({ target, players: seats.length });
    const other = seats[1 - seat]!;
    if (other.kind !== 'computer') return loaded ? m.teaserPeopleLoaded({ target }) : m.teaserPeople({ target });
    const opponent = m.teaserOpponent({ level: other.level, name: REGULAR_NAMES[other.level] });
    return loaded ? m.teaserComputerLoaded({ target, opponent }) : m.teaserComputer({ target, opponent });
  },
  tieBreaks: ({ outcome }) => [undefined, m.tieTurns(), outcome === 'won' ? m.tieLead() : m.tieCloser()],

  statistics: (results) => [
    figure(m.statBestTurn(), most(valuesOf(results, 'bestTurn'))),
    figure(m.statBusts(), sum(valuesOf(results, 'busts'))),
    figure(m.statBustsPerGame(), average(valuesOf(results, 'busts'))),
  ],
  bests(results) {
    const wins = winsIn(results).filter(({ marks }) => !marks.includes('resignation'));
    return [
      figure(m.statFewestTurns(), fewest(valuesOf(wins, 'turns'))),
      figure(m.statBiggestWin(), most(valuesOf(wins, 'margin'))),
    ];
  },
  spread: worded({ figure: 'score', label: m.statFinalScores, width: 1000, bars: 7 }),
  challenge({ options }) {
    const { rules, loaded } = options as ThrowSixOptions;
    if (loaded) return m.challengeLoaded({ rules: describeRules(rulesOf(rules)) });
    return rules === 'classic' ? m.challengeClassic() : m.challengeRules({ rules: describeRules(rulesOf(rules)) });
  },
};
