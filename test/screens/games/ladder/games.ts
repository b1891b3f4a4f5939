import { playOut } from '../../../../src/core/play-out.js';
import { loadBank } from '../../../../src/games/hangman/words/load.js';
import { computerMove as duelMove } from '../../../../src/games/twenty-three/logic/computer.js';
import { dealTable } from '../../../../src/screens/games/ladder/deal.js';
import { newPlayer } from '../../../../src/storage/players/player.js';
import { logicFor, replay } from '../../../e2e/support/logic.js';
import { fileOf } from '../../../storage/stores.js';

export const ANN = { kind: 'person', initials: 'ANN' };

export const deal = (table, seed = 'a', bag = []) =>
  dealTable(table, `ladder/${table.id}/${seed}`, { seat: ANN, bag, played: {} }, loadBank);

/** The person takes the most points at once, or finds the word, and the computer makes its last legal move. */
function moveIn(rules, state) {
  const legal = rules.legalMoves(state);
  if (state.tiles) return state.pending ? legal[0] : legal.find((key) => state.word.toUpperCase().includes(key));
  if (state.totals) return duelMove({ ...state, seats: state.seats.with(0, { kind: 'computer', level: 'perfect' }) });
  return state.turn === 0 ? legal[0] : legal.at(-1);
}

/** With the coach, so that no review is asked for. */
export async function wonAt(table) {
  for (let seed = 0; ; seed++) {
    const record = await deal(table, String(seed));
    const { rules } = logicFor(record);
    const played = playOut(rules, record, (state) => moveIn(rules, state));
    if (replay(played).outcomes[0] === 'won') return { ...played, options: { ...played.options, coached: true } };
  }
}

/** Ended games of one player, a minute apart from `from`. */
export const rowsOf = (records, player = 'ann', from = 0) =>
  records.map((record, at) => {
    const startedAt = Date.UTC(2025, 2, 9, 12, from + at);
    return {
      id: `${player}.${from + at}`,
      record,
      players: [player],
      startedAt,
      endedAt: startedAt + 1,
      day: '2025-03-09',
    };
  });

export function backupWith(games, ids = ['ann']) {
  const players = ids.map((id, at) => newPlayer(id, at, { initials: id.toUpperCase() }));
  const nothing = { rules: [], sheets: [], runs: [], lessons: [], handIns: [], classes: [] };
  return new File([fileOf(games, { version: 6, players, ...nothing })], 'parlour.json');
}
