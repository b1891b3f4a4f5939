import { css, html, type TemplateResult } from 'lit';
import type { GameState } from '../../../core/rules.js';
import { BACK, FORWARD, icon } from '../../widgets/icons.js';
import type { Playthrough } from '../play/playthrough.js';
import * as m from '../../../text/areas/table.js';

/** Steps through the record of a `readonly` element. Any other element is always at its last move. */
export class Viewer<State extends GameState> {
  constructor(
    private readonly host: { readonly: boolean; step?: number },
    private readonly game: Playthrough<State>,
    private readonly onStep: (step: number) => void,
  ) {}

  get history(): readonly State[] {
    const { readonly, step } = this.host;
    const states = this.game.shown?.states ?? [];
    return readonly && typeof step === 'number' && step >= 0 ? states.slice(0, step + 1) : states;
  }

  get nextMove(): string | undefined {
    return this.game.shown!.record.moves[this.history.length - 1];
  }

  render(): TemplateResult {
    return stepper(this.history.length - 1, this.game.shown!.record.moves.length, (step) => {
      this.host.step = step;
      this.onStep(step);
    });
  }
}

/** `step` is the number of moves shown, out of `moves`. */
function stepper(step: number, moves: number, goTo: (step: number) => void): TemplateResult {
  const button = (label: string, path: string, to: number): TemplateResult => {
    const spent = to < 0 || to > moves;
    return html`<button
      class="button"
      data-repeats
      aria-label=${label}
      aria-disabled=${spent}
      @click=${() => spent || goTo(to)}
    >
      ${icon(path)}
    </button>`;
  };
  return html`<div class="stepper">
    ${button(m.previousMove(), BACK, step - 1)}
    <input
      type="range"
      aria-label=${m.moveSlider()}
      aria-valuetext=${m.moveOfMoves({ step, moves })}
      max=${moves}
      .value=${String(step)}
      @input=${(event: Event) => goTo((event.target as HTMLInputElement).valueAsNumber)}
    />
    ${button(m.nextMove(), FORWARD, step + 1)}
  </div>`;
}

export const viewerStyles = css`
  .stepper {
    display: flex;
    gap: 10px;
  }

  .stepper input {
    flex: 1;
    min-width: 0;
    accent-color: var(--accent-ink);
  }
`;
