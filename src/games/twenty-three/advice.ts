import type { GameRecord } from '../../core/record.js';
import { statesOf } from '../../core/rules.js';
import * as m from '../../text/areas/twenty-three-coach.js';
import { capitalise, figure, percent, tenths } from '../../text/format.js';
import type { Coaching } from '../../ui/element/play/coach.js';
import { diceRow } from '../../ui/widgets/die.js';
import { chanceFact } from '../chance-fact.js';
import { commentaryOf, type Commentary } from '../commentary.js';
import { coachTwentyThree, type TwentyThreeCoaching } from './logic/coach.js';
import { reviewTwentyThree } from './logic/review.js';
import { isDuel, standingWins, twentyThreeRules, type TwentyThreeState } from './logic/rules.js';
import { moveWords, nameMove } from './text/move-words.js';

function introTo(state: TwentyThreeState, { value, plays }: TwentyThreeCoaching): string {
  if (standingWins(state)) return m.introWon();
  if (isDuel(state)) return m.introDuel();
  const [best, next] = plays;
  return next!.value === value && best!.bust > next!.bust ? m.introSameRisk() : m.introSolo();
}

export function coach(state: TwentyThreeState): Coaching {
  const coaching = coachTwentyThree(state);
  const { value, plays } = coaching;
  const asideOn = ({ value: worth, bust }: (typeof plays)[number], at: number): string | undefined => {
    if (at > 0 && !isDuel(state) && value - worth < 1e-9) return m.asideSlower();
    return bust > 0 ? m.chanceToGoOver({ chance: percent(bust) }) : undefined;
  };
  const hasWon = standingWins(state) && state.seats[state.turn]!.kind === 'person';
  return {
    facts: () => [hasWon ? figure(m.factWon(), percent(1)) : chanceFact(state, value)],
    intro: introTo(state, coaching),
    plays: plays.map((play, at) => ({
      move: play.move,
      name: capitalise(nameMove(play.move)),
      picture: play.move === 'stand' ? undefined : diceRow(Array(+play.move).fill(+play.move)),
      worth: m.chanceToWin({ chance: percent(play.value, 1) }),
      aside: asideOn(play, at),
    })),
    chances: Object.fromEntries(plays.map((play) => [play.move, play.value])),
  };
}

export function review(record: GameRecord, seat: number): Commentary {
  const weighed = reviewTwentyThree(record, seat);
  const commentary = commentaryOf(weighed, record, moveWords(statesOf(twentyThreeRules, record)));
  if (weighed.roundsWasted === undefined) return commentary;
  return { ...commentary, figures: [...commentary.figures, figure(m.roundsWasted(), tenths(weighed.roundsWasted))] };
}
