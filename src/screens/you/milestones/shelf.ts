import { css, html, type TemplateResult } from 'lit';
import type { Store } from '../../../storage/store.js';
import { define } from '../../../ui/define.js';
import { keyed } from '../../../ui/keyed.js';
import { baseStyles } from '../../../ui/styles/base.js';
import * as m from '../../../text/areas/milestones.js';
import { shortDate } from '../../../text/dates.js';
import { LiveMilestones } from './live-milestones.js';
import { medal, medalStyles } from './medal.js';
import { MILESTONES, type Milestone } from './milestones.js';
import { WordedElement } from '../../../ui/worded-element.js';

/** One player's milestones, with those still to come in outline. */
class Shelf extends WordedElement {
  static override styles = [
    baseStyles,
    medalStyles,
    css`
      header {
        display: flex;
        align-items: baseline;
        justify-content: space-between;
        margin-bottom: 0.6em;
      }
      h2 {
        font-size: 1.15em;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(6em, 1fr));
        row-gap: 1em;
      }
      li {
        display: grid;
        grid-template-rows: 64px;
        grid-auto-rows: max-content;
        justify-items: center;
        gap: 2px;
        padding: 0 0.3em;
        line-height: 1.2;
        text-align: center;
        /* The plank that the medal stands on. */
        background: linear-gradient(#a06f3e 70%, #6b4120 0) 0 51px / 100% 8px no-repeat;
      }
      b {
        font-size: 0.875em;
      }
      li .soft {
        font-size: 0.75em;
      }
      time {
        font-size: 0.75em;
        font-weight: 600;
        color: var(--good);
      }
    `,
  ];

  store!: Store;
  player!: string;

  #milestones = new LiveMilestones(
    this,
    () => [this.player],
    () => true,
  );

  protected override render(): TemplateResult {
    const earned = this.#milestones.earned?.[0];
    const item = (milestone: Milestone): TemplateResult => {
      const day = earned?.get(milestone)?.day;
      return html`<li>
        ${medal(milestone, !!day)} <b>${milestone.name}</b> <span class="soft">${milestone.how}</span>
        ${day && html`<time datetime=${day}>${shortDate(day)}</time>`}
      </li>`;
    };
    return html`<header>
        <h2>${m.heading()}</h2>
        <p class="soft">${earned ? m.earnedOf({ earned: earned.size, all: MILESTONES.length }) : m.reading()}</p>
      </header>
      <ul>
        ${MILESTONES.map(item)}
      </ul>`;
  }
}

define('parlour-shelf', Shelf);

export const shelf = (store: Store, player: string): unknown =>
  keyed(player, html`<parlour-shelf .store=${store} .player=${player}></parlour-shelf>`);
