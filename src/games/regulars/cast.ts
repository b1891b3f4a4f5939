/** What the regulars' cards say, and what they say themselves. */
import type { Level } from '../../core/record.js';
import * as m from '../../text/areas/regulars.js';
import { worded } from '../../text/messages.js';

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
  timid: worded({
    title: m.timidTitle,
    trait: m.timidTrait,
    line: m.timidStyle,
    duelLine: m.timidDuelStyle,
    remarks: worded({
      bust: m.timidOnOwnBust,
      big: m.timidOnOwnBigThrow,
      admiring: m.timidOnYourBigThrow,
      close: m.timidOnCloseFinish,
    }),
  }),
  dreamy: worded({
    title: m.dreamyTitle,
    trait: m.dreamyTrait,
    line: m.dreamyStyle,
    remarks: worded({
      bust: m.dreamyOnOwnBust,
      big: m.dreamyOnOwnBigThrow,
      admiring: m.dreamyOnYourBigThrow,
      close: m.dreamyOnCloseFinish,
    }),
  }),
  reckless: worded({
    title: m.recklessTitle,
    trait: m.recklessTrait,
    line: m.recklessStyle,
    duelLine: m.recklessDuelStyle,
    remarks: worded({
      bust: m.recklessOnOwnBust,
      big: m.recklessOnOwnBigThrow,
      admiring: m.recklessOnYourBigThrow,
      close: m.recklessOnCloseFinish,
    }),
  }),
  chaser: worded({
    title: m.chaserTitle,
    trait: m.chaserTrait,
    line: m.chaserStyle,
    remarks: worded({
      bust: m.chaserOnOwnBust,
      big: m.chaserOnOwnBigThrow,
      admiring: m.chaserOnYourBigThrow,
      close: m.chaserOnCloseFinish,
    }),
  }),
  stubborn: worded({
    title: m.stubbornTitle,
    trait: m.stubbornTrait,
    line: m.stubbornStyle,
    remarks: worded({
      bust: m.stubbornOnOwnBust,
      big: m.stubbornOnOwnBigThrow,
      admiring: m.stubbornOnYourBigThrow,
      close: m.stubbornOnCloseFinish,
    }),
  }),
  easy: worded({
    title: m.easyTitle,
    trait: m.easyTrait,
    line: m.easyStyle,
    duelLine: m.easyDuelStyle,
    remarks: worded({
      bust: m.easyOnOwnBust,
      big: m.easyOnOwnBigThrow,
      admiring: m.easyOnYourBigThrow,
      close: m.easyOnCloseFinish,
    }),
  }),
  steady: worded({
    title: m.steadyTitle,
    trait: m.steadyTrait,
    line: m.steadyStyle,
    remarks: worded({
      bust: m.steadyOnOwnBust,
      big: m.steadyOnOwnBigThrow,
      admiring: m.steadyOnYourBigThrow,
      close: m.steadyOnCloseFinish,
    }),
  }),
  perfect: worded({
    title: m.perfectTitle,
    trait: m.perfectTrait,
    line: m.perfectStyle,
    duelLine: m.perfectDuelStyle,
    remarks: worded({
      bust: m.perfectOnOwnBust,
      big: m.perfectOnOwnBigThrow,
      admiring: m.perfectOnYourBigThrow,
      close: m.perfectOnCloseFinish,
    }),
  }),
};

/** Games in 100 that each wins against `perfect`, a draw counting half. `npm run bench -- strength` measures and checks them. */
export const STRENGTHS: Record<'throwSix' | 'duel', Partial<Record<Level, number>>> = {
  throwSix: { dreamy: 2, reckless: 7, timid: 23, stubborn: 24, chaser: 37, easy: 37, steady: 49 },
  duel: { timid: 17, reckless: 24, easy: 36 },
};
