import { html, type TemplateResult } from 'lit';
import { resultsOf } from '../../../core/results.js';
import type { Replayed } from '../../../core/rules.js';
import type { Game } from '../../../games/game.js';
import type { Players } from '../../../storage/players/players.js';
import { actionButton } from '../../../ui/widgets/parts.js';
import { number } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { aboutSeat, resignationIn } from '../../../text/seats.js';
import { atTable } from '../../shell/players/table-names.js';
import type { Arrival } from './arrival.js';

/** The question that a link asks when it cannot be squared with the stored game. */
export function disagreement(
  game: Game,
  players: Players,
  { turn, known: { stored, played, outcome } }: Required<Arrival>,
  answers: { keep: () => void; replace: () => void },
): TemplateResult {
  const initialsIn = (copy: Replayed, seat: number): string => resultsOf(game.scoring, copy, seat)[0]?.initials ?? '';
  const stateOf = (copy: Replayed, at = -1): Replayed['states'][number] => {
    const [state, friend] = [copy.states.at(at)!, initialsIn(copy, 1 - stored.ownSeat!)];
    return { ...state, seats: atTable(state.seats, players, { ownSeat: stored.ownSeat, friend }) };
  };
  const cause = (): string => {
    if ('partsAt' in outcome) {
      const state = stateOf(played, outcome.partsAt);
      const count = number(game.byLink.turnOf(state));
      return aboutSeat(
        state.seats,
        state.turn,
        `They go different ways from your turn ${count}.`,
        (name) => `They go different ways from ${name}’s turn ${count}.`,
      );
    }
    const seat = [0, 1].find((each) => initialsIn(turn, each) && initialsIn(turn, each) !== initialsIn(played, each));
    return 'differs' in outcome && outcome.differs === 'people'
      ? `In the link, ${named(initialsIn(turn, seat!))} has played in ${named(initialsIn(played, seat!))}’s place.`
      : 'They differ from the first turn, since they were not set up alike.';
  };
  const line = (heading: string, copy: Replayed): TemplateResult =>
    html`<p class="panel">
      <b>${heading}</b><br />${game.glance(stateOf(copy)).text} <i>${resignationIn(stateOf(copy))}</i>
    </p>`;
  return html`<div class="stack">
    <h2>This link disagrees with your game</h2>
    <p>${cause()} ${'partsAt' in outcome ? 'That can happen when a turn is played twice, on two devices.' : ''}</p>
    ${line('On this device', played)} ${line('In the link', turn)}
    <p class="soft">If you use the link’s game, the one on this device is replaced.</p>
    <div class="row">
      ${actionButton({ label: 'Use the link’s', run: answers.replace })}
      ${actionButton({ label: 'Keep mine', run: answers.keep, primary: true })}
    </div>
  </div>`;
}
