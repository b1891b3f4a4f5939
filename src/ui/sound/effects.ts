import { chime, knock } from './synth.js';

function tune(notes: number[], gap: number, length: number): (audio: AudioContext, at: number) => void {
  return (audio, at) => notes.forEach((note, place) => chime(audio, note, at + place * gap, length));
}

export const EFFECTS = {
  dice(audio: AudioContext, at: number): void {
    for (const delay of [0, 0.05, 0.1, 0.18, 0.24, 0.32, 0.42]) {
      knock(audio, 1300 + Math.random() * 1700, at + delay + Math.random() * 0.03, 0.9 - delay);
    }
  },
  keep: (audio: AudioContext, at: number): void => knock(audio, 900, at),
  bank: tune([76, 83, 88], 0.07, 0.4),
  largeBank: tune([72, 74, 76, 77, 79, 81, 83, 84, 88], 0.08, 0.3),
  pattern: tune([72, 74, 76, 79, 81, 84], 0.045, 0.25),
  alike: tune([79, 79, 79, 84], 0.07, 0.25),
  allSix: tune([76, 79, 84, 79, 88], 0.05, 0.25),
  exact: tune([79, 84, 88, 91], 0.05, 0.3),
  bust: tune([55, 51, 46], 0.13, 0.4),
  heavyBust: tune([55, 50, 46, 41, 34], 0.06, 0.25),
  letter: tune([79, 84], 0.06, 0.25),
  miss: tune([52, 50], 0.09, 0.25),
  /** A heartbeat, under the miss. */
  lastMiss: tune([52, 50, 40, 38, 40, 38], 0.13, 0.2),
  win: tune([72, 76, 79, 84, 79, 84, 88], 0.11, 0.7),
  loss: tune([67, 63, 60, 55], 0.22, 0.7),
};

export type Effect = keyof typeof EFFECTS;

/** Milliseconds on and off by turns, ending on. */
export const VIBRATIONS: Partial<Record<Effect, number[]>> = {
  dice: [12, 50, 10, 70, 8],
  keep: [8],
  bank: [20],
  largeBank: [12, 70, 12, 70, 12, 70, 12, 70, 12, 70, 12, 70, 90],
  pattern: [12, 33, 12, 33, 12, 33, 12, 33, 12, 33, 60],
  alike: [30, 40, 30, 40, 30, 40, 90],
  allSix: [20, 30, 20, 30, 110],
  exact: [40, 40, 140],
  bust: [70, 40, 110],
  heavyBust: [110, 40, 260],
  miss: [45],
  lastMiss: [45, 200, 60, 70, 40, 90, 60, 70, 40],
  win: [30, 50, 30, 50, 120],
  loss: [160],
};
