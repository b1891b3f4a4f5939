import type { GameRecord } from '../core/record.js';
import type { Review, ReviewStep } from '../core/review.js';
import { subject } from '../core/seats.js';
import { count, figure, number, percent, type Figure } from '../core/wording.js';

export type Grade = 'Best' | 'Good' | 'Slip' | 'Mistake' | 'Blunder' | 'Ungraded';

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
  if (cost <= 0) return 'Best';
  return cost < 0.005 ? 'Good' : cost < 0.02 ? 'Slip' : cost < 0.05 ? 'Mistake' : 'Blunder';
}

/** Roughly the lead, in points, that stands for a whole game's chance. It lets one scale grade both measures. */
const POINTS_PER_CHANCE = 4000;

export function costInWords(measure: Review['measure'], cost: number): string {
  return measure === 'chance' ? percent(cost, 1) : `${cost < 0.5 ? '<1' : number(cost)} points`;
}

function verdictOf({ measure, luck, myErrors, steps, seat }: Review, name: string): string {
  const amount = (value: number): string => costInWords(measure, Math.abs(value));
  const decisions = steps.filter((step) => step.seat === seat && step.decision);
  const best = decisions.filter((step) => step.cost === 0).length;
  const dice = `The dice ${luck < 0 ? 'cost' : 'gave'} ${name === 'You' ? 'you' : name} ${amount(luck)}.`;
  const play =
    myErrors === 0
      ? `${name} gave nothing away.`
      : `${name} chose best in ${best} of ${count(decisions.length, 'decision')}, and gave away ${amount(myErrors)}.`;
  return `${dice} ${play}`;
}

/** The terms of the split. Luck takes up the rounding, so that what is shown adds up. */
function splitOf({ measure, start, myErrors, theirErrors, result }: Review, alone: boolean): Figure[] {
  const units = (value: number): number => Math.round(measure === 'chance' ? value * 1000 : value);
  const show = (value: number): string => (measure === 'chance' ? `${(value / 10).toFixed(1)}%` : number(value));
  const luck = units(result) - units(start) + units(myErrors) - units(theirErrors);
  return [
    figure(measure === 'chance' ? 'Starting chance' : 'Par', show(units(start))),
    figure('Luck', `${luck < 0 ? '−' : '+'}${show(Math.abs(luck))}`),
    figure('Own errors', `−${show(units(myErrors))}`),
    ...(alone ? [] : [figure('Their errors', `+${show(units(theirErrors))}`)]),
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
      grade: best !== move && cost === 0 ? 'Good' : gradeOf(measure === 'chance' ? cost : cost / POINTS_PER_CHANCE),
      played: `${subject(seats, seat)} chose to ${nameMove(move)}.`,
      better: best === move ? undefined : `Better: ${nameMove(best)}. ${why}`,
    };
  };
  const values = [review.start, ...steps.map((step) => step.value)];
  const forPoints = 'With more than two seats there is no exact chance of winning, so this review counts points. ';
  return {
    headline: `${Math.abs(review.luck) > Math.abs(review.theirErrors - review.myErrors) ? 'Luck' : 'Decisions'} mattered most`,
    verdict: (measure === 'points' ? forPoints : '') + verdictOf(review, subject(seats, review.seat)),
    figures: splitOf(review, seats.length === 1 || measure === 'points'),
    chart:
      measure === 'chance'
        ? { label: 'Chance of winning', values, max: 1 }
        : { label: 'Expected score', values, max: Math.max(2, ...values) },
    notes: steps.flatMap((step, at) => (step.decision ? [noteOn(step, at)] : [])),
  };
}
