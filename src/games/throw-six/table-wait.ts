import { html, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { Wait } from '../../ui/wait.js';
import { percent } from '../../ui/words/format.js';
import { idOf, rulesOf } from './logic/house-rules.js';
import { isSolvable, type ThrowSixState } from './logic/rules.js';
import type { TableSource } from './logic/win-table.js';
import type { Solver } from './solver/in-slices.js';

type Host = ReactiveControllerHost & { coach: boolean; readonly: boolean; isConnected: boolean; solver?: Solver };

/** Gets an element its win table. Solving starts with the game, and stops when the element goes or the rules change. */
export class TableWait implements ReactiveController {
  #wait: Wait;
  /** The table that the game on show would need. */
  #key = '';
  #begun = false;
  #asking = 0;

  constructor(
    private readonly host: Host,
    private readonly shown: () => ThrowSixState | undefined,
  ) {
    this.#wait = new Wait(host);
    host.addController(this);
  }

  #load: TableSource = async (rules, target) => {
    const { waiting } = this.#wait;
    return (await import('./solver/tables.js')).tablesFor(waiting, this.host.solver)(rules, target);
  };

  /** For whoever needs the answer now. */
  tableFor: TableSource = (rules, target) => {
    this.#asking++;
    return this.#load(rules, target).finally(() => {
      this.#asking--;
      this.host.requestUpdate();
    });
  };

  hostUpdate(): void {
    const state = this.shown();
    const key = state && !state.over ? `${idOf(rulesOf(state.rules))}/${state.target}` : '';
    if (key !== this.#key) this.hostDisconnected();
    this.#key = key;
    if (!state || !key || this.#begun || !this.host.isConnected || typeof state.rules === 'string') return;
    const isPerfect =
      !this.host.readonly && state.seats.some((seat) => seat.kind === 'computer' && seat.level === 'perfect');
    this.#begun = isPerfect && isSolvable(state.rules, state.seats.length);
    // A failure is told when the table is asked for.
    if (this.#begun) this.#load(state.rules, state.target).catch(() => undefined);
  }

  hostDisconnected(): void {
    this.#wait.restart();
    this.#begun = false;
  }

  render(): unknown {
    const { done } = this.#wait;
    if (this.#asking === 0 || !done || done === 1) return '';
    return html`<p
      class="solving"
      role="progressbar"
      aria-label="Working out the best play"
      aria-valuenow=${Math.round(done * 100)}
    >
      Working out the best play… ${percent(done)}
    </p>`;
  }
}
