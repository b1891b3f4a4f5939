import { expect } from 'chai';
import fc from 'fast-check';
import { adviseThrowSix } from '../../../src/games/throw-six/engine.js';
import { throwSixRules } from '../../../src/games/throw-six/logic/rules.js';
import { anyPosition, anyRules, anySeed, person, playOut, stateAt } from './positions.js';
import { coachThrowSix } from './players.js';

const two = [person, person];
const three = [person, person, person];

describe('coachThrowSix', () => {
  it('offers the one opening move, at the chance of the seat that starts', async () => {
    const { measure, value, plays } = await coachThrowSix(
      throwSixRules.start({ rules: 'tavern', target: 5000, first: 1 }, two),
    );
    expect(measure).to.equal('chance');
    expect(value).to.be.closeTo(0.551229, 1e-5);
    expect(plays).to.eql([{ move: 'throw', keep: { faces: [], points: 0 }, then: 'throw', dice: 6, value }]);
  });

  it('agrees with the public advice, from either seat', () =>
    fc.assert(
      fc.asyncProperty(anyPosition, fc.boolean(), async (position, second) => {
        const state = stateAt(position);
        const { value, plays } = await coachThrowSix(
          second ? { ...state, turn: 1, scores: state.scores.toReversed() } : state,
        );
        const advice = await adviseThrowSix(position);
        expect(plays.map(({ keep, then, value }) => ({ keep: keep.faces, then, win: value }))).to.eql(advice);
        expect(value).to.equal(advice[0].win);
      }),
      { seed: 2 },
    ));

  it('advises for points with more than two seats, at the reference points per turn', async () => {
    const opening = (rules) => coachThrowSix(throwSixRules.start({ rules, target: 5000 }, three));
    expect((await opening('classic')).measure).to.equal('points');
    expect((await opening('classic')).value).to.be.closeTo(509.05, 5e-5);
    expect((await opening('tavern')).value).to.be.closeTo(564.4376, 5e-5);
  });

  it('values plays for points as worked by hand', async () => {
    const { plays } = await coachThrowSix(stateAt({ inHand: 500, dice: '12' }, three));
    expect(plays.map((play) => play.move)).to.eql(['1 stand', '1 throw']);
    expect(plays.map((play) => play.value)).to.eql([600, (700 + 650) / 6]);
  });

  it('rates banking a win above throwing on for more points', async () => {
    expect((await coachThrowSix(stateAt({ dice: '122346' }, three))).plays[0].move).to.equal('1 throw');
    const { plays } = await coachThrowSix(stateAt({ score: 4900, dice: '122346' }, three));
    expect(plays[0]).to.include({ move: '1 stand', value: 100 });
    expect(plays[1].value).to.be.below(100);
  });

  it('lists exactly the legal moves for points, best first', () =>
    fc.assert(
      fc.asyncProperty(anyPosition, async (position) => {
        const state = stateAt(position, three);
        const { value, plays } = await coachThrowSix(state);
        expect(plays.map((play) => play.move)).to.have.members(throwSixRules.legalMoves(state));
        plays.forEach((play, at) => expect(play.value).to.be.within(0, plays[at - 1]?.value ?? value));
      }),
      { seed: 3 },
    ));

  it('gives the same advice on the same throw whatever the seed', () =>
    fc.assert(
      fc.asyncProperty(anyRules, anySeed, async (rules, seed) => {
        const open = async (from) => (await playOut(from, { rules, target: 3000 }, two, () => 'throw', 1)).states[1];
        const sorted = (state) => state.dice.toSorted().join('');
        const state = await open(seed);
        let twin;
        for (let tries = 0; !twin || sorted(twin) !== sorted(state); tries++) twin = await open(`twin ${tries}`);
        expect(await coachThrowSix(twin)).to.eql(await coachThrowSix(state));
      }),
      { seed: 4, numRuns: 20 },
    ));

  it('refuses a finished game', async () => {
    const error = await coachThrowSix({ ...stateAt({ dice: '1' }), over: true }).catch((thrown) => thrown);
    expect(error.message).to.match(/^state\.over must be/);
  });
});
