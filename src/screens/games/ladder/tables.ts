/** The ladder, as data. A table's id is in the seed of each of its games, so ids never change. */
import type { Level } from '../../../core/record.js';
import type { Difficulty } from '../../../games/hangman/logic/rules.js';
import type { Preset } from '../../../games/throw-six/logic/house-rules.js';
import type { Die } from '../../../games/throw-six/logic/loaded.js';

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

const dice = (id: string, name: string, opponent: Level, rules: Preset, target: number, tip: string): DiceTable => ({
  id,
  name,
  tip,
  game: 'throw-six',
  opponent,
  rules,
  target,
});
const duel = (id: string, name: string, opponent: Level, tip: string): DuelTable => ({
  id,
  name,
  tip,
  game: 'twenty-three',
  opponent,
});
const word = (id: string, name: string, kind: Omit<WordTable, keyof Common | 'game'>, tip: string): WordTable => ({
  id,
  name,
  tip,
  game: 'hangman',
  ...kind,
});

export interface Room {
  id: 'porch' | 'kitchen' | 'parlour' | 'library' | 'attic';
  name: string;
  tables: Table[];
}

/** From the ground up. */
export const ROOMS: Room[] = [
  {
    id: 'porch',
    name: 'The porch',
    tables: [
      dice(
        'ones-and-fives',
        'Ones and fives',
        'dreamy',
        'classic',
        2000,
        'A 1 scores 100 and a 5 scores 50. Tap them to keep them, then throw the rest or stand.',
      ),
      word(
        'animals',
        'Who goes there?',
        { categories: ['animals'], letters: [4, 8] },
        'Find the word before your sixth miss. Vowels are a good start.',
      ),
      dice(
        'three-alike',
        'Three alike',
        'reckless',
        'classic',
        2500,
        'Three alike score 100 times their face. A throw with no score loses the turn, so stand in time.',
      ),
      dice(
        'few-dice',
        'Keep few, throw many',
        'timid',
        'classic',
        3000,
        'You need not keep all that scores. Keep one die, and you have five to throw.',
      ),
    ],
  },
  {
    id: 'kitchen',
    name: 'The kitchen',
    tables: [
      duel('first-duel', 'The Duel', 'timid', 'You each have three throws. The higher total wins, but over 23 loses.'),
      word(
        'larder',
        'In the larder',
        { categories: ['food', 'kitchen'], letters: [4, 7] },
        'The category is a help. Think what could fit before you guess.',
      ),
      dice(
        'hot-dice',
        'Hot dice',
        'stubborn',
        'tavern',
        3000,
        'When all six dice have scored, you may throw all six again.',
      ),
      duel('second-duel', 'A cool head', 'reckless', 'Three dice add 10 or 11 on average. Let Dash take the risks.'),
    ],
  },
  {
    id: 'parlour',
    name: 'The parlour',
    tables: [
      dice(
        'the-chase',
        'The chase',
        'chaser',
        'tavern',
        3000,
        'A lead makes Rufus take risks. With two dice left, stand.',
      ),
      word('five-letters', 'Five letters', { letters: [5, 5] }, 'Shorter words give you fewer letters to hit.'),
      dice(
        'farkle',
        'Farkle',
        'easy',
        'farkle',
        3000,
        'It takes 500 to get on the board, three pairs score 1,500, and there is a last round.',
      ),
      {
        ...dice(
          'odd-die',
          'A loaded die',
          'stubborn',
          'classic',
          3000,
          'Brock has dice that favour 1, 3 and 5. In the game, hold a die to see its odds.',
        ),
        theirs: [ODD, ODD],
        prize: ODD,
      },
    ],
  },
  {
    id: 'library',
    name: 'The library',
    tables: [
      duel('third-duel', 'Near the line', 'easy', 'Once Bess has stood, you know just what to beat.'),
      {
        ...dice(
          'lucky-die',
          'Beginner’s luck',
          'easy',
          'tavern',
          3500,
          'You bring your loaded die too. Throw it again when you can, and keep an ordinary one.',
        ),
        theirs: [LUCKY, LUCKY],
        prize: LUCKY,
      },
      word(
        'tricky-words',
        'The tricky word-setter',
        { opponent: 'perfect', letters: [9, 9] },
        'Sage keeps changing the word to avoid your guesses, but never contradicts what is shown.',
      ),
      dice(
        'slow-and-steady',
        'Slow and steady',
        'steady',
        'farkle',
        3000,
        'Moss never looks at the scores. You can: be bold when behind, and careful when ahead.',
      ),
    ],
  },
  {
    id: 'attic',
    name: 'The attic',
    tables: [
      {
        ...dice(
          'weighted-die',
          'A heavy die',
          'steady',
          'tavern',
          4000,
          'Moss’s loaded die lands on 1 in two throws out of three.',
        ),
        theirs: [WEIGHTED],
        prize: WEIGHTED,
      },
      word(
        'short-words',
        'Short and sharp',
        { difficulty: 'hard', letters: [4, 5] },
        'Many short words look alike. Choose letters that tell them apart.',
      ),
      {
        ...duel(
          'last-duel',
          'The perfect Duel',
          'perfect',
          'Sage makes no mistakes, but goes first, and it is better to go second.',
        ),
        first: 1,
      },
      {
        ...dice(
          'the-top',
          'The top of the house',
          'perfect',
          'tavern',
          4500,
          'Sage plays perfectly, with the best dice in the house. Bring all that you have won.',
        ),
        theirs: [WEIGHTED, WEIGHTED, LUCKY, LUCKY],
      },
    ],
  },
];

export const TABLES: Table[] = ROOMS.flatMap(({ tables }) => tables);

export const tableWithId = (id?: string): Table | undefined => TABLES.find((table) => table.id === id);

export const prizeAt = (table: Table): Die | undefined => (table.game === 'throw-six' ? table.prize : undefined);

/** The accuracy that earns the second star, and the third. Hangman's coach knows a whole dictionary, so less is asked. */
export const starMarks = ({ game }: Table): [number, number] => (game === 'hangman' ? [60, 80] : [80, 95]);
