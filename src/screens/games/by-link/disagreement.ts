import { html, type TemplateResult } from 'lit';
import { resultsOf } from '../../../core/results.js';
import type { Replayed } from '../../../core/rules.js';
import type { Game } from '../../../games/game.js';
import type { Players } from '../../../storage/players/players.js';
import * as m from '../../../text/areas/by-link.js';
import { actionButton } from '../../../ui/widgets/parts.js';

import { named } from '../../../text/names.js';
import { about, resignationIn } from '../../../text/seats.js';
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
      return m.copiesPart({ ...about(state.seats, state.turn), turn: game.byLink.turnOf(state) });
    }
    const seat = [0, 1].find((each) => initialsIn(turn, each) && initialsIn(turn, each) !== initialsIn(played, each));
    return 'differs' in outcome && outcome.differs === 'people'
      ? m.otherPerson({ stranger: named(initialsIn(turn, seat!)), name: named(initialsIn(played, seat!)) })
      : m.otherDeal();
  };
  const line = (heading: string, copy: Replayed): TemplateResult =>
    html`<p class="panel">
      <b>${heading}</b><br />${game.glance(stateOf(copy)).text} <i>${resignationIn(stateOf(copy))}</i>
    </p>`;
  return html`<div class="stack">
    <h2>${m.disagreesHeading()}</h2>
    <p>${cause()} ${'partsAt' in outcome ? m.whyCopiesPart() : ''}</p>
    ${line(m.copyHere(), played)} ${line(m.copyInLink(), turn)}
    <p class="soft">${m.replaceWarning()}</p>
    <div class="row">
      ${actionButton({ label: m.useLinksGame(), run: answers.replace })}
      ${actionButton({ label: m.keepMyGame(), run: answers.keep, primary: true })}
    </div>
  </div>`;
}
