import type { CSSResult, ReactiveController, ReactiveElement } from 'lit';

/** A part of an element that most games never use. It is downloaded when first wanted, and brings its own styles. */
export class LatePart<Module extends { styles: CSSResult }> implements ReactiveController {
  module?: Module;
  loading?: Promise<void>;

  #triedFor?: object;

  constructor(
    private readonly host: ReactiveElement,
    private readonly download: () => Promise<Module>,
  ) {
    host.addController(this);
  }

  /** The host has a shadow root by now, which it may not have had when the download began. */
  hostUpdate(): void {
    const [sheet, { adoptedStyleSheets }] = [this.module?.styles.styleSheet, this.host.shadowRoot!];
    if (sheet && !adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
  }

  /** A download that fails is tried again for the next state, and not at each redraw. */
  wantFor(state: object | undefined, onFailure: (error: unknown) => void): void {
    if (this.module || state === this.#triedFor) return;
    this.#triedFor = state;
    this.loading = this.load().catch(onFailure);
  }

  async load(): Promise<void> {
    this.module ??= await this.download();
    this.host.requestUpdate();
  }
}
