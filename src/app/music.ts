import { mayMakeNoise } from '../ui/sound/feedback.js';
import { chime } from '../ui/sound/synth.js';

/** A slow waltz: one chord to a bar, as MIDI notes, under a tune that is never quite the same. */
const CHORDS = [
  [48, 64, 67, 71],
  [45, 64, 67, 72],
  [50, 65, 69, 72],
  [43, 62, 65, 71],
  [52, 62, 67, 71],
  [45, 60, 64, 69],
  [41, 60, 65, 69],
  [43, 62, 67, 74],
];
const BEAT = 0.8;
const VOLUME = 0.035;

let wanted = false;
let audio: AudioContext | undefined;
let timer = 0;

function playBar(context: AudioContext, bar: number): void {
  const [bass, ...notes] = CHORDS[bar % CHORDS.length]!;
  // Notes scheduled on a suspended context would all sound together when it woke.
  if (context.state === 'running') {
    chime(context, bass!, 0, 3 * BEAT, VOLUME * 1.5);
    for (const beat of [1, 2])
      for (const note of notes.slice(0, 2)) chime(context, note, beat * BEAT, BEAT, VOLUME / 2);
    for (const beat of [0, 1.5, 2]) {
      if (Math.random() < 0.7)
        chime(context, notes[Math.floor(Math.random() * notes.length)]! + 12, beat * BEAT, 2 * BEAT, VOLUME);
    }
  }
  timer = window.setTimeout(() => playBar(context, bar + 1), 3 * BEAT * 1000);
}

function startOrStop(): void {
  if (wanted && mayMakeNoise()) {
    if (audio) return void audio.resume().catch(() => undefined);
    const context = (audio = new AudioContext());
    context.resume().then(() => context === audio && playBar(context, 0), console.warn);
  } else {
    clearTimeout(timer);
    void audio?.close();
    audio = undefined;
  }
}

for (const event of ['visibilitychange', 'click', 'keydown']) document.addEventListener(event, startOrStop, true);

export function setMusic(on: boolean): void {
  wanted = on;
  startOrStop();
}
