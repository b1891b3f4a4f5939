import { html, type TemplateResult } from 'lit';
import type { OwnedResult } from '../../../core/results.js';
import type { Game } from '../../../games/game.js';
import { endedGames, repeatedDailies } from '../../../storage/history.js';
import { playersIn, type Players } from '../../../storage/players/players.js';
import type { Store } from '../../../storage/store.js';
import { ladderTableOf } from '../../../storage/slots.js';
import type { StoredGame } from '../../../storage/stored-game.js';
import type { Waiting } from '../../../ui/wait.js';
import { Live, type Reader } from '../../shell/stored/live.js';
import { playerFilter, viewedIn } from '../../shell/players/player-filter.js';
import type { Shell } from '../../shell/shell.js';
import * as m from '../../../text/areas/menus.js';

export interface PastResult extends OwnedResult {
  id: string;
  seed: string;
  game: string;
  endedAt: number;
  /** What was hidden, in a game that hides something. */
  answer?: string;
  day: string;
  kind: 'daily' | 'challenge' | 'ladder' | 'link' | 'free';
  /** In a game by link, the other person's initials. */
  friend?: string;
  /** It was compared with a friend's game. */
  compared: boolean;
  /** A second attempt at a daily game, from another device. History lists it, and nothing counts it. */
  isRepeat: boolean;
}

function kindOf({ daily, rival, ownSeat, record }: StoredGame): PastResult['kind'] {
  if (ownSeat !== undefined) return 'link';
  return daily ? 'daily' : rival ? 'challenge' : ladderTableOf(record) ? 'ladder' : 'free';
}

interface Found {
  all: PastResult[];
  players: Players;
}

/** Every result of some kinds of game, oldest first and without the records. */
export async function pastResultsIn(
  store: Store,
  games: readonly Game[],
  { signal, onProgress }: Required<Waiting>,
): Promise<Found> {
  const all: PastResult[] = [];
  const players = await playersIn(store);
  const repeats = await repeatedDailies(store, players);
  for (const [done, { rules, labels }] of games.entries()) {
    const { game } = rules;
    for await (const { page, progress } of endedGames(store, game)) {
      signal.throwIfAborted();
      for (const stored of page) {
        const { id, day, rival, record, friend, endedAt = 0 } = stored;
        const kind = kindOf(stored);
        const [answer, compared, isRepeat] = [labels.answer?.(record), !!rival, repeats.has(id)];
        for (const { seat, player, initials, outcome, abandoned, level, figures, marks, aside } of players.resultsOf(
          stored,
        )) {
          // prettier-ignore
          all.push({ id, seed: record.seed, player, game, endedAt, answer, day, kind, friend, compared, isRepeat, aside, seat, initials, outcome, abandoned, level, figures, marks });
        }
      }
      onProgress((done + progress) / games.length);
    }
  }
  if (games.length > 1) all.sort((a, b) => a.endedAt - b.endedAt);
  return { all, players };
}

/** Those results for a screen, with the choice of one player. */
export class PastResults {
  readonly query: Live<Found>;

  constructor(
    private readonly host: Reader & { shell: Shell },
    games: () => readonly Game[],
  ) {
    this.query = new Live(host, ['history', 'players'], (store, waiting) => pastResultsIn(store, games(), waiting));
  }

  get all(): PastResult[] | undefined {
    return this.query.value?.all;
  }

  get players(): Players {
    return this.query.value!.players;
  }

  /** An id, or empty for everyone. */
  get player(): string {
    return viewedIn(this.host.shell, this.players);
  }

  ofPlayer(): PastResult[] {
    const { player } = this;
    return player ? this.all!.filter((result) => result.player === player) : this.all!;
  }

  renderProgress(): TemplateResult {
    return html`<progress aria-label=${m.readingGames()} value=${this.query.progress ?? 0}></progress>`;
  }

  renderPlayerFilter(onChoice?: () => void): unknown {
    return playerFilter(this.players, this.player, (player) => {
      this.host.shell.viewed = player;
      this.host.requestUpdate();
      onChoice?.();
    });
  }
}
