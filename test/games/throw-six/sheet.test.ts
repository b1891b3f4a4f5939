import { expect } from 'chai';
import fc from 'fast-check';
import { PRESETS } from '../../../src/games/throw-six/logic/house-rules.js';
import { checkSheet, withStep } from '../../../src/games/throw-six/logic/pad/sheet.js';
import { standingsOver } from '../../../src/games/throw-six/logic/pad/record.js';
import { missedTurn, tallyOf } from '../../../src/games/throw-six/logic/pad/tally.js';
import { sheetsAsCsv, sheetAsText } from '../../../src/screens/real-dice/score-pad/sheet-words.js';
import { rematchOf, toSave } from '../../../src/screens/real-dice/score-pad/sheets.js';
import { nameFault, turnFault } from '../../../src/screens/real-dice/score-pad/typed.js';
import { checkSaved } from '../../../src/storage/backup/checks.js';
import { mergeSaved } from '../../../src/storage/backup/merge-saved.js';
import { computerMove } from './players.js';
import { anyHouseRules, anySeed, computer, playOut } from './positions.js';

const blank = (rules = PRESETS.farkle, players = ['Ann', 'Bo', 'Cy']) => ({
  version: 2,
  startedAt: 1.7e12,
  rules,
  target: 2000,
  players,
  ids: players.map((name) => name.toLowerCase()),
  steps: [],
  made: 0,
});
/** A number is a turn by whoever is to play. */
const after = (entries, sheet = blank()) =>
  entries.reduce(
    (before, entry) => withStep(before, Array.isArray(entry) ? entry : ['turn', tallyOf(before).turn, entry]),
    sheet,
  );
const tallied = (sheet) => ({ sheet, tally: tallyOf(sheet) });
const scoresOf = (sheet) => tallyOf(sheet).standings.scores;
const faultsOf = (sheet) => tallyOf(sheet).lines.map(({ fault }) => fault ?? '');

