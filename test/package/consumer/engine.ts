// Checked with no DOM types, and run in Node.
import { adviseThrowSix, adviseTwentyThree, readWordList, replay, scoreKeep } from 'parlour-games/engine';

const position = { rules: 'classic', target: 2000, score: 1900, opponentScore: 0, inHand: 0, dice: [1, 2] } as const;

export const answers = {
  keep: scoreKeep([1, 1, 1]),
  throwSix: (await adviseThrowSix(position))[0],
  twentyThree: adviseTwentyThree(22)[0]?.dice,
  words: (await readWordList('word,clue\notter,Swims')).entries,
  outcomes: replay({
    game: 'hangman',
    version: 1,
    seed: 'any',
    options: { word: 'cat' },
    seats: [{ kind: 'person' }],
    moves: ['C', 'A', 'T'],
  }).outcomes,
};
