import { html, type ReactiveController, type ReactiveControllerHost } from 'lit';
import * as m from '../../../text/areas/hangman.js';
import type { HangmanState } from '../logic/rules.js';

/** Apple's joke and robot voices. Safari gives their family, and other browsers only their names. */
const NOVELTY =
  /eloquence|synthesis\.voice\.(?!Alex)|^(?:Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grand[mp]a|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** The language and region of a tag, which on Android may be written `en_US` or `eng-USA`. */
function partsOf(tag: string): string[] {
  const [language = '', region = ''] = tag.split(/[-_]/);
  const usual = /^[a-z]{2,3}$/i.test(language) ? new Intl.Locale(language).language : language;
  return [usual === 'nb' ? 'no' : usual, region.slice(0, 2).toUpperCase()];
}

/** A voice on the device itself: the others need a network, and send the word away. */
export function voiceFor(language = 'en'): SpeechSynthesisVoice | undefined {
  const home = partsOf(navigator.language).join();
  const merit = (voice: SpeechSynthesisVoice): number =>
    (NOVELTY.test(voice.voiceURI) ? 0 : 4) + (voice.default ? 2 : 0) + (partsOf(voice.lang).join() === home ? 1 : 0);
  return (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter(({ lang, localService }) => localService && partsOf(lang)[0] === language)
    .sort((a, b) => merit(b) - merit(a))[0];
}

const isBusy = (): boolean => speechSynthesis.speaking || speechSynthesis.pending;

/** iOS is silent until a page has spoken inside a tap. So the tap that leads to a word says nothing, aloud. */
export function allowSpeech(): void {
  if (globalThis.speechSynthesis && !isBusy()) speechSynthesis.speak(new SpeechSynthesisUtterance(''));
}

/** Draws its host again when the voices change, since a browser may list them late. */
export class Voices implements ReactiveController {
  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  #redraw = (): void => this.host.requestUpdate();

  hostConnected(): void {
    globalThis.speechSynthesis?.addEventListener('voiceschanged', this.#redraw);
  }

  hostDisconnected(): void {
    globalThis.speechSynthesis?.removeEventListener('voiceschanged', this.#redraw);
  }
}

/** Says each word as it is dealt, and again on request. If the browser would not, the next tap does. */
export class Speech {
  #said?: HangmanState;
  #shown?: HangmanState;
  #hasSpoken = false;

  constructor(host: ReactiveControllerHost & HTMLElement & { speak: boolean }) {
    new Voices(host);
    host.addEventListener('click', () => {
      if (!host.speak || !this.#shown || this.#hasSpoken || isBusy()) return;
      if (this.#shown.over) allowSpeech();
      else this.#say(this.#shown);
    });
  }

  #say({ word, language }: HangmanState): void {
    const voice = voiceFor(language);
    if (!voice) return;
    const onstart = (): void => void (this.#hasSpoken = true);
    speechSynthesis.cancel();
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: 0.85, onstart }),
    );
  }

  /** `start` is the game's first state. */
  render(state: HangmanState, start: HangmanState): unknown {
    this.#shown = voiceFor(state.language) && state;
    if (!this.#shown) return html`<small>${m.noVoice()}</small>`;
    if (start !== this.#said && !state.over) this.#say(state);
    this.#said = start;
    return html`<button class="button" @click=${() => this.#say(state)}>${m.hearButton()}</button>`;
  }
}
