/**
 * The dice of the two Kingdom Come games, as their players have published them. Patches have changed some.
 * Balatro's die is left out, since the sources disagree on it. Bags hold these ids and names, so they never change.
 */
import type { Die } from '../logic/loaded.js';

export interface Published {
  id: string;
  game: string;
  sources: string[];
  dice: Record<string, Die>;
}

export const PUBLISHED: readonly Published[] = [
  {
    id: 'kcd2',
    game: 'Kingdom Come: Deliverance II',
    sources: ['INARA', 'Petasus69/kcd2-dice', 'yawkat/kcd2dicesim', 'bikeracer4487/kcd2_gear_picker'],
    dice: {
      'Ordinary die': [1, 1, 1, 1, 1, 1],
      'Aranka’s die': [6, 1, 6, 1, 6, 1],
      'Cautious cheater’s die': [5, 3, 2, 3, 5, 3],
      'Ci die': [1, 1, 1, 1, 1, 2],
      'Devil’s head die': [0, 1, 1, 1, 1, 1, 1],
      'Die of misfortune': [1, 5, 5, 5, 5, 1],
      'Even die': [1, 4, 1, 4, 1, 4],
      'Favourable die': [6, 0, 1, 1, 6, 4],
      'Fer die': [1, 1, 1, 1, 1, 2],
      'Greasy die': [3, 2, 3, 2, 3, 4],
      'Grimy die': [1, 5, 1, 1, 7, 1],
      'Grozav’s lucky die': [1, 10, 1, 1, 1, 1],
      'Heavenly Kingdom die': [7, 2, 2, 2, 2, 4],
      'Holy Trinity die': [4, 5, 7, 1, 1, 1],
      'Hugo’s die': [1, 1, 1, 1, 1, 1],
      'King’s die': [4, 6, 7, 8, 4, 3],
      'Lousy gambler’s die': [2, 3, 2, 3, 7, 3],
      'Lu die': [1, 1, 1, 1, 1, 2],
      'Lucky die': [6, 1, 2, 3, 4, 6],
      'Mathematician’s die': [4, 5, 6, 7, 1, 1],
      'Molar die': [1, 1, 1, 1, 1, 1],
      'Monk’s die': [8, 8, 1, 1, 1, 1],
      'Mother-of-pearl die': [3, 1, 1, 1, 3, 3],
      'Odd die': [4, 1, 4, 1, 4, 1],
      'Painted die': [3, 1, 1, 1, 6, 3],
      'Painter’s die B': [1, 3, 2, 2, 2, 1],
      'Painter’s die G': [1, 3, 2, 2, 2, 1],
      'Painter’s die R': [1, 3, 2, 2, 2, 1],
      'Pie die': [6, 1, 3, 3, 0, 0],
      'Premolar die': [1, 1, 1, 1, 1, 1],
      'Sad Greaser’s die': [6, 6, 1, 1, 6, 3],
      'Saint Antiochus’ die': [3, 1, 6, 1, 1, 3],
      'Shrinking die': [2, 1, 1, 1, 1, 3],
      'St. Stephen’s die': [1, 1, 1, 1, 1, 1],
      'Strip die': [4, 2, 2, 2, 3, 3],
      'Tengri’s die': [2, 1, 1, 1, 1, 1],
      'Trinity die': [2, 1, 4, 1, 2, 1],
      'Unbalanced die': [3, 4, 1, 1, 2, 1],
      'Unlucky die': [1, 3, 2, 2, 2, 1],
      'Wagoner’s die': [1, 5, 6, 2, 2, 2],
      'Weighted die': [10, 1, 1, 1, 1, 1],
      'Wisdom tooth die': [1, 1, 1, 1, 1, 1],
    },
  },
  {
    id: 'kcd1',
    game: 'Kingdom Come: Deliverance',
    sources: ['Kingdom Come: Deliverance Wiki (Fandom)', 'phlip9/kcddice'],
    dice: {
      'Alfonse’s devil die': [0, 1, 1, 1, 1, 1, 1],
      'Alfonse’s die': [5, 1, 1, 1, 2, 3],
      'Ambrose’s dice': [4, 3, 1, 1, 2, 3],
      'Another die': [2, 1, 1, 1, 6, 2],
      'Biased die': [3, 4, 1, 1, 2, 1],
      'Ci die': [3, 3, 3, 3, 3, 8],
      'Devil’s head': [0, 1, 1, 1, 1, 1, 1],
      'Die of misfortune': [1, 5, 5, 5, 5, 1],
      'Even number die': [1, 4, 1, 4, 1, 4],
      'Fer die': [3, 3, 3, 3, 3, 8],
      'Heavenly Kingdom die': [7, 2, 2, 2, 2, 4],
      'Henry’s beta die': [1, 4, 1, 1, 1, 1],
      'Holy Trinity die': [4, 5, 10, 1, 1, 1],
      'Lu die': [3, 3, 3, 3, 3, 8],
      'Lucky die': [6, 1, 2, 3, 4, 6],
      'Lucky playing die': [6, 0, 1, 1, 6, 4],
      'Matthias’ lucky dice': [6, 1, 2, 3, 4, 6],
      'Odd die': [4, 1, 4, 1, 4, 1],
      'Shrinking playing die': [2, 1, 1, 1, 1, 3],
      'Strip die': [4, 2, 2, 2, 3, 3],
      'The commonest die': [1, 1, 1, 1, 1, 1],
      'Unpopular die': [1, 3, 2, 2, 2, 1],
    },
  },
];
