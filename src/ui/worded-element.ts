import { LitElement } from 'lit';
import { inLanguage, language, languageAt, speak, type Language } from '../text/language.js';

const EVENTS = ['click', 'keydown', 'input', 'change', 'paste', 'drop'];

/** An element that draws, and answers the player, in the language of the nearest `lang`. */
export abstract class WordedElement extends LitElement {
  constructor() {
    super();
    for (const type of EVENTS) this.addEventListener(type, () => speak(this.spoken), true);
  }

  /** @internal */
  get spoken(): Language {
    // One that has just been taken out may still have a drawing to finish.
    return this.isConnected || this.lang ? languageAt(this) : language();
  }

  protected override performUpdate(): void {
    inLanguage(this.spoken, () => super.performUpdate());
  }
}
