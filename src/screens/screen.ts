import { css, html, LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { count } from '../core/wording.js';
import { cardOf } from '../games/catalogue.js';
import { baseStyles } from '../ui/base-styles.js';
import { cssVars } from '../ui/css-vars.js';
import { BACK, icon } from '../ui/parts.js';
import { frameStyles } from '../ui/theme.js';
import type { Place, Venue } from './venue.js';

/** What every screen has: the frame, loading from the store, notices about storage, and ways to other places. */
export abstract class Screen extends LitElement {
  static override styles: CSSResultGroup = [
    frameStyles,
    baseStyles,
    css`
      :host {
        height: 100%;
      }
      .frame {
        display: flex;
        flex-direction: column;
      }
      .view {
        flex: 1;
        position: relative;
        min-height: 0;
      }
      .scroll {
        position: relative;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        height: 100%;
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
      .status details p {
        margin-top: 0.8em;
      }
      .failure {
        margin: auto;
        padding: 1.5em;
        text-align: center;
      }
    `,
  ];

  @property({ attribute: false }) place!: Place;
  venue!: Venue;

  /** Something that the screen needs could not be downloaded. */
  @state() failed = false;
  #stopListening?: () => void;
  #tapped = false;
  /** The second half of a double tap that opened this screen must not press whatever now lies under the finger. */
  #tapGuard = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      if (event.detail <= 1) this.#tapped = true;
      if (this.#tapped) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };

  /** For the page's title. */
  abstract get heading(): string;
  protected abstract renderScreen(): unknown;

  /** Reads what the screen shows. It is called before the screen appears, and again when the data changes. */
  protected load(): Promise<void> | void {}

  async refresh(): Promise<void> {
    try {
      await this.load();
    } catch (error) {
      this.fail(error);
    }
  }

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
    this.#stopListening = this.venue.store.listen((change) =>
      change === 'status' ? this.requestUpdate() : void this.refresh(),
    );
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
  protected link(place: Place, className: string, content: unknown): TemplateResult {
    const { site } = this.venue;
    const follow = (event: MouseEvent): void => {
      if (site && (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) return;
      event.preventDefault();
      this.venue.go(place);
    };
    return site
      ? html`<a class=${className} href=${site.urlOf(place)} @click=${follow}>${content}</a>`
      : html`<button class=${className} @click=${follow}>${content}</button>`;
  }

  protected backButton(label: string, run: () => void): TemplateResult {
    return html`<button class="tool" aria-label=${label} title=${label} @click=${run}>${icon(BACK)}</button>`;
  }

  protected override render(): TemplateResult {
    const { settings, store } = this.venue;
    const accent = this.place.game && cardOf(this.place.game).accent;
    return html`<div
      class="frame"
      lang="en"
      data-theme=${settings.theme}
      data-motion=${settings.motion}
      ${cssVars({ 'game-accent': accent })}
      @click=${this.#tapGuard}
    >
      <div class="notice" role="status">
        ${[
          store.saving ? [] : html`<p>Games are not being saved: storage is blocked or full. You can play on.</p>`,
          store.setAside > 0 ? html`<p>${count(store.setAside, 'damaged game')} set aside. The rest are safe.</p>` : [],
        ]}
      </div>
      <div class="view">${this.failed ? this.#renderFailure() : this.renderScreen()}</div>
    </div>`;
  }

  #renderFailure(): TemplateResult {
    return html`<div class="scroll">
      <div class="failure stack">
        <h1 tabindex="-1">This did not load</h1>
        <p>Check the connection. Your games are safe.</p>
        <button class="button primary" @click=${() => this.venue.reload()}>Try again</button>
        ${this.link({ screen: 'title' }, 'button', 'All games')}
      </div>
    </div>`;
  }
}
