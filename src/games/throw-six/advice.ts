import type { GameRecord } from '../../core/record.js';
import { statesOf } from '../../core/rules.js';
import type { Advice, AdvisedPlay, Coaching } from '../../ui/element/play/coach.js';
import { diceRow } from '../../ui/widgets/die.js';
import { chanceFact } from '../chance-fact.js';
import { diceCount, figure, number, percent, plural, type Figure } from '../../ui/words/format.js';
import { commentaryOf, type Commentary } from '../commentary.js';
import { coachThrowSix, measureOf } from './logic/advising/coach.js';
import { choiceIn, playsAt, type Choice, type ValuedPlay } from './logic/advising/plays.js';
import { rulesOf } from './logic/house-rules.js';
import { bustChance } from './logic/solving/odds.js';
import { reviewThrowSix } from './logic/advising/review.js';
import { playsOf, throwSixRules, type Play, type ThrowSixState } from './logic/rules.js';
import type { WinTableSource } from './logic/solving/win-table.js';
import { nameKeep } from './text/dice-names.js';
import { moveWords } from './text/move-words.js';
import { warmUp } from './solver/warm-up.js';

const WORTH = {
  chance: (value: number) => `${percent(value, 1)} to win`,
  passing: (value: number) => `${percent(value, 1)} to pass`,
  points: (value: number) => plural(Math.round(value), '# point on average', '# points on average'),
};

function introTo(choice: Choice): string {
  const measure = measureOf(choice);
  if (measure === 'chance') return 'These are chances of winning the game, against best play.';
  if (measure === 'passing') return 'This is a last turn, so these are chances of passing the leader.';
  if (choice.standings.scores.length > 2)
    return 'With more than two players there is no exact chance of winning, so the coach advises for points.';
  return choice.rules.bustPenalty > 0
    ? 'With a penalty there is no exact chance of winning, so the coach advises for points.'
    : 'With so high a target there is no exact chance of winning, so the coach advises for points.';
}

/** Each label is that of the table's button for the play. */
function describe({ rules, inHand }: Choice, { move, keep, dice }: Play): Omit<AdvisedPlay, 'worth'> {
  const aside = dice > 0 ? `${percent(bustChance(rules, dice))} to bust` : undefined;
  if (keep.faces.length === 0) return { move, name: `Throw ${diceCount(dice)}`, aside };
  const [kept, points] = [nameKeep(rules, keep.faces), number(inHand + keep.points)];
  const words =
    dice > 0
      ? { name: `Keep ${kept}, then throw ${diceCount(dice)}`, label: `Throw ${dice}` }
      : { name: `Keep ${kept}, then stand at ${points}`, label: `Stand at ${points}` };
  return { move, ...words, picture: diceRow(keep.faces), aside };
}

/** The plays that were weighed for a choice, as the coach shows them. */
export function inWords(choice: Choice, plays: readonly ValuedPlay[]): Advice {
  const [legal, worthOf] = [playsAt(choice), WORTH[measureOf(choice)]];
  const playOf = (move: string): Play => legal.find((play) => play.move === move)!;
  return {
    intro: legal[0]!.keep.faces.length > 0 ? `A play keeps the dice shown. ${introTo(choice)}` : introTo(choice),
    plays: plays.map(({ move, value }) => ({ ...describe(choice, playOf(move)), worth: worthOf(value) })),
  };
}

export async function coach(state: ThrowSixState, winTableFor: WinTableSource): Promise<Coaching> {
  const rules = rulesOf(state.rules);
  await warmUp(rules);
  const coaching = await coachThrowSix(state, winTableFor);
  const { measure, plays } = coaching;
  const throws = playsOf(state).filter(({ dice }) => dice > 0);
  const facts = (open: readonly string[] = []): Figure[] => {
    // The better of standing and throwing with the dice picked or, until some are, the best play of all.
    const { value } = plays.find(({ move }) => open.includes(move)) ?? coaching;
    const dice = throws.find(({ move }) => open.includes(move))?.dice;
    const inexact = measure === 'points' ? figure('points expected', value) : figure('to pass', percent(value));
    return [
      dice ? figure(`bust with ${dice}`, percent(bustChance(rules, dice))) : figure('bust', '–'),
      measure === 'chance' ? chanceFact(state, value) : inexact,
    ];
  };
  return { facts, ...inWords(choiceIn(state), plays) };
}

export async function review(record: GameRecord, seat: number, winTableFor: WinTableSource): Promise<Commentary> {
  const words = moveWords(statesOf(throwSixRules, record));
  return commentaryOf(await reviewThrowSix(record, seat, winTableFor), record, words);
}
