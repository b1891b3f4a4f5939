import { expect } from 'chai';
import { BOARD_LENGTH, enter } from '../../src/core/scoreboard.js';
import { spreadOf, splitEvenly, totalsOf } from '../../src/core/statistics.js';

function boardOf(results) {
  const boards = {};
  results.forEach((result, at) => enter(boards, `game ${at}`, at, [{ figures: {}, marks: [], ...result }]));
  return boards.board;
}

describe('A scoreboard', () => {
  const ranked = (initials, ...rank) => ({ initials, entry: { board: 'board', rank } });
  const run = (initials, outcome, runCost, marks = []) => ({
    initials,
    outcome,
    marks,
    entry: { board: 'board', runCost },
  });

  it('ranks by each number in turn, and then by the earlier game', () => {
    const rows = boardOf([
      ranked('EEE', 0, 1),
      ranked('CCC', -23, 4),
      ranked('DDD', -23, 4),
      ranked('BBB', -23, 3),
      ranked('AAA', -23, 2),
    ]);
    expect(rows.map(({ initials }) => initials)).to.eql(['AAA', 'BBB', 'CCC', 'DDD', 'EEE']);
  });

  it('keeps the best hundred', () => {
    const rows = boardOf(Array.from({ length: 300 }, (_, at) => ranked('ANN', (at * 7) % 300)));
    expect(rows.map(({ rank }) => rank[0])).to.eql([...Array(BOARD_LENGTH).keys()]);
  });

  it('ranks players by their longest run, then by its cost, and keeps that run’s marks', () => {
    const rows = boardOf([
      ...[run('ANN', 'won', 3, ['clue']), run('BOB', 'won', 1), run('ANN', 'won', 2), run('BOB', 'won', 1)],
      ...[
        run('ANN', 'lost', 6),
        run('ANN', 'won', 0),
        run('BOB', 'ended', 0),
        run('BOB', 'won', 0),
        run('CAT', 'lost', 6),
      ],
    ]);
    expect(rows.map(({ initials, figures, marks }) => [initials, figures.run, figures.cost, marks])).to.eql([
      ['BOB', 2, 2, []],
      ['ANN', 2, 5, ['clue']],
      ['CAT', 0, 0, []],
    ]);
  });
});

describe('Statistics', () => {
  it('count outcomes, and streaks that another player’s game does not break', () => {
    const games = ['ANN won', 'BOB lost', 'ANN won', 'ANN won', 'ANN ended', 'BOB drawn', 'ANN won'].map((game) =>
      game.split(' '),
    );
    const totals = totalsOf(games.map(([initials, outcome]) => ({ initials, outcome })));
    expect(totals).to.eql({ played: 7, won: 4, lost: 1, drawn: 1, ended: 1, streak: 1, bestStreak: 3 });
  });

  it('put every value in a bar, and every game in a period', () => {
    expect(spreadOf([0, 999, 1000, 9000], { width: 1000, bars: 3 })).to.eql([2, 1, 1]);
    expect(splitEvenly([1, 2, 3, 4, 5], 2)).to.eql([
      [1, 2, 3],
      [4, 5],
    ]);
  });
});
