import { expect } from 'chai';
import { facesAt, tap } from '../../../src/games/throw-six/logic/picking.js';
import { keepsOf } from '../../../src/games/throw-six/logic/scoring.js';
import { allSelections, faces } from './throws.js';
import { PRESETS } from '../../../src/games/throw-six/logic/house-rules.js';

const after = (dice: string, ...places) =>
  facesAt(
    faces(dice),
    places.reduce((picked, place) => tap(PRESETS.classic, faces(dice), picked, place), []),
  )
    .sort()
    .join('');

describe('Tapping dice', () => {
  it('moves a whole group at once, and nothing that does not score', () => {
    expect([after('444152', 1), after('114562', 0), after('543216', 2), after('444152', 5)]).to.eql([
      '444',
      '11',
      '123456',
      '',
    ]);
  });

  it('takes one die back, with those that no longer score without it', () => {
    expect([
      after('111234', 0, 2),
      after('444152', 0, 1),
      after('333325', 0, 3),
      after('123456', 0, 5),
      after('123456', 0, 2),
    ]).to.eql(['11', '', '333', '12345', '15']);
  });

  it('reaches every legal selection of every throw, and no other', () => {
    for (const dice of allSelections().flatMap((sorted) => [sorted, sorted.toReversed()])) {
      const reached = new Map([['', []]]);
      for (const picked of reached.values()) {
        for (const place of dice.keys()) {
          const next = tap(PRESETS.classic, dice, picked, place);
          reached.set(next.toSorted().join(''), next);
        }
      }
      const selections = new Set([...reached.values()].map((picked) => facesAt(dice, picked).sort().join('')));
      expect([...selections], dice.join('')).to.have.members([
        '',
        ...keepsOf(PRESETS.classic, dice).map((keep) => keep.faces.join('')),
      ]);
    }
  });
});
