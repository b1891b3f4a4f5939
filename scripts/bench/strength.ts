/** Plays each computer level against each other one, through the same rules and dice as a real game. */
import type { Level, Seat } from '../../src/core/record.js';
import type { GameState, Outcome, Rules } from '../../src/core/rules.js';
import { computerMove as throwSixMove } from '../../src/games/throw-six/logic/advising/computer.js';
import { throwSixRules, type ThrowSixState } from '../../src/games/throw-six/logic/rules.js';
import { winTablesFor } from '../../src/games/throw-six/solver/win-tables.js';
import { computerMove as duelMove } from '../../src/games/twenty-three/logic/computer.js';
import { twentyThreeRules } from '../../src/games/twenty-three/logic/rules.js';

const GAMES = 100_000;
const TARGET = 5000;
const Z_95 = 1.96;

type Pairing = [Level, Level];

const PAIRINGS: Pairing[] = [
  ['perfect', 'easy'],
  ['perfect', 'steady'],
  ['steady', 'easy'],
];

interface Contest<State extends GameState> {
  name: string;
  rules: Rules<State>;
  options: object;
  moveIn(state: State): string | Promise<string>;
}

/** How one game ends for the first level of the pairing. */
async function playGame<State extends GameState>(
  contest: Contest<State>,
  pairing: Pairing,
  game: number,
): Promise<Outcome> {
  const { name, rules, moveIn } = contest;
  const seats = pairing.map((level): Seat => ({ kind: 'computer', level }));
  const options = { ...contest.options, first: game % 2, coached: false };
  const seed = `${name} ${game}`;
  let state = rules.start(options, seats);
  while (!state.over) {
    const move = await moveIn(state);
    const next = rules.play(state, move, seed);
    if (!next) throw new Error(`A computer chose the illegal move "${move}" in the game with seed "${seed}".`);
    state = next;
  }
  return state.outcomes[0]!;
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

async function playMatch<State extends GameState>(contest: Contest<State>, pairing: Pairing): Promise<void> {
  const started = performance.now();
  const counts = { won: 0, drawn: 0, lost: 0, ended: 0 };
  for (let game = 0; game < GAMES; game++) counts[await playGame(contest, pairing, game)]++;

  const mean = (counts.won + counts.drawn / 2) / GAMES;
  const variance = (counts.won + counts.drawn / 4) / GAMES - mean ** 2;
  const margin = Z_95 * Math.sqrt(variance / GAMES);
  console.log(
    `${contest.name.padEnd(8)} ${pairing.join(' v ').padEnd(17)}`,
    `${percent(mean)} (${percent(mean - margin)} to ${percent(mean + margin)}) `,
    `won ${counts.won}, drawn ${counts.drawn}, lost ${counts.lost}, ${((performance.now() - started) / 1000).toFixed(0)} s`,
  );
}

export async function run(): Promise<void> {
  console.log(`${GAMES} games a pairing, starts alternating, Throw Six to ${TARGET}. This takes some minutes.`);
  console.log('Win rate of the level named first, a draw counting half, with its 95% interval:');
  const moveIn = (state: ThrowSixState): Promise<string> => throwSixMove(state, winTablesFor());
  for (const rules of ['classic', 'tavern']) {
    const contest = { name: rules, rules: throwSixRules, options: { rules, target: TARGET }, moveIn };
    for (const pairing of PAIRINGS) await playMatch(contest, pairing);
  }
  await playMatch({ name: 'duel', rules: twentyThreeRules, options: {}, moveIn: duelMove }, ['perfect', 'easy']);
}
