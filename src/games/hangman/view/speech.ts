import { html, type ReactiveController, type ReactiveControllerHost } from 'lit';
import type { HangmanState } from '../logic/rules.js';

/** A voice on the device itself: the others need a network, and send the word away. */
export function voiceFor(language = 'en'): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const fitting = voices.filter(
    ({ lang, localService }) => localService && lang.replace(/^nb/, 'no').split(/[-_]/)[0] === language,
  );
  return fitting.find(({ lang }) => lang === navigator.language) ?? fitting[0];
}

function say({ word, language }: HangmanState): void {
  const voice = voiceFor(language);
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: 0.85 }));
}

/** Says each word as it is dealt, and again on request. */
export class Speech implements ReactiveController {
  #said?: HangmanState;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** A browser may list its voices late. */
  #redraw = (): void => this.host.requestUpdate();

  hostConnected(): void {
    globalThis.speechSynthesis?.addEventListener('voiceschanged', this.#redraw);
  }

  hostDisconnected(): void {
    globalThis.speechSynthesis?.removeEventListener('voiceschanged', this.#redraw);
  }

  /** `start` is the game's first state. */
  render(state: HangmanState, start: HangmanState): unknown {
    if (!voiceFor(state.language)) return undefined;
    if (start !== this.#said && !state.over) say(state);
    this.#said = start;
    return html`<button class="button" @click=${() => say(state)}>Hear it</button>`;
  }
}
