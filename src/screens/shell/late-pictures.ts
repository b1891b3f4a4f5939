import type { ReactiveControllerHost } from 'lit';
import { afterPaint } from '../../ui/after-paint.js';
import { drawn } from '../../ui/drawn.js';

/** Pictures are slow to build and hold no control, so a screen paints without them first. */
export class LatePictures {
  @drawn private painted = false;

  constructor(readonly host: ReactiveControllerHost) {
    void host.updateComplete.then(afterPaint).then(() => (this.painted = true));
  }

  show(picture: unknown): unknown {
    return this.painted ? picture : '';
  }
}
