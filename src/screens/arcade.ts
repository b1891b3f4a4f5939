import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { refuse } from '../core/check.js';
import { GAME_IDS } from '../games/ids.js';
import { COMMON_SCREENS, screenFor } from './directory.js';
import { homeOf } from './shell/parts.js';
import type { Screen } from './shell/screen.js';
import { settingsFrom } from './shell/settings.js';
import type { Place, Shell } from './shell/shell.js';
import { Trail } from './shell/trail.js';
import { Store } from '../storage/store.js';
import { define } from '../ui/define.js';
import { ThemedElement } from '../ui/element/themed-element.js';
import { text, type OptionReader } from '../ui/element/options.js';

export type { ParlourEventMap } from '../ui/element/events.js';

const GAMES: OptionReader<string> = {
  fallback: '',
  read(name, raw) {
    const given =
      text(200)
        .read(name, Array.isArray(raw) ? raw.join(' ') : raw)
        .toLowerCase()
        .match(/[^\s,]+/g) ?? [];
    return given.every((id) => GAME_IDS.includes(id))
      ? [...new Set(given)].join(' ')
      : refuse(name, `a list of ${GAME_IDS.join(', ')}`, raw);
  },
};

const SHELL_OPTIONS = { games: GAMES, storage: text(100) };

/**
 * Menus, players, scoreboards, statistics and resuming, in one tag.
 *
 * @tagname parlour-arcade
 */
export class ParlourArcade extends ThemedElement {
  static override styles = css`
    :host {
      display: block;
      min-width: 0;
      max-width: 100%;
    }
    :host([hidden]) {
      display: none;
    }
    div {
      /* The host's size where it has one. Where it has none, the percentages count for nothing. */
      width: 360px;
      min-width: 100%;
      max-width: 100%;
      height: 600px;
      min-height: 100%;
      max-height: 100%;
      contain: size;
    }
  `;

  /** The games on offer, such as `hangman throw-six`. Empty offers all three. */
  @property() games = '';
  /** The name of the IndexedDB database. Arcades with the same name share their scores. Empty means `parlour-arcade`. */
  @property() storage = '';
  /** A packed list to open on, and where its results are handed in. @internal */
  lesson?: Shell['lesson'];

  @state() private screen?: Screen;
  #shell?: Shell;
  /** Counts the places asked for, so that a screen which loads late does not cover a later one. */
  #visits = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#shell?.store.close();
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    const moved = this.options.check(SHELL_OPTIONS) || !this.#shell;
    if (moved) this.#shell = this.#openShell();
    const { theme, motion, pace, sound, vibrate } = this;
    this.#shell!.settings = settingsFrom({ theme, motion, pace, sound, vibrate });
    if (!moved && this.#shell!.language !== this.spoken) {
      this.#shell!.language = this.spoken;
      this.#shell!.reload();
    }
    if (!moved) return this.screen?.requestUpdate();
    this.screen = undefined;
    if (this.lesson) return this.#shell!.go({ screen: 'lists', detail: this.lesson.packed });
    this.#shell!.go(homeOf(this.#shell!));
  }

  #openShell(): Shell {
    this.#shell?.store.close();
    const trail = new Trail((place) => this.#show(place));
    return {
      store: new Store(this.storage || 'parlour-arcade'),
      settings: settingsFrom(),
      language: this.spoken,
      games: this.games ? this.games.split(' ') : GAME_IDS,
      lesson: this.lesson,
      go: trail.go,
      back: trail.back,
      leave: trail.leave,
      reload: () => this.#show(trail.here!),
    };
  }

  #show(place: Place): void {
    const visit = ++this.#visits;
    void screenFor(place, this.#shell!, COMMON_SCREENS, this.screen).then(async (screen) => {
      if (visit !== this.#visits || screen === this.screen) return;
      // The focus moves on only if it was inside already.
      const hadFocus = this.matches(':focus-within');
      this.screen = screen;
      await this.updateComplete;
      await screen.updateComplete;
      if (hadFocus) screen.focus();
    });
  }

  protected override render(): TemplateResult {
    return html`<div>${this.screen}</div>`;
  }
}

define('parlour-arcade', ParlourArcade);

declare global {
  interface HTMLElementTagNameMap {
    'parlour-arcade': ParlourArcade;
  }
}
