import { type PropertyDeclarations, type PropertyValues } from 'lit';
import { hasEnglish, loadText } from '../../text/messages.js';
import { language, languageAt, languageFor, type Language } from '../../text/language.js';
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
  // Lit's decorators would add 0.4 kB to a script tag's game, so these base classes and Throw Six do without them.
  /** @internal */
  static override properties: PropertyDeclarations = {
    theme: {},
    colours: {},
    motion: {},
    pace: {},
    sound: {},
    vibrate: {},
  };

  /** `system`, `light` or `dark`. */
  theme: Theme = 'system';
  /** Colours for a page that cannot use CSS for them, such as `accent: teal; felt: #234`. */
  colours = '';
  /** `system`, `reduced` or `full`. */
  motion: Motion = 'system';
  /** How quickly the computer plays: `slow`, `normal`, `fast` or `instant`. */
  pace: Pace = 'normal';
  /** Plays sound effects. */
  sound = false;
  /** Vibrates, on devices that can. */
  vibrate = false;

  protected readonly events = new EventQueue(this);
  protected readonly options = new OptionChecker(this, (name, fault) => this.events.addError(name, fault));
  /** A content security policy can forbid the style attribute, but not a constructed sheet. */
  #colourSheet?: CSSStyleSheet;

  #spoken = language();
  /** The one that its `lang` last asked for. */
  #asked?: Language;
  #langs?: MutationObserver;

  /** It changes only once the new language's text is here. @internal */
  override get spoken(): Language {
    return this.#spoken;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#langs = new MutationObserver(() => this.requestUpdate());
    for (let root: Node | undefined = this.getRootNode(); root; root = (root as ShadowRoot).host?.getRootNode())
      this.#langs.observe(root, { subtree: true, attributeFilter: ['lang'] });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#langs?.disconnect();
  }

  /** Nothing is drawn until its text is here, so English never flashes first. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const asked = this.isConnected ? languageAt(this) : this.#asked;
    if (!asked || asked === this.#asked) return super.scheduleUpdate();
    const drawIn = (spoken: Language): void | Promise<unknown> => {
      [this.#asked, this.#spoken] = [asked, spoken];
      return this.scheduleUpdate();
    };
    const fallBack = (error: unknown): unknown => {
      this.events.addError('download', error);
      return drawIn(hasEnglish() ? languageFor([]) : asked);
    };
    const loading = loadText(asked);
    return loading ? loading.then(() => drawIn(asked), fallBack) : drawIn(asked);
  }

  protected override willUpdate(_changes: PropertyValues): void {
    if (!this.options.check(LOOK)) return;
    if (!this.#colourSheet) this.shadowRoot!.adoptedStyleSheets.push((this.#colourSheet = new CSSStyleSheet()));
    this.#colourSheet.replaceSync(`:host{${this.colours.replace(/\b\w+:/g, '--parlour-$&')}}`);
  }
}
