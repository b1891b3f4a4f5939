/** The ladder, as data. A table's id is in the seed of each of its games, so ids never change. */
import type { Level } from '../../../core/record.js';
import type { Difficulty } from '../../../games/hangman/logic/rules.js';
import type { Preset } from '../../../games/throw-six/logic/house-rules.js';
import type { Die } from '../../../games/throw-six/logic/loaded.js';
import * as m from '../../../text/areas/ladder.js';
import { worded, type Message } from '../../../text/messages.js';

interface Common {
  id: string;
  name: string;
  /** What is new here, or worth knowing. */
  tip: string;
}

export interface DiceTable extends Common {
  game: 'throw-six';
  opponent: Level;
  rules: Preset;
  target: number;
  /** The opponent's loaded dice. Where there are some, the player brings their bag. */
  theirs?: Die[];
  prize?: Die;
}

export interface DuelTable extends Common {
  game: 'twenty-three';
  opponent: Level;
  /** The seat that starts. Default: the player's. */
  first?: number;
}

export interface WordTable extends Common {
  game: 'hangman';
  /** The word-setter who keeps changing the word. */
  opponent?: 'perfect';
  difficulty?: Difficulty;
  categories?: string[];
  letters?: [least: number, most: number];
}

export type Table = DiceTable | DuelTable | WordTable;

const ODD: Die = [4, 1, 4, 1, 4, 1];
const LUCKY: Die = [6, 1, 2, 3, 4, 6];
const WEIGHTED: Die = [10, 1, 1, 1, 1, 1];

const dice = (
  id: string,
  name: Message,
  opponent: Level,
  rules: Preset,
  target: number,
  tip: Message,
  loaded?: Pick<DiceTable, 'theirs' | 'prize'>,
): DiceTable => worded({ id, name, tip, game: 'throw-six', opponent, rules, target, ...loaded });
const duel = (id: string, name: Message, opponent: Level, tip: Message, first?: number): DuelTable =>
  worded({ id, name, tip, game: 'twenty-three', opponent, first });
const word = (id: string, name: Message, kind: Omit<WordTable, keyof Common | 'game'>, tip: Message): WordTable =>
  worded({ id, name, tip, game: 'hangman', ...kind });

export interface Room {
  id: 'porch' | 'kitchen' | 'parlour' | 'library' | 'attic';
  name: string;
  tables: readonly Table[];
}

/** From the ground up. */
export const ROOMS: Room[] = [
  worded({
    id: 'porch',
    name: m.porchRoom,
    tables: [
      dice('ones-and-fives', m.onesAndFivesTable, 'dreamy', 'classic', 2000, m.onesAndFivesTip),
      word('animals', m.animalsTable, { categories: ['animals'], letters: [4, 8] }, m.animalsTip),
      dice('three-alike', m.threeAlikeTable, 'reckless', 'classic', 2500, m.threeAlikeTip),
      dice('few-dice', m.fewDiceTable, 'timid', 'classic', 3000, m.fewDiceTip),
    ],
  }),
  worded({
    id: 'kitchen',
    name: m.kitchenRoom,
    tables: [
      duel('first-duel', m.firstDuelTable, 'timid', m.firstDuelTip),
      word('larder', m.larderTable, { categories: ['food', 'kitchen'], letters: [4, 7] }, m.larderTip),
      dice('hot-dice', m.hotDiceTable, 'stubborn', 'tavern', 3000, m.hotDiceTip),
      duel('second-duel', m.secondDuelTable, 'reckless', m.secondDuelTip),
    ],
  }),
  worded({
    id: 'parlour',
    name: m.parlourRoom,
    tables: [
      dice('the-chase', m.theChaseTable, 'chaser', 'tavern', 3000, m.theChaseTip),
      word('five-letters', m.fiveLettersTable, { letters: [5, 5] }, m.fiveLettersTip),
      dice('farkle', m.farkleTable, 'easy', 'farkle', 3000, m.farkleTip),
      dice('odd-die', m.oddDieTable, 'stubborn', 'classic', 3000, m.oddDieTip, { theirs: [ODD, ODD], prize: ODD }),
    ],
  }),
  worded({
    id: 'library',
    name: m.libraryRoom,
    tables: [
      duel('third-duel', m.thirdDuelTable, 'easy', m.thirdDuelTip),
      dice('lucky-die', m.luckyDieTable, 'easy', 'tavern', 3500, m.luckyDieTip, {
        theirs: [LUCKY, LUCKY],
        prize: LUCKY,
      }),
      word('tricky-words', m.trickyWordsTable, { opponent: 'perfect', letters: [9, 9] }, m.trickyWordsTip),
      dice('slow-and-steady', m.slowAndSteadyTable, 'steady', 'farkle', 3000, m.slowAndSteadyTip),
    ],
  }),
  worded({
    id: 'attic',
    name: m.atticRoom,
    tables: [
      dice('weighted-die', m.weightedDieTable, 'steady', 'tavern', 4000, m.weightedDieTip, {
        theirs: [WEIGHTED],
        prize: WEIGHTED,
      }),
      word('short-words', m.shortWordsTable, { difficulty: 'hard', letters: [4, 5] }, m.shortWordsTip),
      duel('last-duel', m.lastDuelTable, 'perfect', m.lastDuelTip, 1),
      dice('the-top', m.theTopTable, 'perfect', 'tavern', 4500, m.theTopTip, {
        theirs: [WEIGHTED, WEIGHTED, LUCKY, LUCKY],
      }),
    ],
  }),
];

export const TABLES: Table[] = ROOMS.flatMap(({ tables }) => tables);

export const tableWithId = (id?: string): Table | undefined => TABLES.find((table) => table.id === id);

export const prizeAt = (table: Table): Die | undefined => (table.game === 'throw-six' ? table.prize : undefined);

/** The accuracy that earns the second star, and the third. Hangman's coach knows a whole dictionary, so less is asked. */
export const starMarks = ({ game }: Table): [number, number] => (game === 'hangman' ? [60, 80] : [80, 95]);
