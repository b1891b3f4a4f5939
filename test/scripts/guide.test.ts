// The figures in the player's guide, read from the guide itself and set beside the solver's.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { adviseThrowSix } from '../../src/games/throw-six/engine.js';
import { PRESETS } from '../../src/games/throw-six/logic/house-rules.js';
import { startingStandings } from '../../src/games/throw-six/logic/standings.js';
import { turnForLongRun } from '../../src/games/throw-six/logic/solving/long-run.js';
import { winTablesFor } from '../../src/games/throw-six/solver/win-tables.js';
import { bustChance } from '../../src/games/throw-six/logic/solving/odds.js';
import { ORDINARY_SET, ORDINARY_SETS } from '../../src/games/throw-six/logic/loaded.js';
import { throwsOf } from '../../src/games/throw-six/logic/solving/throws.js';
import { cellOf, solveTurnToWin } from '../../src/games/throw-six/logic/solving/win-table.js';
import { adviseTwentyThree } from '../../src/games/twenty-three/logic/advice.js';

const guide = readFileSync('docs/strategy.md', 'utf8');
const prose = guide.replace(/\s+/g, ' ');
const RULES = ['classic', 'tavern'];
const loadTable = (rules) => winTablesFor()({ rules: PRESETS[rules], target: 10_000, sets: ORDINARY_SETS });
const startUnder = (rules) => ({
  rules: PRESETS[rules],
  standings: startingStandings(5000, 3),
  seat: 0,
  inHand: 0,
  dice: [],
});
const DICE = [1, 2, 3, 4, 5, 6];

/** The table whose first heading is this, as rows of cells by their first. */
function table(heading) {
  const lines = guide
    .split('\n\n')
    .find((block) => block.startsWith(`| ${heading} `))
    .trim()
    .split('\n');
  const rows = lines.map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('`', '')),
  );
  return Object.fromEntries(rows.toSpliced(1, 1).map(([first, ...rest]) => [first, rest]));
}

/** The fewest points in hand at which standing beats throwing one to six dice. */
function standsFrom(turn) {
  return DICE.map((dice) => {
    let steps = 1;
    while (turn.throwing(steps, dice) > turn.standing(steps)) steps++;
    return steps === 1 ? 'always' : (steps * 50).toLocaleString('en');
  });
}

async function standsAt(rules, score, opponentScore) {
  return standsFrom(
    solveTurnToWin(
      throwsOf(PRESETS[rules], ORDINARY_SET),
      await loadTable(rules),
      (5000 - score) / 50,
      (5000 - opponentScore) / 50,
    ),
  );
}

test('the guide says when to stand', async () => {
  const rows = table('Dice you would throw');
  assert.deepEqual(
    rows['Chance of a bust'],
    DICE.map((dice) => `${(100 * bustChance(PRESETS.classic, dice)).toFixed(1)}%`),
  );
  for (const rules of RULES) {
    // Classic rules never throw six in mid-turn.
    const shown = (cells) => (rules === 'classic' ? cells.with(5, '') : cells);
    assert.deepEqual(rows[rules], shown(await standsAt(rules, 0, 0)));
    assert.deepEqual(rows[`${rules}, playing only for points`], shown(standsFrom(turnForLongRun(startUnder(rules)))));
  }
});

test('the guide says how the scores change that', async () => {
  const [ahead, behind] = [await standsAt('classic', 3000, 1000), await standsAt('classic', 1000, 3000)];
  assert.ok(
    prose.includes(`leading 3,000 to 1,000, stand at ${ahead[2]} with three dice left and at ${ahead[3]} with four`),
  );
  assert.ok(prose.includes(`go on to ${behind[2]} with three and to ${behind[3]} with four`));
});

test('the guide says what to keep from the first throw of a game', async () => {
  const rows = Object.entries(table('Throw')).slice(1);
  assert.ok(rows.length > 0);
  for (const rules of RULES) {
    for (const [thrown, advice] of rows) {
      const dice = thrown.split(' ').map(Number);
      const [{ keep, then }] = await adviseThrowSix({
        rules,
        target: 5000,
        score: 0,
        opponentScore: 0,
        inHand: 0,
        dice,
      });
      assert.deepEqual(advice, [keep.join(' '), then], `${thrown}, ${rules}`);
    }
  }
});

test('the guide gives the first player’s chances', async () => {
  const { Target: targets, ...rows } = table('Target');
  for (const rules of RULES) {
    const wins = await loadTable(rules);
    const needs = targets.map((target) => Number(target.replace(',', '')) / 50);
    assert.deepEqual(
      rows[rules],
      needs.map((need) => `${(100 * wins.chances[cellOf(wins, need, need)]).toFixed(1)}%`),
    );
  }
});

test('the guide says how many dice to throw in solo Twenty-Three', () => {
  const best = Array.from({ length: 23 }, (_, total) => adviseTwentyThree(total)[0].dice);
  const [three, two] = [best.lastIndexOf(3), best.lastIndexOf(2)];
  assert.ok(
    prose.includes(`three dice up to a total of ${three}, two from ${three + 1} to ${two}, and one from ${two + 1}`),
  );
  assert.ok(prose.includes(`${(100 * adviseTwentyThree(0)[0].win).toFixed(4)}%`));
});
