import { html, type LitElement, type TemplateResult } from 'lit';
import type { Result } from '../core/results.js';
import { endedGames } from '../storage/history.js';
import type { Store } from '../storage/store.js';
import { select } from './fields.js';

export interface PastResult extends Result {
  id: string;
  day: string;
  kind: 'daily' | 'challenge' | 'free';
}

/** Every result of one kind of game, oldest first and without the records, and the choice of one player. */
export class PastResults {
  all?: PastResult[];
  /** Initials, or empty for everyone. */
  player = '';
  #players: string[] = [];
  #progress = 0;

  constructor(private readonly host: LitElement) {}

  async load(store: Store, game: string): Promise<void> {
    const all: PastResult[] = [];
    const players = new Set<string>();
    for await (const { page, progress } of endedGames(store, game)) {
      if (this.host.hasUpdated && !this.host.isConnected) return;
      for (const { id, day, daily, rival, results } of page) {
        const kind = daily ? 'daily' : rival ? 'challenge' : 'free';
        for (const { seat, initials, outcome, level, figures, marks } of results) {
          all.push({ id, day, kind, seat, initials, outcome, level, figures, marks });
          players.add(initials);
        }
      }
      this.#progress = progress;
      this.host.requestUpdate();
    }
    this.all = all;
    this.#players = [...players].filter(Boolean).sort();
    this.host.requestUpdate();
  }

  ofPlayer(): PastResult[] {
    return this.player ? this.all!.filter(({ initials }) => initials === this.player) : this.all!;
  }

  renderProgress(): TemplateResult {
    return html`<progress aria-label="Reading games" value=${this.#progress}></progress>`;
  }

  renderPlayerFilter(): unknown {
    if (this.#players.length === 0) return '';
    const options = [{ value: '', label: 'Everyone' }, ...this.#players.map((value) => ({ value, label: value }))];
    return select('Player', options, this.player, (player) => {
      this.player = player;
      this.host.requestUpdate();
    });
  }
}
