import type { CSSResult, ReactiveElement } from 'lit';

/** A part of an element that most games never draw. It is downloaded when first wanted, and brings its own styles. */
export class LateView<View extends { styles: CSSResult }> {
  view?: View;
  loading?: Promise<void>;

  constructor(
    private readonly host: ReactiveElement,
    private readonly download: () => Promise<View>,
  ) {}

  /** After a failure, the next call tries again. */
  load(): Promise<void> {
    return (this.loading ??= this.download().then(
      (view) => {
        this.view = view;
        this.host.shadowRoot!.adoptedStyleSheets.push(view.styles.styleSheet!);
        this.host.requestUpdate();
      },
      (error) => {
        this.loading = undefined;
        throw error;
      },
    ));
  }
}
