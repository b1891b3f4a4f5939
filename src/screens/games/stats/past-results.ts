import { html, type TemplateResult } from 'lit';
import type { Result } from '../../../core/results.js';
import type { Game } from '../../../games/game.js';
import { endedGames, repeatedDailies } from '../../../storage/history.js';
import type { Store } from '../../../storage/store.js';
import { drawn } from '../../../ui/drawn.js';
import type { Waiting } from '../../../ui/wait.js';
import { Live, type Reader } from '../../shell/stored/live.js';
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
  /** A second attempt at a daily game, from another device. History lists it, and nothing counts it. */
  isRepeat: boolean;
}

interface Found {
  all: PastResult[];
  players: Set<string>;
}

/** Every result of some kinds of game, oldest first and without the records, and the choice of one player. */
export class PastResults {
  /** Initials, or empty for everyone. */
  @drawn player = '';
  readonly query: Live<Found>;

  constructor(
    readonly host: Reader,
    games: () => readonly Game[],
  ) {
    this.query = new Live(host, ['history'], (store, waiting) => this.#scan(store, games(), waiting));
  }

  get all(): PastResult[] | undefined {
    return this.query.value?.all;
  }

  async #scan(store: Store, games: readonly Game[], { signal, onProgress }: Required<Waiting>): Promise<Found> {
    const all: PastResult[] = [];
    const [players, repeats] = [new Set<string>(), await repeatedDailies(store)];
    for (const [done, { rules, labels }] of games.entries()) {
      const { game } = rules;
      for await (const { page, progress } of endedGames(store, game)) {
        signal.throwIfAborted();
        for (const { id, day, daily, rival, results, record, endedAt = 0 } of page) {
          const kind = daily ? 'daily' : rival ? 'challenge' : 'free';
          const [answer, compared, isRepeat] = [labels.answer?.(record), !!rival, repeats.has(id)];
          for (const { seat, initials, outcome, abandoned, level, figures, marks, aside } of results) {
            // prettier-ignore
            all.push({ id, game, endedAt, answer, day, kind, compared, isRepeat, aside, seat, initials, outcome, abandoned, level, figures, marks });
            players.add(initials);
          }
        }
        onProgress((done + progress) / games.length);
      }
    }
    if (games.length > 1) all.sort((a, b) => a.endedAt - b.endedAt);
    return { all, players };
  }

  ofPlayer(): PastResult[] {
    return this.player ? this.all!.filter(({ initials }) => initials === this.player) : this.all!;
  }

  renderProgress(): TemplateResult {
    return html`<progress aria-label="Reading games" value=${this.query.progress ?? 0}></progress>`;
  }

  renderPlayerFilter(onChoice?: () => void): unknown {
    return playerFilter(this.query.value!.players, this.player, (player) => {
      this.player = player;
      onChoice?.();
    });
  }
}
