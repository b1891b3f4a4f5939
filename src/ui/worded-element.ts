import { LitElement } from 'lit';
import { inLanguage, languageAt, speak, type Language } from '../text/language.js';

const EVENTS = ['click', 'keydown', 'input', 'change', 'paste', 'drop'];

/** An element that draws, and answers the player, in the language of the nearest `lang`. */
export abstract class WordedElement extends LitElement {
  constructor() {
    super();
    for (const type of EVENTS) this.addEventListener(type, () => speak(this.spoken), true);
  }

  /** @internal */
  get spoken(): Language {
    return languageAt(this);
  }

  protected override performUpdate(): void {
    inLanguage(this.spoken, () => super.performUpdate());
  }
}
