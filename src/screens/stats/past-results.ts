import { html, type LitElement, type TemplateResult } from 'lit';
import type { Result } from '../../core/results.js';
import type { Game } from '../../games/game.js';
import { endedGames } from '../../storage/history.js';
import type { Store } from '../../storage/store.js';
import { HistoryScan } from './history-scan.js';
import { playerFilter } from './player-filter.js';

export interface PastResult extends Result {
  id: string;
  game: string;
  endedAt: number;
  /** What was hidden, in a game that hides something. */
  answer?: string;
  day: string;
  kind: 'daily' | 'challenge' | 'free';
  /** It was compared with a friend's game. */
  compared: boolean;
}

/** Every result of some kinds of game, oldest first and without the records, and the choice of one player. */
export class PastResults {
  all?: PastResult[];
  /** Initials, or empty for everyone. */
  player = '';
  players = new Set<string>();
  #progress = 0;

  constructor(
    private readonly host: LitElement,
    store: () => Store,
    games: () => readonly Game[],
  ) {
    new HistoryScan(host, store, (signal) => this.#scan(store(), games(), signal));
  }

  async #scan(store: Store, games: readonly Game[], signal: AbortSignal): Promise<void> {
    const all: PastResult[] = [];
    const players = new Set<string>();
    for (const [done, { rules, labels }] of games.entries()) {
      const { game } = rules;
      for await (const { page, progress } of endedGames(store, game)) {
        if (signal.aborted) return;
        for (const { id, day, daily, rival, results, record, endedAt = 0 } of page) {
          const kind = daily ? 'daily' : rival ? 'challenge' : 'free';
          const [answer, compared] = [labels.answer?.(record), !!rival];
          for (const { seat, initials, outcome, abandoned, level, figures, marks } of results) {
            // prettier-ignore
            all.push({ id, game, endedAt, answer, day, kind, compared, seat, initials, outcome, abandoned, level, figures, marks });
            players.add(initials);
          }
        }
        this.#progress = (done + progress) / games.length;
        this.host.requestUpdate();
      }
    }
    if (games.length > 1) all.sort((a, b) => a.endedAt - b.endedAt);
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
