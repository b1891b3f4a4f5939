import type { GameRecord, Seat } from '../../../core/record.js';
import { newRecord } from '../../../core/rules.js';
import { hangmanRules, type HangmanOptions } from '../logic/rules.js';
import text from './daily.txt?raw';
import { loadBank } from './load.js';

/** Three years of words, taken in turn. The list is frozen, so that editing the bank changes no date's word. */
export const DAILY_WORDS = text.trim().split(/\s+/);

export async function dailyRecord(day: number, seed: string, player: Seat): Promise<GameRecord> {
  const word = DAILY_WORDS[day % DAILY_WORDS.length]!;
  const entry = (await loadBank()).find((candidate) => candidate.word === word);
  return newRecord<HangmanOptions>(hangmanRules, seed, { word, ...entry }, [player]);
}
