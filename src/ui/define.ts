/** Like Lit's `customElement`, but harmless when a second copy of the script loads. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
