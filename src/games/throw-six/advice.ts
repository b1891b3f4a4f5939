import type { GameRecord } from '../../core/record.js';
import { statesOf } from '../../core/rules.js';
import type { Advice, AdvisedPlay, Coaching } from '../../ui/element/play/coach.js';
import { diceRow } from '../../ui/widgets/die.js';
import { chanceFact } from '../chance-fact.js';
import { diceCount, figure, number, percent, plural, type Figure } from '../../text/format.js';
import { commentaryOf, type Commentary } from '../commentary.js';
import { coachThrowSix, measureOf, type ThrowSixCoaching } from './logic/advising/coach.js';
import { choiceIn, matchOf, type Choice } from './logic/advising/choice.js';
import { diceAt, ORDINARY_SET, type Die } from './logic/loaded.js';
import { thrownBy, type Play } from './logic/plays.js';
import { bustChance } from './logic/solving/odds.js';
import { reviewThrowSix } from './logic/advising/review.js';
import { throwSixRules, type ThrowSixState } from './logic/rules.js';
import type { WinTableSource } from './logic/solving/win-table.js';
import { nameKept, nameLook } from './text/dice-names.js';
import { moveWords } from './text/move-words.js';
import { warmUp } from './solver/in-slices.js';
import type { Asked } from './solver/win-table-wait.js';
import { looksFor, type LookOf } from './view/looks.js';

const WORTH = {
  chance: (value: number) => `${percent(value, 1)} to win`,
  passing: (value: number) => `${percent(value, 1)} to pass`,
  points: (value: number) => plural(Math.round(value), '# point on average', '# points on average'),
};

function introTo(choice: Choice, measure: ThrowSixCoaching['measure']): string {
  if (measure !== measureOf(choice))
    return 'The chances of winning are still being worked out, so for now the coach advises for points.';
  if (measure === 'chance') return 'These are chances of winning the game, against best play.';
  if (measure === 'passing') return 'This is a last turn, so these are chances of passing the leader.';
  if (choice.standings.scores.length > 2)
    return 'With more than two players there is no exact chance of winning, so the coach advises for points.';
  return choice.rules.bustPenalty > 0
    ? 'With a penalty there is no exact chance of winning, so the coach advises for points.'
    : 'With so high a target there is no exact chance of winning, so the coach advises for points.';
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
  const aside = dice > 0 ? `${percent(bustChance(rules, thrownBy(play)))} to bust` : undefined;
  if (keep.faces.length === 0) return { move, name: `Throw ${diceCount(dice)}`, aside };
  const [kept, points] = [nameKept(choice, play, nameOf), number(inHand + keep.points)];
  const words =
    dice > 0
      ? { name: `Keep ${kept}, then throw ${diceCount(dice)}`, label: `Throw ${dice}` }
      : { name: `Keep ${kept}, then stand at ${points}`, label: `Stand at ${points}` };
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
    intro: choice.dice.length > 0 ? `A play keeps the dice shown. ${intro}` : intro,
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
    const inexact = measure === 'points' ? figure('points expected', value) : figure('to pass', percent(value));
    return [
      play ? figure(`bust with ${play.dice}`, percent(bustChance(choice.rules, thrownBy(play)))) : figure('bust', '–'),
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
