/** How decisions are marked, and what their marks come to. docs/playing.md explains it to players. */
import { sum } from '../core/numbers.js';
import type { Review } from '../core/review.js';
import type { Message } from '../text/messages.js';

/** `hit` is a guess that was not the likeliest, but was right. */
export type Grade = 'best' | 'good' | 'hit' | 'slip' | 'mistake' | 'blunder' | 'ungraded';

/** A remark on one decision. */
export interface Note {
  /** How many moves had been made when it was taken. */
  step: number;
  seat: number;
  grade: Grade;
  /** From 0 to 100. A decision with none has no part in accuracy. */
  mark?: number;
  played: string;
  better?: string;
  /** One sentence on what makes the best play best. */
  why?: string;
  /** What someone does wrong who often makes this mistake. The message is also what tells one habit from another. */
  habit?: Message;
}

/** Roughly the lead, in points, that stands for a whole game's chance. It lets one scale grade both measures. */
const POINTS_PER_CHANCE = 4000;
const LEAST_AT_STAKE = 0.2;
/** The loss that halves a mark. */
const HALVING = 0.03;
/** What a play counts as that keeps the whole chance, but wastes rounds. */
export const SLOW_LOSS = 0.004;

/**
 * What a play gave away, as the chance that it would have cost in an even game. Far ahead or far behind, every play
 * is worth nearly the same, and without this the dice that led there would hide mistakes.
 */
export function lossOf(measure: Review['measure'], best: number, played: number): number {
  if (measure === 'points') return (best - played) / POINTS_PER_CHANCE;
  const chance = (best + played) / 2;
  return (best - played) / Math.max(LEAST_AT_STAKE, 4 * chance * (1 - chance));
}

export function gradeOf(loss: number): Required<Pick<Note, 'grade' | 'mark'>> {
  const grade = loss <= 0 ? 'best' : loss < 0.005 ? 'good' : loss < 0.02 ? 'slip' : loss < 0.05 ? 'mistake' : 'blunder';
  return { grade, mark: 100 * 0.5 ** (loss / HALVING) };
}

const WORST_FIRST: readonly Grade[] = ['blunder', 'mistake', 'slip'];

/** Worse than a slip. */
export const isClearMistake = ({ grade }: Note): boolean => grade === 'mistake' || grade === 'blunder';

export const isMistake = ({ grade }: Note): boolean => WORST_FIRST.includes(grade);

export function notesOf(notes: readonly Note[], seat: number): Note[] {
  return notes.filter((note) => note.seat === seat);
}

/** The worst first. */
export function mistakesIn(notes: readonly Note[]): Note[] {
  const place = ({ grade }: Note): number => WORST_FIRST.indexOf(grade);
  return notes.filter(isMistake).sort((a, b) => place(a) - place(b) || a.mark! - b.mark!);
}

/** The average mark. Only faultless play rounds to 100. */
export function accuracyOf(notes: readonly Note[]): number | undefined {
  const marks = notes.flatMap(({ mark }) => mark ?? []);
  if (marks.length === 0) return undefined;
  return marks.every((mark) => mark === 100) ? 100 : Math.min(99, Math.round(sum(marks) / marks.length));
}

/** The kind of mistake that was made most often, if any was made twice. */
export function commonestHabit(notes: readonly Note[]): { habit: string; times: number } | undefined {
  const counts = new Map<Message, number>();
  for (const { habit } of notes.filter(isMistake)) if (habit) counts.set(habit, (counts.get(habit) ?? 0) + 1);
  const [habit, times = 0] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  return habit && times > 1 ? { habit: habit(), times } : undefined;
}
