import type { CSSResult, ReactiveElement } from 'lit';

/** A part of an element that most games never use. It is downloaded when first wanted, and brings its own styles. */
export class LatePart<Module extends { styles: CSSResult }> {
  module?: Module;
  loading?: Promise<void>;

  #triedFor?: object;

  constructor(
    private readonly host: ReactiveElement,
    private readonly download: () => Promise<Module>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** A download that fails is tried again for the next state, and not at each redraw. */
  wantFor(state?: object): void {
    if (this.module || state === this.#triedFor) return;
    this.#triedFor = state;
    this.loading = this.download().then((module) => {
      if (!this.module) this.host.shadowRoot!.adoptedStyleSheets.push(module.styles.styleSheet!);
      this.module = module;
      this.host.requestUpdate();
    }, this.onFailure);
  }
}
