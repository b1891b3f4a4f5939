import { LitElement, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { messageOf } from '../core/wording.js';
import { emit } from './events.js';
import { COLOURS, FLAG, oneOf, type OptionReaders } from './options.js';
import { MOTIONS, PACES, THEMES, type Motion, type Pace, type Theme } from './theme.js';

const LOOK: OptionReaders = {
  theme: oneOf(THEMES, 'system'),
  colours: COLOURS,
  motion: oneOf(MOTIONS, 'system'),
  pace: oneOf(PACES, 'normal'),
  sound: FLAG,
  vibrate: FLAG,
};

/** An element whose options a stranger's page sets: each is checked, and a bad one is replaced and reported. */
export abstract class OptionedElement extends LitElement {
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

  #accepted = new Map<string, unknown>();
  /** A content security policy can forbid the style attribute, but not a constructed sheet. */
  #colourSheet?: CSSStyleSheet;

  protected override willUpdate(_changes: PropertyValues): void {
    if (!this.settleOptions(LOOK)) return;
    if (!this.#colourSheet) this.shadowRoot!.adoptedStyleSheets.push((this.#colourSheet = new CSSStyleSheet()));
    this.#colourSheet.replaceSync(`:host{${this.colours.replace(/\w+:/g, '--parlour-$&')}}`);
  }

  protected report(field: string, error: unknown): void {
    emit(this, 'parlour-error', { field, message: messageOf(error) });
  }

  /** Leaves a valid value in each of these properties, and says whether any differs from the last time. */
  protected settleOptions(readers: OptionReaders): boolean {
    const properties = this as unknown as Record<string, unknown>;
    let changed = false;
    for (const [name, reader] of Object.entries(readers)) {
      const raw = properties[name];
      const before = this.#accepted.get(name) ?? reader.fallback;
      if (raw === before) continue;
      let value = reader.fallback;
      let fault: unknown;
      try {
        if (raw !== null && raw !== undefined) value = reader.read(name, raw);
      } catch (error) {
        fault = error;
      }
      // Frameworks hand over a new but equal list on every render, which must not restart the game.
      changed ||= JSON.stringify(value) !== JSON.stringify(before);
      this.#accepted.set(name, (properties[name] = value));
      if (fault) this.report(name, fault);
    }
    return changed;
  }
}
