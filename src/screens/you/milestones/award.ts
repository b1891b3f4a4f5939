import { css, html, type TemplateResult } from 'lit';
import type { Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import { define } from '../../../ui/define.js';
import { keyed } from '../../../ui/keyed.js';
import { baseStyles } from '../../../ui/styles/base.js';
import * as m from '../../../text/areas/milestones.js';
import { dot, listed } from '../../../text/format.js';
import { LiveMilestones } from './live-milestones.js';
import { medal, medalStyles } from './medal.js';
import type { Milestone } from './milestones.js';
import { WordedElement } from '../../../ui/worded-element.js';

const MOST_MEDALS = 3;

/** The milestones that one game earned. They take the place of its result's emblem, so that no button moves when they come. */
class Award extends WordedElement {
  static override styles = [
    baseStyles,
    medalStyles,
    css`
      div {
        --medal: clamp(40px, 9cqh, 72px);
        display: flex;
        align-items: center;
        gap: 0.6em;
      }
      .medals {
        display: flex;
      }
      .medal {
        animation: pin calc(var(--beat) * 0.4) calc(var(--beat) * 0.25) backwards cubic-bezier(0.3, 1.6, 0.6, 1);
      }
      .medal + .medal {
        margin-inline-start: calc(var(--medal) * -0.6);
      }
      @keyframes pin {
        from {
          scale: 0;
          rotate: -90deg;
        }
      }
      p {
        font-size: 0.85em;
        line-height: 1.15;
        text-align: start;
      }
      b {
        display: block;
        font: 700 clamp(1em, 2.4cqh, 1.35em) / 1.15 var(--display);
        font-variant-numeric: lining-nums;
      }
    `,
  ];

  store!: Store;
  of!: { stored: StoredGame; players: Players };

  #milestones = new LiveMilestones(
    this,
    () => this.#people,
    (id) => id === this.of.stored.id,
  );
  #count = 0;

  get #people(): string[] {
    return this.of.players.inGame(this.of.stored);
  }

  #renderEarned(own: Milestone[][]): TemplateResult {
    const all = [...new Set(own.flat())];
    const whose = this.#people.flatMap((id, at) => (own[at]!.length > 0 ? this.of.players.nameOf(id) : []));
    const heading =
      own.length > 1
        ? m.earnedByPlayers({ count: all.length, names: listed(whose) })
        : m.earnedByYou({ count: all.length });
    return html`<span class="medals">${all.slice(0, MOST_MEDALS).map((each) => medal(each))}</span>
      <p>${heading} <b>${all.map(({ name }) => name).join(dot())}</b> ${all.length === 1 ? all[0]!.how : ''}</p>`;
  }

  protected override render(): TemplateResult {
    const own = (this.#milestones.earned ?? []).map((earned) =>
      [...earned].flatMap(([milestone, { id }]) => (id === this.of.stored.id ? milestone : [])),
    );
    this.#count = own.flat().length;
    return html`<div>${this.#count > 0 ? this.#renderEarned(own) : ''}</div>`;
  }

  protected override updated(): void {
    this.slot = this.#count > 0 ? 'emblem' : 'none';
    this.toggleAttribute('data-several', this.#count > 1);
  }
}

define('parlour-award', Award);

/** A child of the game's element. */
export const award = (store: Store, stored: StoredGame, players: Players): unknown =>
  keyed(stored.id, html`<parlour-award slot="none" .store=${store} .of=${{ stored, players }}></parlour-award>`);
