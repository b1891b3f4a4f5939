import { html, type LitElement, type TemplateResult } from 'lit';
import type { Result } from '../../core/results.js';
import { endedGames } from '../../storage/history.js';
import type { Store } from '../../storage/store.js';
import { HistoryScan } from './history-scan.js';
import { playerFilter } from './player-filter.js';

export interface PastResult extends Result {
  id: string;
  day: string;
  kind: 'daily' | 'challenge' | 'free';
  /** It was compared with a friend's game. */
  compared: boolean;
}

/** Every result of one kind of game, oldest first and without the records, and the choice of one player. */
export class PastResults {
  all?: PastResult[];
  /** Initials, or empty for everyone. */
  player = '';
  players = new Set<string>();
  #progress = 0;

  constructor(
    private readonly host: LitElement,
    store: () => Store,
    game: () => string,
  ) {
    new HistoryScan(host, store, (signal) => this.#scan(store(), game(), signal));
  }

  async #scan(store: Store, game: string, signal: AbortSignal): Promise<void> {
    const all: PastResult[] = [];
    const players = new Set<string>();
    for await (const { page, progress } of endedGames(store, game)) {
      if (signal.aborted) return;
      for (const { id, day, daily, rival, results } of page) {
        const kind = daily ? 'daily' : rival ? 'challenge' : 'free';
        for (const { seat, initials, outcome, abandoned, level, figures, marks } of results) {
          all.push({ id, day, kind, compared: !!rival, seat, initials, outcome, abandoned, level, figures, marks });
          players.add(initials);
        }
      }
      this.#progress = progress;
      this.host.requestUpdate();
    }
    if (!signal.aborted) [this.all, this.players] = [all, players];
  }

  ofPlayer(): PastResult[] {
    return this.player ? this.all!.filter(({ initials }) => initials === this.player) : this.all!;
  }

  renderProgress(): TemplateResult {
    return html`<progress aria-label="Reading games" value=${this.#progress}></progress>`;
  }

  renderPlayerFilter(): unknown {
    return playerFilter(this.players, this.player, (player) => {
      this.player = player;
      this.host.requestUpdate();
    });
  }
}
