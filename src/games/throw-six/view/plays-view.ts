import { html, type TemplateResult } from 'lit';
import * as m from '../../../text/areas/throw-six.js';
import { isWatching } from '../../../ui/element/play/computer-turn.js';
import { openPlays, turnPoints } from '../logic/picked-plays.js';
import type { Picked } from '../logic/picking.js';
import type { Then } from '../logic/plays.js';
import { throwSixRules, type ThrowSixState } from '../logic/rules.js';

/** Stand and Throw. An exercise does not say when standing wins. */
export function playsView(
  state: ThrowSixState,
  picked: Picked,
  isExercise: boolean,
  onPress: (then: Then) => void,
): TemplateResult {
  const watching = isWatching(state);
  const open = openPlays(state, picked);
  const [stand, dice] = [!watching && open.stand, open.throw?.dice];
  // Standing throws no dice, so it needs no seed.
  const wins = !isExercise && stand && throwSixRules.play(state, stand.move, '')!.outcomes[state.turn] === 'won';
  return html`<div class="plays">
    <button
      class="button ${wins ? 'primary' : 'gold'}"
      part="button"
      aria-description=${wins ? m.underStandButtonWins() : ''}
      aria-disabled=${!stand}
      data-tip=${m.standTip()}
      @click=${() => onPress('stand')}
    >
      ${stand ? m.standAtButton({ points: turnPoints(state, picked) }) : m.standButton()}
      ${wins ? html`<small aria-hidden="true">${m.underStandButtonWins()}</small>` : ''}
    </button>
    <button
      class="button ${watching || wins ? '' : 'primary'}"
      part="button"
      data-home
      aria-disabled=${!watching && !dice}
      data-tip=${watching ? m.skipTip() : m.throwTip()}
      @click=${() => onPress('throw')}
    >
      ${watching ? m.skipButton() : dice ? m.throwDiceButton({ dice }) : m.throwButton()}
    </button>
  </div>`;
}
