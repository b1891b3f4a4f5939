import { html, type ReactiveController, type ReactiveElement } from 'lit';
import { Wait } from '../../../ui/wait.js';
import { percent } from '../../../ui/words/format.js';
import { idOf, rulesOf } from '../logic/house-rules.js';
import type { ThrowSixState } from '../logic/rules.js';
import type { WinTableSource } from '../logic/solving/win-table.js';
import type { Solver } from './in-slices.js';

type Host = ReactiveElement & { readonly: boolean; solver?: Solver };

/** Whether a computer in this game will need a win table that is not shipped. */
function wantsSolving({ rules, seats }: ThrowSixState): boolean {
  return rules instanceof Object && seats.some((seat) => seat.kind === 'computer' && seat.level === 'perfect');
}

/** Gets an element its win table. Solving starts with the game, and stops when the element goes or the rules change. */
export class WinTableWait implements ReactiveController {
  #wait: Wait;
  /** The win table that the game on show would need. */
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

  #load: WinTableSource = async (rules, target) => {
    const waiting = this.host.isConnected ? this.#wait.waiting : { signal: AbortSignal.abort() };
    const { winTablesFor } = await import('./win-tables.js');
    return winTablesFor(waiting, this.host.solver)(rules, target);
  };

  /** For whoever needs the answer now. */
  winTableFor: WinTableSource = (rules, target) => {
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
    if (!key || this.#begun || !this.host.isConnected || this.host.readonly || !wantsSolving(state!)) return;
    this.#begun = true;
    this.#load(rulesOf(state!.rules), state!.target).catch(() => undefined);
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
