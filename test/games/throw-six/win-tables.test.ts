import { expect } from 'chai';
import { solveNow } from '../../../scripts/lib/solve-now.js';
import { winTablesFor } from '../../../src/games/throw-six/solver/win-tables.js';
import { PRESETS } from '../../../src/games/throw-six/logic/house-rules.js';
import { keepsOf } from '../../../src/games/throw-six/logic/scoring.js';
import { writeWinTable } from '../../../src/games/throw-six/logic/solving/win-table-text.js';
import { ORDINARY_SET, ORDINARY_SETS } from '../../../src/games/throw-six/logic/loaded.js';
import { throwsOf } from '../../../src/games/throw-six/logic/solving/throws.js';
import { cellOf, solveTurnToWin } from '../../../src/games/throw-six/logic/solving/win-table.js';
import { FIRST_PLAYER_WINS, RULE_SETS } from './reference.js';
import { allThrows } from './throws.js';

const MAX_NEED = 200;

/** Comparing log-odds is as strict where a game is all but decided as where it is even. */
const logOdds = (chance) => Math.log(chance / (1 - chance));

function handfulsOf(count) {
  const byKeeps = Map.groupBy(allThrows(count), (dice) => keepsOf(PRESETS.classic, dice));
  return [...byKeeps].map(([keeps, throws]) => ({ keeps, chance: throws.length / 6 ** count }));
}

/** The optimality equation written out plainly, over every legal keep, with none of the solver's shortcuts. */
function plainOpening(rules, table, handfuls, mine, theirs) {
  const standing = (inHand) => (inHand >= mine ? 1 : 1 - table.chances[cellOf(table, theirs, mine - inHand)]);
  const known = [];
  const afterKeep = (inHand, left) => {
    if (inHand >= mine || (left === 0 && rules === 'classic')) return standing(inHand);
    return Math.max(standing(inHand), throwing(inHand, left || 6));
  };
  const throwing = (inHand, count) =>
    (known[inHand * 7 + count] ??= handfuls[count].reduce((total, { keeps, chance }) => {
      const worths = keeps.map((keep) => afterKeep(inHand + keep.points / 50, count - keep.faces.length));
      return total + chance * (keeps.length ? Math.max(...worths) : standing(0));
    }, 0));
  return throwing(0, 6);
}

describe('Throw Six tables', () => {
  let handfuls;
  before(() => (handfuls = [0, 1, 2, 3, 4, 5, 6].map(handfulsOf)));

  for (const rules of RULE_SETS) {
    describe(rules, () => {
      let table;
      before(
        async () => (table = await winTablesFor()({ rules: PRESETS[rules], target: 10_000, sets: ORDINARY_SETS })),
      );

      it("gives the first player's reference chances", () => {
        for (const [target, chance] of Object.entries(FIRST_PLAYER_WINS[rules])) {
          expect(table.chances[cellOf(table, target / 50, target / 50)], target).to.be.closeTo(chance, 1e-5);
        }
      });

      it('meets the optimality equations on a lattice through every row and column', () => {
        for (let mine = 1; mine <= MAX_NEED; mine++) {
          for (let theirs = 1 + ((mine * 5) % 13); theirs <= MAX_NEED; theirs += 13) {
            const solved = solveTurnToWin(throwsOf(PRESETS[rules], ORDINARY_SET), table, mine, theirs).throwing(0, 6);
            expect(logOdds(table.chances[cellOf(table, mine, theirs)]), `${mine}, ${theirs}`).to.be.closeTo(
              logOdds(solved),
              1e-4,
            );
          }
        }
      });

      it('meets them as written out plainly, corners included', () => {
        const needs = [1, 7, 45, 120, MAX_NEED];
        for (const mine of needs) {
          for (const theirs of needs) {
            const plain = plainOpening(rules, table, handfuls, mine, theirs);
            expect(logOdds(table.chances[cellOf(table, mine, theirs)]), `${mine}, ${theirs}`).to.be.closeTo(
              logOdds(plain),
              1e-4,
            );
          }
        }
      });

      it('never makes needing more better', () => {
        const faults = [];
        for (let need = 2; need <= MAX_NEED; need++) {
          for (let other = 1; other <= MAX_NEED; other++) {
            if (!(table.chances[cellOf(table, need, other)] <= table.chances[cellOf(table, need - 1, other)]))
              faults.push([need, other]);
            if (!(table.chances[cellOf(table, other, need)] >= table.chances[cellOf(table, other, need - 1)]))
              faults.push([other, need]);
          }
        }
        expect(faults).to.eql([]);
      });

      it('is what the solver makes, up to 2,000 points', () => {
        const fresh = solveNow(PRESETS[rules], 2000, 0);
        expect(fresh.chances[cellOf(fresh, 40, 40)]).to.be.closeTo(FIRST_PLAYER_WINS[rules][2000], 5e-7);
        for (let mine = 1; mine <= 40; mine++) {
          for (let theirs = 1; theirs <= 40; theirs++) {
            expect(table.chances[cellOf(table, mine, theirs)]).to.be.closeTo(
              fresh.chances[cellOf(fresh, mine, theirs)],
              8e-6,
            );
          }
        }
      });

      it('is written back as the same text, of at most 45 kB gzipped', async () => {
        const { default: lines } = await import(`../../../src/games/throw-six/logic/solving/win-tables/${rules}.ts`);
        expect(writeWinTable(table)).to.eql(lines);
        const gzipped = new Blob([JSON.stringify(lines)]).stream().pipeThrough(new CompressionStream('gzip'));
        expect((await new Response(gzipped).blob()).size).to.be.at.most(45_000);
      });
    });
  }
});
