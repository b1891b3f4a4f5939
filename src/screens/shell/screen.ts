import { css, html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';

import { cardOf } from '../../games/catalogue.js';
import type { Store } from '../../storage/store.js';
import type { Topic } from '../../storage/unsaved.js';
import * as m from '../../text/areas/home.js';
import { keepFocus, keepKeys, tapGuard } from '../../ui/input-guards.js';
import { baseStyles } from '../../ui/styles/base.js';
import { cssVars } from '../../ui/css-vars.js';
import { BACK, icon } from '../../ui/widgets/icons.js';
import { frameStyles } from '../../ui/styles/theme.js';
import { homeOf, partsBar, partsStyles } from './parts.js';
import { playerStyles } from './players/player-row.js';
import type { Place, Shell } from './shell.js';
import { Live, type Read } from './stored/live.js';
import { WordedElement } from '../../ui/worded-element.js';

/** What every screen has: the frame, its queries, notices about storage, and ways to other places. */
export abstract class Screen extends WordedElement {
  static override styles: CSSResultGroup = [
    frameStyles,
    baseStyles,
    partsStyles,
    playerStyles,
    css`
      :host {
        height: 100%;
      }
      .frame {
        --pattern: initial;
        --weave: #ffffff10;
        display: flex;
        flex-direction: column;
      }
      @media (forced-colors: active) {
        a.tool {
          border: 0;
        }
      }
      .view {
        flex: 1;
        position: relative;
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
      .scroll {
        position: relative;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        flex: 1;
        min-height: 0;
        padding: var(--safe);
        overflow: auto;
      }
      .notice {
        padding: var(--safe);
        padding-bottom: 0;
        font-size: 0.8em;
        text-align: center;
        color: #2b2118;
        background: var(--gold);
      }
      .notice:empty {
        padding: 0;
      }
      .notice p {
        padding: 0.3em 0.6em;
      }
      .status {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 0.2em 0.8em;
        min-height: 24px;
        font-size: 0.8em;
        text-align: center;
      }
      .status .icon {
        width: 1.3em;
        height: 1.3em;
        vertical-align: -0.3em;
      }
      .quiet {
        justify-self: center;
        padding-inline: 0.4em;
        font-size: 0.9em;
        text-decoration: underline;
        text-underline-offset: 3px;
      }
      .failure {
        margin: auto;
        padding: 1.5em;
        text-align: center;
      }
    `,
  ];

  @property({ attribute: false }) place!: Place;
  shell!: Shell;

  /** Something that the screen needs could not be downloaded. */
  @state() failed = false;
  /** Draws a dialog over the screen. */
  @state() dialog?: () => unknown;
  #queries: Pick<Live<unknown>, 'catchUp' | 'isReading'>[] = [];
  #stopListening?: () => void;

  /** For the page's title. */
  abstract get heading(): string;
  protected abstract renderScreen(): unknown;

  /** Play has the whole screen. */
  protected get isInPlay(): boolean {
    return false;
  }

  get store(): Store {
    return this.shell.store;
  }

  /** A query that is answered before the screen appears. One that it need not wait for is a plain `new Live`. */
  live<Value>(topics: readonly Topic[], read: Read<Value>, onRead?: (value: Value) => void): Live<Value> {
    const query = new Live(this, topics, read, onRead);
    this.#queries.push(query);
    return query;
  }

  /** Resolves once those queries are up to date. */
  async catchUp(): Promise<void> {
    await Promise.all(this.#queries.map((query) => query.catchUp()));
  }

  closeDialog = (): void => (this.dialog = undefined);

  /** Whether this screen can go on to show `place`, rather than be replaced. */
  accepts({ screen, game, detail }: Place): boolean {
    return screen === this.place.screen && game === this.place.game && detail === this.place.detail;
  }

  override focus(): void {
    if (this.renderRoot.querySelector('dialog')) return;
    this.renderRoot.querySelector('h1')?.focus({ preventScroll: true });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // With no topic, only the notices have changed.
    this.#stopListening = this.store.listen((topics) => topics.length === 0 && this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
  }

  fail(error: unknown): void {
    console.warn(error);
    this.failed = true;
  }

  /** A real link in the app, and a button where there are no URLs. */
  link(place: Place, className: string, content: unknown, isCurrent = false): TemplateResult {
    const { site } = this.shell;
    const current = isCurrent ? 'true' : nothing;
    const follow = (event: MouseEvent): void => {
      if (site && (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) return;
      event.preventDefault();
      this.shell.go(place);
    };
    return site
      ? html`<a class=${className} aria-current=${current} href=${site.urlOf(place)} @click=${follow}>${content}</a>`
      : html`<button class=${className} aria-current=${current} @click=${follow}>${content}</button>`;
  }

  protected backButton(label: string, run: () => void): TemplateResult {
    return html`<button class="tool" aria-label=${label} title=${label} @click=${run}>${icon(BACK)}</button>`;
  }

  /** It waits for its queries, which wait for its writes. So nothing is shown before it is saved, or put back meanwhile. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const isReading = this.#queries.some((query) => query.isReading);
    return isReading ? this.catchUp().then(() => this.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override render(): TemplateResult {
    const { settings } = this.shell;
    // A lesson in a frame has nowhere else to go.
    const hasBar = !this.isInPlay && !this.shell.lesson;
    const accent = this.place.game && cardOf(this.place.game).accent;
    return html`<div
      class="frame"
      lang=${this.spoken.locale}
      dir=${this.spoken.dir}
      data-theme=${settings.theme}
      data-motion=${settings.motion}
      ${cssVars({ 'game-accent': accent })}
      @click=${tapGuard}
      @mousedown=${keepFocus}
      @keydown=${keepKeys}
    >
      <div class="notice" role="status">${this.#notices().map((notice) => html`<p>${notice}</p>`)}</div>
      <div class="view">
        ${hasBar ? partsBar(this) : ''}${this.failed ? this.#renderFailure() : [this.renderScreen(), this.dialog?.()]}
      </div>
    </div>`;
  }

  #notices(): string[] {
    const { saving, reading, damaged, newer } = this.store;
    return [
      !saving && (reading ? m.notSaving() : m.notReading()),
      damaged.size > 0 && m.damagedGames({ count: damaged.size }),
      newer.size > 0 && m.newerGames({ count: newer.size }),
    ].filter((notice) => notice !== false);
  }

  #renderFailure(): TemplateResult {
    return html`<div class="scroll">
      <div class="failure stack">
        <h1 tabindex="-1">${m.notLoadedHeading()}</h1>
        <p>${m.notLoaded()}</p>
        <button class="button primary" @click=${() => this.shell.reload()}>${m.tryAgain()}</button>
        ${this.link(homeOf(this.shell), 'button', m.allGames())}
      </div>
    </div>`;
  }
}
