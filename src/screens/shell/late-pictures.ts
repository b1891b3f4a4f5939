import type { ReactiveControllerHost } from 'lit';
import { afterPaint } from '../../ui/after-paint.js';

/** Pictures are slow to build and hold no control, so a screen paints without them first. */
export class LatePictures {
  #painted = false;

  constructor(host: ReactiveControllerHost) {
    void host.updateComplete.then(afterPaint).then(() => {
      this.#painted = true;
      host.requestUpdate();
    });
  }

  show(picture: unknown): unknown {
    return this.#painted ? picture : '';
  }
}
