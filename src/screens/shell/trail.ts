import type { Place } from './shell.js';

const isSame = (a: Place, b?: Place): boolean => a.screen === b?.screen && a.game === b.game && a.detail === b.detail;

/** The places that led here, for a guest in someone's page, who must leave the browser's history alone. */
export class Trail {
  #places: Place[] = [];

  constructor(private readonly show: (place: Place) => void) {}

  get here(): Place | undefined {
    return this.#places.at(-1);
  }

  /** Notes a first place that is on show already. */
  begin(place: Place): void {
    if (!this.here) this.#places.push(place);
  }

  go = (place: Place, { replace } = { replace: false }): void => {
    if (replace || isSame(place, this.here)) this.#places.pop();
    this.#places.push(place);
    this.show(place);
  };

  back = (place: Place): void => {
    this.#places.pop();
    this.go(this.here ?? place, { replace: true });
  };

  leave = (place: Place): void => {
    if (isSame(place, this.#places.at(-2))) this.back(place);
    else this.go(place, { replace: true });
  };
}
