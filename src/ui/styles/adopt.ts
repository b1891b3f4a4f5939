import type { CSSResult } from 'lit';

/** Gives an element styles that came after it did, with a part that was downloaded later. Each is added once. */
export function adopt({ shadowRoot }: Element, ...styles: CSSResult[]): void {
  for (const { styleSheet } of styles)
    if (shadowRoot?.adoptedStyleSheets.includes(styleSheet!) === false) shadowRoot.adoptedStyleSheets.push(styleSheet!);
}
