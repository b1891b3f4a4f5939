import { chime, knock } from './synth.js';

function tune(notes: number[], gap: number, length: number): (audio: AudioContext, at: number) => void {
  return (audio, at) => notes.forEach((note, place) => chime(audio, note, at + place * gap, length));
}

export const EFFECTS = {
  dice(audio: AudioContext, at: number): void {
    for (const delay of [0, 0.05, 0.12, 0.2, 0.26, 0.36, 0.45]) {
      knock(audio, 1300 + Math.random() * 1700, at + delay + Math.random() * 0.03, 0.9 - delay);
    }
  },
  keep: (audio: AudioContext, at: number): void => knock(audio, 900, at),
  bank: tune([76, 83, 88], 0.07, 0.4),
  straight: tune([72, 74, 76, 79, 81, 84], 0.055, 0.3),
  bust: tune([55, 51, 46], 0.13, 0.4),
  letter: tune([79, 84], 0.06, 0.25),
  miss: tune([52, 50], 0.09, 0.25),
  win: tune([72, 76, 79, 84, 79, 84, 88], 0.11, 0.7),
  loss: tune([67, 63, 60, 55], 0.22, 0.7),
};

export type Effect = keyof typeof EFFECTS;

export const VIBRATIONS: Partial<Record<Effect, number[]>> = {
  dice: [12, 50, 10, 70, 8],
  keep: [8],
  bank: [20],
  bust: [70, 40, 110],
  miss: [45],
  win: [30, 50, 30, 50, 120],
  loss: [160],
};
