// The games' logic for tests that run in Node, which has no `import.meta.glob`.
import { stateOf } from '../../../src/core/rules.js';
import { GAME_IDS } from '../../../src/games/ids.js';

const ALL_LOGIC = await Promise.all(
  GAME_IDS.map(async (id) => (await import(`../../../src/games/${id}/logic/index.ts`)).logic),
);

export const logicFor = ({ game }) => ALL_LOGIC[GAME_IDS.indexOf(game)];

export const replay = (record) => stateOf(logicFor(record).rules, record);
