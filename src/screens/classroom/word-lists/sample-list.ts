import type { NamedList } from '../../../games/hangman/lists/link.js';

export const SAMPLE_LIST: NamedList = {
  name: 'Sample: by the river',
  entries: [
    { word: 'otter', clue: 'Furry swimmer that eats fish' },
    { word: 'bridge', clue: 'Takes you over the water' },
    { word: 'heron', clue: 'Tall grey bird that stands very still' },
    { word: 'pebble', clue: 'Small, smooth stone' },
    { word: 'rowing boat', clue: 'It moves when you pull the oars' },
  ],
};
