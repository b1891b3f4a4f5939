/** The two voices from which every sound is made. Times are in seconds from now. */

function envelope(audio: AudioContext, at: number, attack: number, length: number, volume: number): GainNode {
  const start = audio.currentTime + at;
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(volume, start + attack);
  node.gain.exponentialRampToValueAtTime(0.0001, start + length);
  node.connect(audio.destination);
  return node;
}

/** A soft bell. `note` is a MIDI number: 69 is the A at 440 Hz. */
export function chime(audio: AudioContext, note: number, at: number, length: number, volume = 0.16): void {
  const voice = new OscillatorNode(audio, { type: 'triangle', frequency: 440 * 2 ** ((note - 69) / 12) });
  voice.connect(envelope(audio, at, 0.012, length, volume));
  voice.start(audio.currentTime + at);
  voice.stop(audio.currentTime + at + length);
}

let hiss: AudioBuffer | undefined;

function makeHiss({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate * 0.06, sampleRate });
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

/** A die striking wood: a burst of filtered noise. */
export function knock(audio: AudioContext, frequency: number, at: number, volume = 0.7): void {
  const noise = new AudioBufferSourceNode(audio, { buffer: (hiss ??= makeHiss(audio)) });
  noise
    .connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency, Q: 4 }))
    .connect(envelope(audio, at, 0.002, 0.06, volume));
  noise.start(audio.currentTime + at);
}
