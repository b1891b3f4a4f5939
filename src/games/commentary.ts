import type { GameRecord, Seat } from '../core/record.js';
import type { Review, ReviewStep } from '../core/review.js';
import { aboutSeat, isYou, seatName } from '../text/seats.js';
import { figure, number, percent, plural, type Figure } from '../text/format.js';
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
  /** As an instruction: "throw 2 dice". */
  name(move: string, step: number): string;
  /** Why `best` beats `other`, as a sentence with no end: their values are added. It suits anyone's move, so has no "you". */
  reason(step: number, best: string, other: string): string;
  habit(step: number, best: string, played: string): string;
  /** The move that gives the game up. It explains nothing, unless it was played. */
  givingUp?: string;
}

/** The chance, or the points, from which luck is more than usual, and then a great deal. */
const LUCK_STEPS = { chance: [0.1, 0.4], points: [400, 1600] } as const;

function luckInWords({ measure, luck, seat }: Review, seats: readonly Seat[]): string {
  const [some, much] = LUCK_STEPS[measure];
  const to = isYou(seats, seat) ? 'you' : seatName(seats, seat);
  if (Math.abs(luck) < some) return `The dice were neither kind nor unkind to ${to}.`;
  if (luck > 0) return luck < much ? `The dice were kind to ${to}.` : `The dice were very kind to ${to}.`;
  return luck > -much ? `The dice were unkind to ${to}.` : `The dice were very unkind to ${to}.`;
}

function playInWords({ steps, seat }: Review, seats: readonly Seat[]): string {
  const decisions = steps.filter((step) => step.seat === seat && step.decision);
  const say = (you: string, named: (name: string) => string): string => aboutSeat(seats, seat, you, named);
  if (decisions.length === 0) return say('You had nothing to decide.', (name) => `${name} had nothing to decide.`);
  const best = decisions.filter((step) => step.best === step.move).length;
  if (best === decisions.length)
    return say('You chose the best play every time.', (name) => `${name} chose the best play every time.`);
  const share = `${plural(best, '# time', '# times')} out of ${decisions.length}`;
  return say(`You chose the best play ${share}.`, (name) => `${name} chose the best play ${share}.`);
}

/** The terms of the split. Luck takes up the rounding, so that what is shown adds up. */
function splitOf({ measure, start, myErrors, theirErrors, result }: Review, alone: boolean): Figure[] {
  const units = (value: number): number => Math.round(measure === 'chance' ? value * 1000 : value);
  const show = (value: number): string => (measure === 'chance' ? percent(value / 1000, 1) : number(value));
  const signed = (value: number): string =>
    value === 0 ? show(0) : value < 0 ? `−${show(-value)}` : `+${show(value)}`;
  const luck = units(result) - units(start) + units(myErrors) - units(theirErrors);
  return [
    figure(measure === 'chance' ? 'Starting chance' : 'Average score', show(units(start))),
    figure('Luck', signed(luck)),
    figure('Own mistakes', signed(-units(myErrors))),
    ...(alone ? [] : [figure('Opponent’s mistakes', signed(units(theirErrors)))]),
    figure('Result', show(units(result))),
  ];
}

function valuesInWords(measure: Review['measure'], best: number, other: number): string {
  if (measure === 'points') return `${number(best)} points on average, against ${number(other)}`;
  const decimals = percent(best, 1) === percent(other, 1) ? 2 : 1;
  return `${percent(best, decimals)} to win, against ${percent(other, decimals)}`;
}

const QUICKER = 'More dice have the same chance of winning here, and get there in fewer rounds.';
const QUICKEST = 'Fewer dice have the same chance of winning here, but take more rounds.';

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
  const even = seats.length === 1 ? QUICKEST : undefined;
  return {
    step,
    seat,
    ...gradeOf(isSlow ? SLOW_LOSS : lossOf(measure, top, top - cost)),
    played: aboutSeat(
      seats,
      seat,
      `You chose to ${words.name(move, step)}.`,
      (name) => `${name} chose to ${words.name(move, step)}.`,
    ),
    better: best === move ? undefined : `Better: ${words.name(best, step)}.`,
    why: isSlow
      ? QUICKER
      : other
        ? `${words.reason(step, best, other.move)}: ${valuesInWords(measure, top, other.value)}.`
        : even,
    habit: cost > 0 ? words.habit(step, best, move) : undefined,
  };
}

/** Puts a dice game's review into words. */
export function commentaryOf(review: Review, { seats }: GameRecord, words: MoveWords): Commentary {
  const { measure, steps } = review;
  const values = [review.start, ...steps.map((step) => step.value)];
  const forPoints =
    seats.length > 2
      ? 'With more than two players there is no exact chance of winning, so this review counts points.'
      : 'Under these rules there is no exact chance of winning, so this review counts points.';
  return {
    headline:
      Math.abs(review.luck) > Math.abs(review.theirErrors - review.myErrors)
        ? 'Luck mattered most'
        : 'Decisions mattered most',
    verdict: [
      ...(measure === 'points' ? [forPoints] : []),
      luckInWords(review, seats),
      playInWords(review, seats),
    ].join(' '),
    figures: splitOf(review, seats.length === 1 || measure === 'points'),
    chart:
      measure === 'chance'
        ? { label: 'Chance of winning', values, max: 1 }
        : { label: 'Expected score', values, max: Math.max(2, ...values) },
    notes: steps.flatMap((step, at) => (step.decision ? [noteOn(step, at, review, seats, words)] : [])),
  };
}
