import { type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { EventQueue } from './events.js';
import { OptionChecker } from './option-checker.js';
import { COLOURS, FLAG, oneOf, type OptionReaders } from './options.js';
import { MOTIONS, PACES, THEMES, type Motion, type Pace, type Theme } from '../styles/theme.js';
import { WordedElement } from '../worded-element.js';

const LOOK: OptionReaders = {
  theme: oneOf(THEMES, 'system'),
  colours: COLOURS,
  motion: oneOf(MOTIONS, 'system'),
  pace: oneOf(PACES, 'normal'),
  sound: FLAG,
  vibrate: FLAG,
};

/** What the games and the arcade share: the options for look and feel, and events. */
export abstract class ThemedElement extends WordedElement {
  /** `system`, `light` or `dark`. */
  @property() theme: Theme = 'system';
  /** Colours for a page that cannot use CSS for them, such as `accent: teal; felt: #234`. */
  @property() colours = '';
  /** `system`, `reduced` or `full`. */
  @property() motion: Motion = 'system';
  /** How quickly the computer plays: `slow`, `normal`, `fast` or `instant`. */
  @property() pace: Pace = 'normal';
  /** Plays sound effects. */
  @property() sound = false;
  /** Vibrates, on devices that can. */
  @property() vibrate = false;

  protected readonly events = new EventQueue(this);
  protected readonly options = new OptionChecker(this, (name, fault) => this.events.addError(name, fault));
  /** A content security policy can forbid the style attribute, but not a constructed sheet. */
  #colourSheet?: CSSStyleSheet;

  protected override willUpdate(_changes: PropertyValues): void {
    if (!this.options.check(LOOK)) return;
    if (!this.#colourSheet) this.shadowRoot!.adoptedStyleSheets.push((this.#colourSheet = new CSSStyleSheet()));
    this.#colourSheet.replaceSync(`:host{${this.colours.replace(/\b\w+:/g, '--parlour-$&')}}`);
  }
}
