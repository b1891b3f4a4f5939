import type { TemplateResult } from 'lit';
import { standingsOver } from '../../../games/throw-six/logic/pad/record.js';
import type { Tally } from '../../../games/throw-six/logic/pad/tally.js';
import type { Players } from '../../../storage/players/players.js';
import { result } from '../../../ui/element/frame/result.js';
import type { Action } from '../../../ui/widgets/parts.js';
import * as m from '../../../text/areas/score-pad.js';
import { headline } from './sheet-words.js';
import { finishedIn, type Tallied } from './sheets.js';
import { standingsTable } from './standings-view.js';

/** The winner's moment, with the standings of those at the table over `all` sheets. */
export function celebration(
  tally: Tally,
  all: readonly Tallied[],
  players: Players,
  actions: Action[],
): TemplateResult {
  const { players: seats, lines, winner } = tally;
  const turns = lines.filter(({ seat, fault }) => seat === winner && !fault).length;
  const { scores } = tally.standings;
  const points = scores[winner!]!;
  const isTie = scores.filter((each) => each === points).length > 1;
  const standings = standingsOver(finishedIn(all).map((each) => each.tally)).filter(({ id }) =>
    seats.some((seat) => seat.id === id),
  );
  const verdict = {
    heading: headline(tally),
    message: isTie ? m.wonOnTie({ points }) : m.wonInTurns({ points, turns }),
    detail: standingsTable(m.newStandingsCaption(), standings, players),
    figures: [],
  };
  return result('win', verdict, actions, true);
}
