import { expect } from 'chai';
import { render } from 'lit';
import { LEVELS } from '../../src/core/record.js';
import { newRecord, stateOf } from '../../src/core/rules.js';
import { castFor, expressionOf, remarksIn } from '../../src/games/regulars/acting.js';
import { CAST, STRENGTHS } from '../../src/games/regulars/cast.js';
import { throwSixRules } from '../../src/games/throw-six/logic/rules.js';
import { drama } from '../../src/games/throw-six/story.js';
import { DUEL_LEVELS } from '../../src/games/twenty-three/logic/rules.js';
import { seatName } from '../../src/text/seats.js';
import { computerMove } from './throw-six/players.js';
import { computer, person, playOut, stateAt } from './throw-six/positions.js';

const OPTIONS = { rules: 'classic', target: 5000 };

/** The person plays as `easy` would. */
const gameAgainst = (level, seed) =>
  playOut(seed, OPTIONS, [person, computer(level)], (state) =>
    computerMove({ ...state, seats: [computer('easy'), computer(level)] }),
  );

describe('The regulars', () => {
  it('need version 6 of the record, but for the three that it always had', () => {
    const versions = LEVELS.map((level) => [
      level,
      newRecord(throwSixRules, 'a', OPTIONS, [person, computer(level)]).version,
    ]);
    expect(Object.fromEntries(versions)).to.eql({
      dreamy: 6,
      reckless: 6,
      timid: 6,
      stubborn: 6,
      chaser: 6,
      easy: 1,
      steady: 1,
      perfect: 1,
    });
    const record = newRecord(throwSixRules, 'a', OPTIONS, [person, computer('timid')]);
    expect(() => stateOf(throwSixRules, { ...record, version: 5 })).to.throw('version must be at least 6');
  });

  it('replay the frozen record of version 6', async () => {
    const { record, scores } = await (await fetch('/test/fixtures/record-v6.json')).json();
    expect([record.version, stateOf(throwSixRules, record).scores]).to.eql([6, scores]);
  });

  it('each have a line and a measured strength for every game that they play', () => {
    expect(LEVELS.filter((level) => CAST[level].duelLine)).to.have.members([...DUEL_LEVELS]);
    expect([...Object.keys(STRENGTHS.throwSix), 'perfect']).to.eql(LEVELS);
    expect([...Object.keys(STRENGTHS.duel), 'perfect']).to.eql(DUEL_LEVELS);
  });

  it('are numbered only where one takes two seats', () => {
    const seats = [person, computer('steady'), computer('easy'), computer('steady')];
    expect(seats.map((_, seat) => seatName(seats, seat))).to.eql(['You', 'Moss', 'Bess', 'Moss 2']);
  });

  it('show their own bust and big throw, a close finish and the end, and never the person’s bust', () => {
    const face = (state, seat = 0) => expressionOf(state, seat, drama);
    const calm = stateAt({ dice: '152366' });
    const bust = { ...calm, last: { ...calm.last, result: 'bust' } };
    expect([face(calm), face(bust), face(bust, 1), face(stateAt({ dice: '333346' }))]).to.eql([
      'calm',
      'bust',
      'calm',
      'big',
    ]);
    expect([3450, 3500].map((score) => face(stateAt({ score, opponentScore: 4800, dice: '152366' })))).to.eql([
      'calm',
      'close',
    ]);
    expect([0, 1].map((seat) => face({ ...calm, over: true, outcomes: ['won', 'lost'] }, seat))).to.eql([
      'won',
      'lost',
    ]);
  });

  it('say at most two things a game and often nothing, unheard by a screen reader and gone at the person’s next move', async () => {
    const [counts, box, cast] = [[], document.createElement('div'), castFor(drama)];
    for (let game = 0; game < 30; game++) {
      const { states, record } = await gameAgainst('stubborn', `remarks ${game}`);
      const remarks = remarksIn(states, record.seed, drama);
      counts.push(remarks.length);
      for (const { at, cue } of remarks) {
        const shownAt = (step) => (
          render(cast.remark(states.slice(0, step + 1), record.seed), box),
          box.querySelector('p')
        );
        expect(shownAt(at).textContent).to.include(CAST.stubborn.remarks[cue]);
        expect(shownAt(at).ariaHidden).to.equal('true');
        expect(shownAt(states.findIndex(({ turn }, step) => step >= at && turn === 0) + 1 || states.length)).to.equal(
          null,
        );
        expect(states[at].last.seat === 0 && states[at].last.result === 'bust', 'on the person’s bust').to.equal(false);
      }
    }
    expect([...new Set(counts)]).to.have.members([0, 1, 2]);
  });
});
