/** What the regulars' cards say, and what they say themselves. */
import type { Level } from '../../core/record.js';

export interface Regular {
  /** With its animal. */
  title: string;
  /** How it plays, in a word. */
  trait: string;
  /** How it plays Throw Six, and the Duel if it plays that. */
  line: string;
  duelLine?: string;
  /** On its own bust, its own big throw, a person's big throw and a close finish. None is at the player's cost. */
  remarks: Record<'bust' | 'big' | 'admiring' | 'close', string>;
}

export const CAST: Record<Level, Regular> = {
  timid: {
    title: 'Pip the mouse',
    trait: 'timid',
    line: 'Stands too soon: at the very first chance.',
    duelLine: 'Stands too soon: on 15 or more, even when behind.',
    remarks: { bust: 'Eek!', big: 'All that? For me?', admiring: 'How brave you are!', close: 'I can’t look.' },
  },
  dreamy: {
    title: 'Dot the duck',
    trait: 'dreamy',
    line: 'Keeps whatever catches her eye, and stands on a whim.',
    remarks: {
      bust: 'Where did they go?',
      big: 'Ooh, pretty!',
      admiring: 'What a lovely throw.',
      close: 'Is it nearly over?',
    },
  },
  reckless: {
    title: 'Dash the hare',
    trait: 'reckless',
    line: 'Never knows when to stop, and throws on for 1,500.',
    duelLine: 'Never knows when to stop, and always throws three dice.',
    remarks: {
      bust: 'Worth a try!',
      big: 'That’s more like it!',
      admiring: 'Now we’re racing!',
      close: 'Neck and neck!',
    },
  },
  chaser: {
    title: 'Rufus the fox',
    trait: 'bold',
    line: 'Watches your score, and will not stand until he is ahead.',
    remarks: {
      bust: 'A chase too far.',
      big: 'Just as I planned.',
      admiring: 'Oh, nicely done.',
      close: 'A proper chase, this.',
    },
  },
  stubborn: {
    title: 'Brock the badger',
    trait: 'stubborn',
    line: 'Wants 500 from every turn, however few dice are left.',
    remarks: {
      bust: 'Hmph. I’d do it again.',
      big: 'That will do.',
      admiring: 'Can’t argue with that.',
      close: 'Time to dig in.',
    },
  },
  easy: {
    title: 'Bess the dog',
    trait: 'easy',
    line: 'Keeps all that scores, and throws on with three dice or more.',
    duelLine: 'Throws only what cannot go over, unless she is behind.',
    remarks: {
      bust: 'Oops. Dropped them.',
      big: 'Best day ever!',
      admiring: 'Oh, good throw!',
      close: 'This is exciting!',
    },
  },
  steady: {
    title: 'Moss the tortoise',
    trait: 'steady',
    line: 'Plays for the most points each turn, whatever the scores.',
    remarks: {
      bust: 'Ah, well. No hurry.',
      big: 'Slow and steady.',
      admiring: 'Very fine indeed.',
      close: 'One step at a time.',
    },
  },
  perfect: {
    title: 'Sage the owl',
    trait: 'perfect',
    line: 'Always plays for the best chance of winning.',
    duelLine: 'Always plays for the best chance of winning.',
    remarks: {
      bust: 'The odds were good.',
      big: 'A pleasant surprise.',
      admiring: 'A rare sight, that.',
      close: 'Finely balanced.',
    },
  },
};

/** Games in 100 that each wins against `perfect`, a draw counting half. `npm run bench -- strength` measures and checks them. */
export const STRENGTHS: Record<'throwSix' | 'duel', Partial<Record<Level, number>>> = {
  throwSix: { dreamy: 2, reckless: 7, timid: 23, stubborn: 24, chaser: 37, easy: 37, steady: 49 },
  duel: { timid: 17, reckless: 24, easy: 36 },
};
