import { noChange } from 'lit';
import { directive, Directive, type ElementPart } from 'lit/directive.js';

type Vars = Record<string, string | number | undefined>;

class CssVars extends Directive {
  render(_vars: Vars): symbol {
    return noChange;
  }

  override update(part: ElementPart, [vars]: [Vars]): symbol {
    const { style } = part.element as HTMLElement;
    for (const [name, value] of Object.entries(vars)) style.setProperty(`--${name}`, String(value ?? ''));
    return noChange;
  }
}

/** Sets custom properties on an element. A `style` binding would be refused under a strict CSP. */
export const cssVars = directive(CssVars);