describe('A score sheet', () => {
  it('comes to the same scores and winner as the game, from the same throws', () => {
    const check = async (rules, seed) => {
      const seats = ['easy', 'steady', 'easy'].map(computer);
      const { record, states } = await playOut(seed, { rules, target: 2000 }, seats, computerMove);
      const steps = record.moves.flatMap((move, at) => {
        const [{ turn, dice }, { last }, [kept, then]] = [states[at], states[at + 1], move.split(' ')];
        return [
          ...(then ? [[then === 'stand' ? 'bank' : 'keep', turn, dice.join(''), kept]] : []),
          ...(last.result === 'bust' ? [['bust', turn, last.thrown.join(''), '']] : []),
        ];
      });
      const { standings, winner } = tallyOf(checkSheet({ ...blank(rules), steps, made: steps.length }));
      expect([standings.scores, winner]).to.eql([states.at(-1).scores, states.at(-1).outcomes.indexOf('won')]);
    };
    return fc.assert(fc.asyncProperty(anyHouseRules, anySeed, check), { seed: 1, numRuns: 15 });
  });

  it('keeps a turn that a change has made illegal, and counts it again when that is undone', () => {
    const changed = after([500, 0, 0, 300, ['change', 0, 0]]);
    expect([faultsOf(changed), tallyOf(changed).standings.scores]).to.eql([
      ['', '', '', 'short'],
      [0, 0, 0],
    ]);
    expect(tallyOf({ ...changed, made: 4 }).standings.scores).to.eql([800, 0, 0]);
  });

  it('keeps the turns after a game that a change has ended sooner, and goes on with one that it has not', () => {
    const sooner = after([500, 600, 0, 500, 2000, ['change', 0, 2000]]);
    expect([faultsOf(sooner), tallyOf(sooner).winner]).to.eql([['', '', '', 'late', 'late'], 0]);
    expect(tallyOf(after([2000, 0, 0, ['change', 0, 1900]]))).to.include({ winner: undefined, turn: 0 });
  });

  it('works a penalty out again', () => {
    const sheet = after([0, 300, 0, 300, 0], blank(PRESETS.zilch, ['Ann', 'Bo']));
    expect([sheet, after([['change', 2, 300]], sheet)].map((each) => tallyOf(each).standings.scores[0])).to.eql([
      -500, 300,
    ]);
  });

  it('lets players join, sit out, come back and leave, in a last round too', () => {
    const seatsOf = (entries) =>
      tallyOf(after(entries))
        .lines.map(({ seat, round }) => `${round}${'ABCD'[seat]}`)
        .join(' ');
    expect(seatsOf([0, ['away', 1], ['join', 'Di'], 0, 0, ['back', 1], 0, 0, ['leave', 2], 0])).to.equal(
      '1A 1C 1D 2A 2B 2D',
    );
    expect(tallyOf(after([2000, 0, ['leave', 2]])).winner).to.equal(0);
    expect(tallyOf(after([2000, ['join', 'Di'], 0, 0]))).to.include({ winner: undefined, turn: 3 });
    expect(
      tallyOf(
        after([
          ['keep', 0, '123346', '1'],
          ['away', 0],
        ]),
      ),
    ).to.include({ turn: 1, inHand: 0, toThrow: 6 });
  });

  it('says why an entry is refused', () => {
    expect([
      turnFault(325, 0),
      turnFault(450, 500, true),
      turnFault(250, 300, false),
      turnFault(0, 300),
      turnFault(NaN, 0),
    ]).to.eql([
      'A turn must be a multiple of 50.',
      'It takes 500 to get on the board.',
      'It takes at least 300 to stand.',
      '',
      'A turn must be a multiple of 50.',
    ]);
    expect([nameFault(''), nameFault('🎲'.repeat(40)), nameFault('a'.repeat(41))].map(Boolean)).to.eql([
      true,
      false,
      true,
    ]);
  });

  it('is refused from a backup by the step that is wrong', () => {
    for (const step of [
      ['turn', 3, 50],
      ['turn', 0, 75],
      ['bank', 0, '123346', '2'],
      ['bust', 0, '1', ''],
      ['change', 0, 50],
      ['join', ' '],
      ['drop', 0],
      ['add', 1, 0, 50],
      ['add', 0, 3, 50],
      ['target', 75],
      ['swap', 0, 'Di'],
      ['cheat', 0],
    ])
      expect(() => checkSheet({ ...blank(), steps: [step] }), String(step)).to.throw(RangeError, 'steps[0]');
  });

  it('gives a turn back, with its points, to someone who returns before the next player begins', () => {
    const begun = after([['keep', 0, '155234', '155']]);
    const at = (...steps) => (({ turn, inHand }) => [turn, inHand])(tallyOf(after(steps, begun)));
    expect([at(['away', 0]), at(['away', 0], ['back', 0])]).to.eql([
      [1, 0],
      [0, 200],
    ]);
    expect(at(['away', 0], ['away', 1], ['back', 0])).to.eql([0, 200]);
    expect(at(['away', 0], ['keep', 1, '123466', '1'], ['back', 0])).to.eql([1, 100]);
    expect(at(['away', 0], 500, ['back', 0])).to.eql([2, 0]);
  });

  it('scores as it always has where play went on with the next player after a return', () => {
    const steps = [
      ['keep', 0, '155234', '155'],
      ['away', 0],
      ['back', 0],
      ['bank', 1, '666234', '666'],
    ];
    expect(tallyOf(after(steps)).standings.scores).to.eql([0, 600, 0]);
  });

  it('reopens when the one who was owed the last turn comes back, and not after a real end', () => {
    const lastRound = after([2000, 0]);
    expect(tallyOf(after([['away', 2]], lastRound))).to.include({ winner: 0, mayReopen: true });
    expect(
      tallyOf(
        after(
          [
            ['away', 2],
            ['back', 2],
          ],
          lastRound,
        ),
      ),
    ).to.include({ winner: undefined, turn: 2 });
    const played = after([['away', 2], 2000, 0, ['back', 2], ['join', 'Di']]);
    expect(tallyOf(played).winner).to.equal(0);
    expect(standingsOver([tallyOf(played)]).map(({ id }) => id)).to.eql(['ann', 'bo', 'cy']);
  });

  it('says in its text that it is unfinished, and lets no name turn a score round', () => {
    const sheet = after([1250, 500], blank(PRESETS.farkle, ['\u202eAnn', 'سارة']));
    expect(sheetAsText(tallied(sheet)).split('\n').slice(2)).to.eql([
      'The game is not finished. Scores so far:',
      'Ann: 1,250',
      '\u2068سارة\u2069: 500',
    ]);
  });

  it('is replaced in a merge by a later state of itself, an undo too, and kept beside one that parted from it', () => {
    const backedUp = (sheet) => checkSaved('sheets', JSON.parse(JSON.stringify(sheet)));
    const first = toSave('a', after([500]));
    const [undone, other] = [toSave('a', { ...first, made: 0 }, first), toSave('a', after([600], first), first)];
    const effect = (incoming, here) => mergeSaved('sheets', [here], [backedUp(incoming)]).arrivals[0]?.effect;
    expect([effect(first, first), effect(undone, first), effect(first, undone), effect(other, undone)]).to.eql([
      undefined,
      'replaces',
      undefined,
      'beside',
    ]);
  });

  it('is written out with its names as text', () => {
    const sheet = after([0, 2000, 2000], blank(PRESETS.farkle, ['=1+1', 'Bo']));
    expect(sheetsAsCsv([tallied(sheet)]).split('\r\n')[1]).to.match(/^1,2023-11-1\d,Farkle,2000,1,'=1\+1,0,0,0,,Bo$/);
    expect(sheetAsText(tallied(sheet)).split('\n').slice(1)).to.eql([
      'Farkle, to 2,000',
      'Bo: 2,000 (won)',
      '=1+1: 2,000',
    ]);
  });
});

describe('A correction to a sheet', () => {
  const withMissed = (sheet, ...turn) => withStep(sheet, missedTurn(tallyOf(sheet), sheet.made, ...turn));
  const roundsOf = (sheet) => tallyOf(sheet).lines.map(({ round, seat, points }) => `${round}${'ABC'[seat]} ${points}`);

  it('puts a missed turn into its round, and leaves the turn that is under way', () => {
    const sheet = after([500, ['turn', 2, 700], 300, ['keep', 1, '123346', '1']]);
    const mended = withMissed(sheet, 1, 1, 600);
    expect(roundsOf(mended)).to.eql(['1A 500', '1B 600', '1C 700', '2A 300']);
    expect(tallyOf(mended)).to.include({ turn: 1, inHand: 100, toThrow: 5 });
  });

  it('takes an extra turn out, and gives the dice back if it was the last', () => {
    expect(scoresOf(after([500, 600, 700, ['drop', 1]]))).to.eql([500, 0, 700]);
    expect(tallyOf(after([500, 600, ['drop', 1]])).turn).to.equal(1);
  });

  it('can change or take out a turn that was put in', () => {
    const sheet = withMissed(after([500, ['turn', 2, 700]]), 1, 1, 600);
    expect([after([['change', 2, 900]], sheet), after([['drop', 2]], sheet)].map(scoresOf)).to.eql([
      [500, 900, 700],
      [500, 0, 700],
    ]);
  });

  it('moves the target, so that a won game goes on and a lower one ends it', () => {
    expect(tallyOf(after([2000, 0, 0, ['target', 3000]]))).to.include({ winner: undefined, turn: 0 });
    expect(tallyOf(after([1500, 0, 0, ['target', 1000]])).winner).to.equal(0);
  });

  it('gives a seat to someone else, with its score and its win', () => {
    const tally = tallyOf(after([2000, ['swap', 0, 'Di', 'di'], 0, 0]));
    expect(standingsOver([tally])[0]).to.include({ id: 'di', won: 1, bestGame: 2000 });
  });
});

describe('A family’s record', () => {
  const game = (...turns) => tallyOf(after(turns, blank(PRESETS.farkle, ['Ann', 'Bo'])));

  it('has wins, runs of wins, the best turn and the best game, and no unfinished game', () => {
    const games = [game(2000, 0), game(1000, 0, 1500, 0), game(0, 2100, 600), game(1950), game(2050, 500)];
    expect(standingsOver(games)).to.eql([
      { id: 'ann', played: 4, won: 3, run: 1, bestRun: 2, bestTurn: 2050, bestGame: 2500 },
      { id: 'bo', played: 4, won: 1, run: 0, bestRun: 1, bestTurn: 2100, bestGame: 2100 },
    ]);
  });

  it('has a rematch pass the first turn on, without anyone who has left', () => {
    expect(rematchOf(tallyOf(after([2000, 0, 0]))).ids).to.eql(['bo', 'cy', 'ann']);
    expect(rematchOf(tallyOf(after([['leave', 1], ['target', 1000], 1000, 0])))).to.deep.include({
      ids: ['cy', 'ann'],
      target: 1000,
    });
  });
});
