import { css, html, type ReactiveController, type ReactiveElement } from 'lit';
import { Wait } from '../../../ui/wait.js';
import { percent } from '../../../ui/words/format.js';
import { idOf, rulesOf } from '../logic/house-rules.js';
import type { ThrowSixState } from '../logic/rules.js';
import type { WinTableSource } from '../logic/solving/win-table.js';
import type { Solver } from './in-slices.js';
import { winTablesFor } from './win-tables.js';

type Host = ReactiveElement & { readonly: boolean; solver?: Solver };

const styles = css`
  .solving {
    position: absolute;
    inset: 0 0 auto;
    z-index: 3;
    font-size: 0.8em;
    text-align: center;
    background: #000a;
  }
`;

/** Whether a computer in this game will need a table that is not shipped. */
function wantsSolving({ rules, seats }: ThrowSixState): boolean {
  return rules instanceof Object && seats.some((seat) => seat.kind === 'computer' && seat.level === 'perfect');
}

/** Gets an element its win table. Solving starts with the game, and stops when the element goes or the rules change. */
export class WinTableWait implements ReactiveController {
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
    host.shadowRoot?.adoptedStyleSheets.push(styles.styleSheet!);
    this.hostUpdate();
  }

  #load: WinTableSource = (rules, target) => {
    const { isConnected, solver } = this.host;
    return winTablesFor(isConnected ? this.#wait.waiting : { signal: AbortSignal.abort() }, solver)(rules, target);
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
