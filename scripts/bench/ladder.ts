/** Has a steady player climb the ladder, and says how often they win each table and about how long a try takes. */
import { readFileSync } from 'node:fs';
import { drawsFor } from '../../src/core/draws.js';
import { playOut } from '../../src/core/play-out.js';
import type { GameRecord, Seat } from '../../src/core/record.js';
import { statesOf, type GameState } from '../../src/core/rules.js';
import { readBank } from '../../src/games/hangman/logic/bank.js';
import { dodgingMove } from '../../src/games/hangman/logic/dodge.js';
import { adviseHangman } from '../../src/games/hangman/logic/guesser.js';
import { hangmanRules, viewOf, type HangmanState } from '../../src/games/hangman/logic/rules.js';
import { unpackWords } from '../../src/games/hangman/words/front-coding.js';
import { dealTable } from '../../src/screens/games/ladder/deal.js';
import { prizeAt, TABLES, type Table } from '../../src/screens/games/ladder/tables.js';
import { meanOf, percent, playDice } from './matches.js';

const GAMES = Number(process.env.GAMES ?? 2000);
/** Seconds that a move is taken to need: a person's, by game, and the computer's at its normal pace. */
const SECONDS = { 'throw-six': 7, 'twenty-three': 7, hangman: 10, computer: 1.1 };
/** The first tables are to be won about four times in five, and the last about one in three. */
const GOALS = [...TABLES.slice(0, 4).map((table) => [table, 0.7, 0.9] as const), [TABLES.at(-1)!, 0.28, 0.39] as const];

const wordFile = (name: string): string =>
  readFileSync(new URL(`../../src/games/hangman/words/${name}`, import.meta.url), 'utf8');
const bank = readBank(wordFile('bank.tsv'));
const dictionaries: string[][] = [];
const dictionaryFor = (length: number): string[] =>
  (dictionaries[length] ??= [
    ...new Set([...bank.map(({ word }) => word), ...unpackWords(wordFile('dictionary.txt'), length)]),
  ].filter((word) => word.length === length));

/** It takes one of the three likeliest letters, each as often as it is likely. It uses no clue or category. */
function playWord(record: GameRecord): readonly GameState[] {
  const draw = drawsFor(record.seed, 1);
  const choose = (state: HangmanState): string => {
    const dictionary = dictionaryFor(state.tiles.length);
    if (state.pending) return dodgingMove(state, dictionary);
    const likeliest = adviseHangman(viewOf(state), dictionary).letters.slice(0, 3);
    let drawn = (draw(1e6) / 1e6) * likeliest.reduce((sum, { chance }) => sum + chance, 0);
    return likeliest.find(({ chance }) => (drawn -= chance) < 0)!.letter;
  };
  return statesOf(hangmanRules, playOut(hangmanRules, record, choose));
}

/** The Duel has no `steady`, so there the player plays its best, which takes little learning. */
const PLAYERS: Record<Table['game'], Seat> = {
  'throw-six': { kind: 'computer', level: 'steady' },
  'twenty-three': { kind: 'computer', level: 'perfect' },
  hangman: { kind: 'person' },
};

export async function run(): Promise<void> {
  console.log(`${GAMES} tries at each table, with the dice won at those before it. A draw is no win.`);
  for (const [at, table] of TABLES.entries()) {
    if (!table.id.match(process.env.ONLY ?? '')) continue;
    const sitting = {
      seat: PLAYERS[table.game],
      bag: TABLES.slice(0, at)
        .map(prizeAt)
        .filter((die) => !!die),
      played: {},
    };
    const wins: number[] = [];
    let seconds = 0;
    for (let game = 0; game < GAMES; game++) {
      const record = await dealTable(table, `${table.id} ${game}`, sitting, async () => bank);
      const states = table.game === 'hangman' ? playWord(record) : await playDice(record);
      wins.push(Number(states.at(-1)!.outcomes[0] === 'won'));
      for (const { turn } of states.slice(0, -1)) seconds += turn === 0 ? SECONDS[table.game] : SECONDS.computer;
    }
    const { mean, margin } = meanOf(wins);
    const isMissed = GOALS.some(([each, least, most]) => each === table && (mean < least || mean > most));
    if (isMissed) process.exitCode = 1;
    const minutes = (seconds / GAMES / 60).toFixed(1);
    console.log(
      `${String(at + 1).padStart(2)} ${table.id.padEnd(16)} ${percent(mean)} ± ${percent(margin)}, ${minutes} min`,
      isMissed ? 'MISSED' : '',
    );
  }
}
