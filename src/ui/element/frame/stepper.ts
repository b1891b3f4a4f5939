import { css, html, type TemplateResult } from 'lit';
import { BACK, FORWARD, icon } from '../../widgets/parts.js';

/** The controls of a replay. `step` is the number of moves shown, out of `moves`. */
export function stepper(step: number, moves: number, goTo: (step: number) => void): TemplateResult {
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
    ${button('Previous move', BACK, step - 1)}
    <input
      type="range"
      aria-label="Move"
      aria-valuetext="${step} of ${moves}"
      max=${moves}
      .value=${String(step)}
      @input=${(event: Event) => goTo((event.target as HTMLInputElement).valueAsNumber)}
    />
    ${button('Next move', FORWARD, step + 1)}
  </div>`;
}

export const styles = css`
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
