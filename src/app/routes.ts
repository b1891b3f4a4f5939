import { Router } from '@vaadin/router';
import { screenFor } from '../screens/directory.js';
import type { Screen } from '../screens/shell/screen.js';
import type { Place, Shell } from '../screens/shell/shell.js';
import { Trail } from '../screens/shell/trail.js';
import { isFramed, mayTakeFocus } from '../ui/framed.js';
import { pathOf, placesFor } from './paths.js';
import { SCREENS } from './screens.js';

export function urlOf(place: Place): string {
  return new URL(pathOf(place) + (place.detail ? `#${encodeURI(place.detail)}` : ''), document.baseURI).href;
}

function detailIn(hash = ''): string | undefined {
  try {
    return decodeURI(hash.slice(1)) || undefined;
  } catch {
    return hash.slice(1);
  }
}

/** Each history entry knows the address before it, which tells when leaving a screen is the same as Back. */
const cameFrom = (): string | undefined => (history.state as { from?: string } | null)?.from;

/** Joins places to addresses and to the browser's history. */
export class Routes {
  screen?: Screen;
  #router: Router;
  #goingBack = false;
  /** A frame shares its history with its host, so there the app keeps a trail of its own. */
  #trail = isFramed() ? new Trail((place) => this.#show(place, true)) : undefined;

  constructor(outlet: HTMLElement) {
    this.#router = new Router(outlet, { baseUrl: new URL(document.baseURI).pathname });
    addEventListener('popstate', () => (this.#goingBack = false));
    addEventListener('vaadin-router-location-changed', () => void this.#arrive(outlet));
  }

  /** No screen is made until `worded` has resolved. */
  async start(shell: Shell, worded: Promise<void>): Promise<void> {
    // One route and a lookup, since the router would build a regular expression for each path at every start.
    const places = new Map(placesFor(shell.games).map((place) => [pathOf(place), place]));
    await this.#router.setRoutes({
      path: '(.*)',
      action: async ({ params, hash }) => {
        const path = String(params[0]).replace(/^\/|\/$/g, '');
        const place = places.get(path.toLowerCase()) ?? { screen: 'lost' };
        const here = { ...place, detail: detailIn(hash) };
        this.#trail?.begin(here);
        await worded;
        return screenFor(here, shell, SCREENS, this.screen);
      },
    });
  }

  go(place: Place, { replace } = { replace: false }): void {
    if (this.#trail) this.#trail.go(place, { replace });
    else this.#show(place, replace);
  }

  #show(place: Place, replace: boolean): void {
    const url = urlOf(place);
    if (replace || url === location.href) history.replaceState(history.state, '', url);
    else history.pushState({ from: this.screen && urlOf(this.screen.place) }, '', url);
    this.refresh();
  }

  refresh(): void {
    void this.#router.render({ pathname: location.pathname, search: '', hash: location.hash });
  }

  leave(place: Place): void {
    if (this.#trail) this.#trail.leave(place);
    else if (cameFrom() === urlOf(place)) this.back(place);
    else this.go(place, { replace: true });
  }

  back(place: Place): void {
    if (this.#trail) return this.#trail.back(place);
    if (!cameFrom()) return this.go(place, { replace: true });
    // A double tap must not go back twice.
    if (!this.#goingBack) history.back();
    this.#goingBack = true;
  }

  /** The router manages neither the title nor the focus. */
  async #arrive(outlet: HTMLElement): Promise<void> {
    // Its event comes before the screen is in the page.
    await this.#router.ready;
    const screen = outlet.lastElementChild as Screen;
    const isNew = screen !== this.screen;
    this.screen = screen;
    document.title = screen.place.screen === 'title' ? screen.heading : `${screen.heading} · Parlour`;
    await screen.updateComplete;
    if (mayTakeFocus() && (isNew || !screen.matches(':focus-within'))) screen.focus();
  }
}
