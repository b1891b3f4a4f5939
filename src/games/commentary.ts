import type { GameRecord, Seat } from '../core/record.js';
import type { Review, ReviewStep } from '../core/review.js';
import { aboutSeat, isYou, seatName } from '../ui/words/seats.js';
import { figure, number, percent, plural, type Figure } from '../ui/words/format.js';

export type Grade = 'best' | 'good' | 'slip' | 'mistake' | 'blunder' | 'ungraded';

/** A remark on one decision. */
export interface Note {
  /** How many moves had been made when it was taken. */
  step: number;
  seat: number;
  grade: Grade;
  played: string;
  better?: string;
}

/** A review, in words. */
export interface Commentary {
  headline: string;
  verdict: string;
  figures: Figure[];
  /** One value for the start and one per move. With `max` 1 they are chances. */
  chart?: { label: string; values: number[]; max: number };
  notes: Note[];
}

/** `cost` is the chance given away. */
function gradeOf(cost: number): Grade {
  if (cost <= 0) return 'best';
  return cost < 0.005 ? 'good' : cost < 0.02 ? 'slip' : cost < 0.05 ? 'mistake' : 'blunder';
}

/** Roughly the lead, in points, that stands for a whole game's chance. It lets one scale grade both measures. */
const POINTS_PER_CHANCE = 4000;

export function costInWords(measure: Review['measure'], cost: number): string {
  return measure === 'chance'
    ? percent(cost, 1)
    : cost < 0.5
      ? '<1 point'
      : plural(Math.round(cost), '# point', '# points');
}

function luckInWords({ measure, luck, seat }: Review, seats: readonly Seat[]): string {
  const amount = costInWords(measure, Math.abs(luck));
  if (isYou(seats, seat)) return luck < 0 ? `The dice cost you ${amount}.` : `The dice gave you ${amount}.`;
  const name = seatName(seats, seat);
  return luck < 0 ? `The dice cost ${name} ${amount}.` : `The dice gave ${name} ${amount}.`;
}

function playInWords({ measure, myErrors, steps, seat }: Review, seats: readonly Seat[]): string {
  if (myErrors === 0) return aboutSeat(seats, seat, 'You gave nothing away.', (name) => `${name} gave nothing away.`);
  const decisions = steps.filter((step) => step.seat === seat && step.decision);
  const best = decisions.filter((step) => step.cost === 0).length;
  const [all, amount] = [plural(decisions.length, '# decision', '# decisions'), costInWords(measure, myErrors)];
  return aboutSeat(
    seats,
    seat,
    `You chose best in ${best} of ${all}, and gave away ${amount}.`,
    (name) => `${name} chose best in ${best} of ${all}, and gave away ${amount}.`,
  );
}

/** The terms of the split. Luck takes up the rounding, so that what is shown adds up. */
function splitOf({ measure, start, myErrors, theirErrors, result }: Review, alone: boolean): Figure[] {
  const units = (value: number): number => Math.round(measure === 'chance' ? value * 1000 : value);
  const show = (value: number): string => (measure === 'chance' ? percent(value / 1000, 1) : number(value));
  const signed = (value: number): string =>
    value === 0 ? show(0) : value < 0 ? `−${show(-value)}` : `+${show(value)}`;
  const luck = units(result) - units(start) + units(myErrors) - units(theirErrors);
  return [
    figure(measure === 'chance' ? 'Starting chance' : 'Par', show(units(start))),
    figure('Luck', signed(luck)),
    figure('Own errors', signed(-units(myErrors))),
    ...(alone ? [] : [figure('Their errors', signed(units(theirErrors)))]),
    figure('Result', show(units(result))),
  ];
}

/** Puts a dice game's review into words. `nameMove` gives a move as an instruction: "throw 2 dice". */
export function commentaryOf(review: Review, { seats }: GameRecord, nameMove: (move: string) => string): Commentary {
  const { measure, steps } = review;
  const noteOn = ({ seat, move, best, cost }: ReviewStep, step: number): Note => {
    const why = cost > 0 ? `It was worth ${costInWords(measure, cost)} more.` : 'It was as safe, and quicker.';
    return {
      step,
      seat,
      grade: best !== move && cost === 0 ? 'good' : gradeOf(measure === 'chance' ? cost : cost / POINTS_PER_CHANCE),
      played: aboutSeat(
        seats,
        seat,
        `You chose to ${nameMove(move)}.`,
        (name) => `${name} chose to ${nameMove(move)}.`,
      ),
      better: best === move ? undefined : `Better: ${nameMove(best)}. ${why}`,
    };
  };
  const values = [review.start, ...steps.map((step) => step.value)];
  const forPoints =
    seats.length > 2
      ? 'With more than two seats there is no exact chance of winning, so this review counts points.'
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
    notes: steps.flatMap((step, at) => (step.decision ? [noteOn(step, at)] : [])),
  };
}
