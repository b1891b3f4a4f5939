import { expect } from 'chai';
import { SCOREBOARD_LENGTH, enter } from '../../src/core/scoreboard.js';
import { oncePerGame, spreadOf, splitEvenly, streaksOf, totalsOf } from '../../src/core/statistics.js';

function scoreboardOf(results) {
  const scoreboards = {};
  results.forEach((result, at) => enter(scoreboards, `game ${at}`, at, [{ figures: {}, marks: [], ...result }]));
  return scoreboards.board;
}

describe('A scoreboard', () => {
  const ranked = (initials, ...rank) => ({ initials, entry: { board: 'board', rank } });
  const run = (initials, outcome, runCost, marks = []) => ({
    initials,
    player: initials,
    outcome,
    marks,
    entry: { board: 'board', runCost },
  });

  it('ranks by each number in turn, and then by the earlier game', () => {
    const rows = scoreboardOf([
      ranked('EEE', 0, 1),
      ranked('CCC', -23, 4),
      ranked('DDD', -23, 4),
      ranked('BBB', -23, 3),
      ranked('AAA', -23, 2),
    ]);
    expect(rows.map(({ initials }) => initials)).to.eql(['AAA', 'BBB', 'CCC', 'DDD', 'EEE']);
  });

  it('keeps the best hundred', () => {
    const rows = scoreboardOf(Array.from({ length: 300 }, (_, at) => ranked('ANN', (at * 7) % 300)));
    expect(rows.map(({ rank }) => rank[0])).to.eql([...Array(SCOREBOARD_LENGTH).keys()]);
  });

  it('ranks players by their longest run, then by its cost, and keeps that run’s marks', () => {
    const rows = scoreboardOf([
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

  it('keeps apart the runs of two players with the same initials', () => {
    const rows = scoreboardOf([
      run('ANN', 'won', 1),
      { ...run('ANN', 'lost', 6), player: 'other' },
      run('ANN', 'won', 1),
    ]);
    expect(rows.map(({ figures }) => figures.run)).to.eql([2, 0]);
  });
});

describe('Statistics', () => {
  it('count outcomes, and streaks that another player’s game does not break', () => {
    const games = ['ANN won', 'BOB lost', 'ANN won', 'ANN won', 'ANN ended', 'BOB drawn', 'ANN won'].map((game) =>
      game.split(' '),
    );
    const results = games.map(([player, outcome]) => ({ player, outcome }));
    expect(totalsOf(results)).to.eql({ played: 7, won: 4, lost: 1, drawn: 1, ended: 1 });
    expect(streaksOf(results)).to.eql({ now: { wins: 1, player: 'ANN' }, best: { wins: 3, player: 'ANN' } });
  });

  it('give the longest streak that anyone is on, whoever played last', () => {
    const results = [
      ['ANN', 'won'],
      ['ANN', 'won'],
      ['BOB', 'lost'],
    ].map(([player, outcome]) => ({ player, outcome }));
    expect(streaksOf(results).now).to.eql({ wins: 2, player: 'ANN' });
  });

  it('count a game between people once, for its winner', () => {
    const results = ['a lost', 'a won', 'a lost', 'b drawn', 'b drawn', 'c lost'].map((text) => ({
      id: text[0],
      outcome: text.slice(2),
    }));
    expect(oncePerGame(results).map(({ outcome }) => outcome)).to.eql(['won', 'drawn', 'lost']);
  });

  it('put every value in a bar, and every game in a period', () => {
    expect(spreadOf([0, 999, 1000, 9000], { width: 1000, bars: 3 })).to.eql([2, 1, 1]);
    expect(splitEvenly([1, 2, 3, 4, 5], 2)).to.eql([
      [1, 2, 3],
      [4, 5],
    ]);
  });
});
