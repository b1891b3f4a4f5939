import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameRecord } from '../../../core/record.js';
import type { GameState } from '../../../core/rules.js';
import type { Playthrough } from './playthrough.js';

/** A dealt game, or undefined while the element waits for something from the player. */
export type Deal = GameRecord | undefined;

/** Decides which game is on the table: the last one that was asked for, even if an earlier deal arrives later. */
export class Dealer<State extends GameState> implements ReactiveController {
  /** Settles when the last deal has arrived or failed. */
  arriving?: Promise<void>;
  /** Something that the deal needs did not load. */
  failed = false;

  #requests = 0;
  /** A record that is given along with options wins over them, whichever came first, until the next update. */
  #justGiven = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly game: Playthrough<State>,
    private readonly onFailure: (error: unknown) => void,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.#justGiven = false;
  }

  isDue(optionsChanged: boolean): boolean {
    return !this.#justGiven && (optionsChanged || this.#requests === 0);
  }

  /** Takes up a page's own record. Throws, and changes nothing, when it is illegal. */
  resume(record: unknown): void {
    this.game.open('load', record);
    this.#requests++;
    this.#justGiven = true;
    this.failed = false;
  }

  /** A deal that is at hand starts at once. */
  start(deal: Deal | Promise<Deal>): Promise<void> {
    const request = ++this.#requests;
    const begin = (record: Deal): void => {
      if (request !== this.#requests) return;
      if (record) this.game.open('start', record);
      else this.game.clear();
      this.host.requestUpdate();
    };
    const fail = (error: unknown): void => {
      if (request !== this.#requests) return;
      this.failed = true;
      this.onFailure(error);
    };
    this.failed = false;
    return (this.arriving = deal instanceof Promise ? deal.then(begin).catch(fail) : Promise.resolve(begin(deal)));
  }
}
