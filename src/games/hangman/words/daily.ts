import type { GameRecord, Seat } from '../../../core/record.js';
import { newRecord } from '../../../core/rules.js';
import { hangmanRules, type HangmanOptions } from '../logic/rules.js';
import { bankFor, ENGLISH, loadOtherBank } from './banks.js';
import text from './daily.txt?raw';
import { loadBank } from './load.js';

/** Three years of words, taken in turn. The list is frozen, so that editing the bank changes no date's word. */
export const DAILY_WORDS = text.trim().split(/\s+/);

/** The same for everyone who plays in `language`. */
export async function dailyRecord(day: number, seed: string, player: Seat, language = ENGLISH): Promise<GameRecord> {
  const tag = bankFor(language);
  const { entries, daily } =
    tag === ENGLISH ? { entries: await loadBank(), daily: DAILY_WORDS } : await loadOtherBank(tag);
  const word = daily[day % daily.length]!;
  const entry = entries.find((candidate) => candidate.word === word);
  return newRecord<HangmanOptions>(hangmanRules, seed, { word, ...entry }, [player]);
}
