import type { GameRecord } from '../../core/record.js';
import { statesOf } from '../../core/rules.js';
import type { Advice, AdvisedPlay, Coaching } from '../../ui/element/play/coach.js';
import { diceRow } from '../../ui/widgets/die.js';
import { chanceFact } from '../chance-fact.js';
import * as m from '../../text/areas/throw-six-coach.js';
import * as table from '../../text/areas/throw-six.js';
import { figure, percent, type Figure } from '../../text/format.js';
import { commentaryOf, type Commentary } from '../commentary.js';
import { coachThrowSix, measureOf, type ThrowSixCoaching } from './logic/advising/coach.js';
import { choiceIn, matchOf, type Choice } from './logic/advising/choice.js';
import { diceAt, ORDINARY_SET, type Die } from './logic/loaded.js';
import { thrownBy, type Play } from './logic/plays.js';
import { bustChance } from './logic/solving/odds.js';
import { reviewThrowSix } from './logic/advising/review.js';
import { throwSixRules, type ThrowSixState } from './logic/rules.js';
import type { WinTableSource } from './logic/solving/win-table.js';
import { nameLook } from './text/loaded-names.js';
import { moveWords, nameKept } from './text/move-words.js';
import { warmUp } from './solver/in-slices.js';
import type { Asked } from './solver/win-table-wait.js';
import { looksFor, type LookOf } from './view/looks.js';

const WORTH = {
  chance: (value: number) => m.worthToWin({ chance: percent(value, 1) }),
  passing: (value: number) => m.worthToPassLeader({ chance: percent(value, 1) }),
  points: (value: number) => m.worthPoints({ points: Math.round(value) }),
};

function introTo(choice: Choice, measure: ThrowSixCoaching['measure']): string {
  if (measure !== measureOf(choice)) return m.introSolving();
  if (measure === 'chance') return m.introChances();
  if (measure === 'passing') return m.introLastTurn();
  if (choice.standings.scores.length > 2) return m.introManyPlayers();
  return choice.rules.bustPenalty > 0 ? m.introPenalty() : m.introHighTarget();
}

/** How the loaded dice of a game look, and what they are called. */
export interface DiceInUse {
  lookOf: LookOf;
  nameOf(die: Die): string;
}

const byLook = (lookOf: LookOf): DiceInUse => ({ lookOf, nameOf: (die) => nameLook(lookOf(die)) });

/** Each label is that of the table's button for the play. */
function describe(choice: Choice, play: Play, { lookOf, nameOf }: DiceInUse): Omit<AdvisedPlay, 'worth'> {
  const [{ rules, inHand, hand }, { move, keep, dice, loaded }] = [choice, play];
  const aside = dice > 0 ? m.chanceToBust({ chance: percent(bustChance(rules, thrownBy(play))) }) : undefined;
  if (keep.faces.length === 0) return { move, name: m.adviceThrow({ dice }), aside };
  const [kept, points] = [nameKept(choice, play, nameOf), inHand + keep.points];
  const words =
    dice > 0
      ? { name: m.adviceKeepAndThrow({ kept, dice }), label: table.throwDiceButton({ dice }) }
      : { name: m.adviceKeepAndStand({ kept, points }), label: table.standAtButton({ points }) };
  return {
    move,
    ...words,
    picture: diceRow(keep.faces, (loaded ? diceAt(hand!.set, loaded.kept) : ORDINARY_SET).map(lookOf)),
    aside,
  };
}

/** The plays that were weighed for a choice, as the coach shows them. */
export function inWords(choice: Choice, { measure, plays }: ThrowSixCoaching, dice = byLook(looksFor())): Advice {
  const intro = introTo(choice, measure);
  return {
    intro: choice.dice.length > 0 ? `${m.introDiceShown()} ${intro}` : intro,
    plays: plays.map((play) => ({ ...describe(choice, play, dice), worth: WORTH[measure](play.value) })),
  };
}

/** It never waits for a win table to be solved. Its advice is for points until then. */
export async function coach(state: ThrowSixState, ask: Asked): Promise<Coaching> {
  const choice = choiceIn(state);
  await warmUp(choice.rules, choice.hand?.set);
  let solved: Promise<unknown> | undefined;
  const coaching = await coachThrowSix(state, (match) => {
    const { now, later } = ask(match);
    solved = later;
    return now;
  });
  const { measure, plays } = coaching;
  const facts = (open: readonly string[] = []): Figure[] => {
    // The better of standing and throwing with the dice picked or, until some are, the best play of all.
    const { value } = plays.find(({ move }) => open.includes(move)) ?? coaching;
    const play = plays.find(({ move, dice }) => dice > 0 && open.includes(move));
    const inexact =
      measure === 'points'
        ? figure(m.underPointsExpected({ points: Math.round(value) }), value)
        : figure(m.underChanceToPassLeader(), percent(value));
    return [
      play
        ? figure(m.underBustChanceWithDice({ dice: play.dice }), percent(bustChance(choice.rules, thrownBy(play))))
        : figure(m.underNoBustChance(), '–'),
      measure === 'chance' ? chanceFact(state, value) : inexact,
    ];
  };
  const until = measure === 'points' ? solved : undefined;
  return { facts, until, ...inWords(choice, coaching, byLook(looksFor(state.loaded))) };
}

export async function review(record: GameRecord, seat: number, winTableFor: WinTableSource): Promise<Commentary> {
  const states = statesOf(throwSixRules, record);
  const { rules, sets } = matchOf(choiceIn(states[0]!));
  for (const set of sets) await warmUp(rules, set);
  return commentaryOf(await reviewThrowSix(record, seat, winTableFor), record, moveWords(states));
}
