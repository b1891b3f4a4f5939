/** Makes a table's game. It needs no DOM, so the benchmark plays the very same games. */
import type { GameRecord, Seat } from '../../../core/record.js';
import { newRecord } from '../../../core/rules.js';
import { chooseWord, type BankEntry } from '../../../games/hangman/logic/bank.js';
import { hangmanRules, isEnglish, type HangmanOptions } from '../../../games/hangman/logic/rules.js';
import { PRESETS, recorded } from '../../../games/throw-six/logic/house-rules.js';
import { ORDINARY_SET, type DiceSet, type Die, type Sets } from '../../../games/throw-six/logic/loaded.js';
import { throwSixRules, type ThrowSixOptions } from '../../../games/throw-six/logic/rules.js';
import { twentyThreeRules, type TwentyThreeOptions } from '../../../games/twenty-three/logic/rules.js';
import type { Table, WordTable } from './tables.js';

/** What a player brings to a table. */
export interface Sitting {
  seat: Seat;
  /** The dice that they have won. */
  bag: readonly Die[];
  /** How often they have met each word. */
  played: Record<string, number>;
}

const filled = (dice: readonly Die[]): DiceSet => [...dice, ...ORDINARY_SET.slice(dice.length)];

/** The player's and the opponent's, at a table with loaded dice. */
export function setsAt(table: Table, bag: readonly Die[]): Sets | undefined {
  return table.game === 'throw-six' && table.theirs ? [filled(bag), filled(table.theirs)] : undefined;
}

export function wordsFor(
  { difficulty, categories, letters = [1, Infinity] }: WordTable,
  bank: readonly BankEntry[],
): BankEntry[] {
  return bank.filter(
    (entry) =>
      entry.difficulty === (difficulty ?? entry.difficulty) &&
      (categories?.includes(entry.category) ?? true) &&
      entry.word.length >= letters[0] &&
      entry.word.length <= letters[1],
  );
}

/** Beyond English, a hard word stands in for one that changes, and any word for a kind that the bank lacks. */
function otherWordsFor(table: WordTable, bank: readonly BankEntry[]): readonly BankEntry[] {
  const words = table.opponent ? bank.filter(({ difficulty }) => difficulty === 'hard') : wordsFor(table, bank);
  return words.length > 0 ? words : bank;
}

export async function dealTable(
  table: Table,
  seed: string,
  { seat, bag, played }: Sitting,
  loadBank: () => Promise<readonly BankEntry[]>,
): Promise<GameRecord> {
  const seats: Seat[] = table.opponent ? [seat, { kind: 'computer', level: table.opponent }] : [seat];
  if (table.game === 'twenty-three')
    return newRecord<TwentyThreeOptions>(twentyThreeRules, seed, { first: table.first ?? 0 }, seats);
  if (table.game === 'hangman') {
    const bank = await loadBank();
    if (!isEnglish(bank[0]!))
      return newRecord<HangmanOptions>(
        hangmanRules,
        seed,
        { ...chooseWord(otherWordsFor(table, bank), { seed, played }) },
        [seat],
      );
    const entry = chooseWord(wordsFor(table, bank), { seed, played });
    // A word that changes has no clue or category.
    return newRecord<HangmanOptions>(hangmanRules, seed, table.opponent ? { word: entry.word } : { ...entry }, seats);
  }
  const loaded = setsAt(table, bag);
  const options = { rules: recorded(PRESETS[table.rules]), target: table.target, first: 0, ...(loaded && { loaded }) };
  return newRecord<ThrowSixOptions>(throwSixRules, seed, options, seats);
}
