import { html, type TemplateResult } from 'lit';
import { plate } from '../../../ui/widgets/plate.js';
import * as m from '../../../text/areas/throw-six.js';
import { number } from '../../../text/format.js';
import { seatName, shortName } from '../../../text/seats.js';
import { rulesOf } from '../logic/house-rules.js';
import type { ThrowSixState } from '../logic/rules.js';
import { situation } from '../text/house-words.js';

/** A plate for each seat and, under house rules, a line on what they ask now. `points` are this turn's. */
export function scoresView(
  state: ThrowSixState,
  racks: unknown,
  points: number,
  still: boolean,
  faceOf: (seat: number) => unknown,
): TemplateResult {
  const { seats, scores, target, turn, over } = state;
  const rules = rulesOf(state.rules);
  const { lastRound, opening, minimum, bustPenalty } = rules;
  const crowded = seats.length > 2;
  const plates = scores.map((score, seat) => {
    const name = seatName(seats, seat);
    const active = seat === turn && !over;
    const isComputer = seats[seat]!.kind === 'computer';
    const tip = m.plateTip({ isComputer, name, score, left: Math.max(0, target - score) });
    const track = { banked: Math.max(0, score) / target, atRisk: active ? points / target : 0 };
    const [short, note] = crowded ? [shortName(seats, seat), ''] : [name, `/ ${number(target)}`];
    return plate({ name: short, face: faceOf(seat), score, note, tip, active, track }, still);
  });
  const asked = over ? '' : situation(rules, state, turn, points);
  return html`<div class="plates ${crowded ? 'crowded' : ''}">${plates}</div>
    ${racks} ${lastRound || opening + minimum + bustPenalty ? html`<p class="situation">${asked}</p>` : ''}`;
}
