import type { GameRecord, Seat } from '../core/record.js';
import type { Review, ReviewStep } from '../core/review.js';
import * as m from '../text/areas/commentary.js';
import type { Message } from '../text/messages.js';
import { about } from '../text/seats.js';
import { figure, number, percent, type Figure } from '../text/format.js';
import { gradeOf, lossOf, SLOW_LOSS, type Note } from './grades.js';

/** A review, in words. */
export interface Commentary {
  headline: string;
  verdict: string;
  figures: Figure[];
  /** One value for the start and one per move. With `max` 1 they are chances. */
  chart?: { label: string; values: number[]; max: number };
  notes: Note[];
}

/** What a dice game says of its own moves. `step` is the number of moves made before. */
export interface MoveWords {
  /** A label that stands alone, in lower case to follow a colon: "throw 2 dice". */
  name(move: string, step: number): string;
  /** Why `best` beats `other`, as a whole sentence, which their values follow. It suits anyone's move, so has no "you". */
  reason(step: number, best: string, other: string): string;
  habit(step: number, best: string, played: string): Message;
  /** The move that gives the game up. It explains nothing, unless it was played. */
  givingUp?: string;
}

/** The chance, or the points, from which luck is more than usual, and then a great deal. */
const LUCK_STEPS = { chance: [0.1, 0.4], points: [400, 1600] } as const;

function luckInWords({ measure, luck, seat }: Review, seats: readonly Seat[]): string {
  const [some, much] = LUCK_STEPS[measure];
  const who = about(seats, seat);
  if (Math.abs(luck) < some) return m.luckEven(who);
  if (luck > 0) return luck < much ? m.luckKind(who) : m.luckVeryKind(who);
  return luck > -much ? m.luckUnkind(who) : m.luckVeryUnkind(who);
}

function playInWords({ steps, seat }: Review, seats: readonly Seat[]): string {
  const decisions = steps.filter((step) => step.seat === seat && step.decision);
  const who = about(seats, seat);
  if (decisions.length === 0) return m.nothingToDecide(who);
  const best = decisions.filter((step) => step.best === step.move).length;
  return best === decisions.length ? m.alwaysBest(who) : m.sometimesBest({ ...who, best, all: decisions.length });
}

/** The terms of the split. Luck takes up the rounding, so that what is shown adds up. */
function splitOf({ measure, start, myErrors, theirErrors, result }: Review, alone: boolean): Figure[] {
  const units = (value: number): number => Math.round(measure === 'chance' ? value * 1000 : value);
  const show = (value: number): string => (measure === 'chance' ? percent(value / 1000, 1) : number(value));
  const signed = (value: number): string =>
    value === 0 ? show(0) : value < 0 ? m.signedLoss({ amount: show(-value) }) : m.signedGain({ amount: show(value) });
  const luck = units(result) - units(start) + units(myErrors) - units(theirErrors);
  return [
    figure(measure === 'chance' ? m.startingChance() : m.averageScore(), show(units(start))),
    figure(m.luck(), signed(luck)),
    figure(m.ownMistakes(), signed(-units(myErrors))),
    ...(alone ? [] : [figure(m.opponentMistakes(), signed(units(theirErrors)))]),
    figure(m.result(), show(units(result))),
  ];
}

function valuesInWords(measure: Review['measure'], best: number, other: number): string {
  if (measure === 'points') return m.pointsCompared({ best: Math.round(best), other });
  const decimals = percent(best, 1) === percent(other, 1) ? 2 : 1;
  return m.chancesCompared({ best: percent(best, decimals), other: percent(other, decimals) });
}

function noteOn(
  weighed: ReviewStep,
  step: number,
  { measure }: Review,
  seats: readonly Seat[],
  words: MoveWords,
): Note {
  const { seat, move, best, cost, plays } = weighed;
  const top = plays[0]!.value;
  const isSlow = best !== move && cost === 0;
  // The best play is explained against what was played or, if that was the best, against the next best.
  const other = plays.find((play) =>
    cost > 0 ? play.move === move : play.value < top && play.move !== words.givingUp,
  );
  // Alone, with no worse play, all that is left to choose is speed.
  const even = seats.length === 1 ? m.fewerDiceAreSlower() : undefined;
  return {
    step,
    seat,
    ...gradeOf(isSlow ? SLOW_LOSS : lossOf(measure, top, top - cost)),
    played: m.chosePlay({ ...about(seats, seat), play: words.name(move, step) }),
    better: best === move ? undefined : m.betterPlay({ play: words.name(best, step) }),
    why: isSlow
      ? m.moreDiceAreQuicker()
      : other
        ? `${words.reason(step, best, other.move)} ${valuesInWords(measure, top, other.value)}`
        : even,
    habit: cost > 0 ? words.habit(step, best, move) : undefined,
  };
}

/** Puts a dice game's review into words. */
export function commentaryOf(review: Review, { seats }: GameRecord, words: MoveWords): Commentary {
  const { measure, steps } = review;
  const values = [review.start, ...steps.map((step) => step.value)];
  const forPoints = seats.length > 2 ? m.pointsForManyPlayers() : m.pointsForTheseRules();
  return {
    headline:
      Math.abs(review.luck) > Math.abs(review.theirErrors - review.myErrors) ? m.headlineLuck() : m.headlineDecisions(),
    verdict: [
      ...(measure === 'points' ? [forPoints] : []),
      luckInWords(review, seats),
      playInWords(review, seats),
    ].join(' '),
    figures: splitOf(review, seats.length === 1 || measure === 'points'),
    chart:
      measure === 'chance'
        ? { label: m.chartChance(), values, max: 1 }
        : { label: m.chartScore(), values, max: Math.max(2, ...values) },
    notes: steps.flatMap((step, at) => (step.decision ? [noteOn(step, at, review, seats, words)] : [])),
  };
}
