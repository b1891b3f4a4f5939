/** What a run's steps come to, and the ways in which they grow. Each leaves a run alone that has moved on meanwhile. */
import { refuse } from '../../../core/check.js';
import { continues, type GameRecord } from '../../../core/record.js';
import { withMove } from '../../../core/rules.js';
import { hangmanRules, type HangmanOptions } from '../logic/rules.js';
import type { Run, Step } from './saved.js';

type WordRecord = GameRecord<HangmanOptions>;

const folded = new WeakMap<Step[], WordRecord[]>();

function fold(records: WordRecord[], steps: Step[]): WordRecord[] {
  const takeLast = (): WordRecord => records.pop() ?? refuse('steps[0]', 'a deal', steps[0]);
  for (const step of steps) {
    if (step[0] === 'deal') records.push(step[1]);
    if (step[0] === 'move') records.push(withMove(hangmanRules, takeLast(), step[1]) as WordRecord);
    if (step[0] !== 'coach') continue;
    const record = takeLast();
    records.push({ ...record, options: { ...record.options, coached: true } });
  }
  return records;
}

/** The game of each word so far. Only the last may be unfinished. */
export function recordsOf({ steps }: Pick<Run, 'steps'>): WordRecord[] {
  return folded.get(steps) ?? folded.set(steps, fold([], steps)).get(steps)!;
}

/** The name that it was last handed in under. */
export const pupilOf = ({ steps }: Run): string | undefined => steps.findLast((step) => step[0] === 'pupil')?.[1];

export function withSteps(run: Run, ...added: Step[]): Run {
  if (added.length === 0) return run;
  const steps = [...run.steps, ...added];
  folded.set(steps, fold([...recordsOf(run)], added));
  return { ...run, steps, editedAt: Date.now() };
}

/** With what has happened since in the word that is in play. */
export function withRecord(run: Run, record: GameRecord): Run {
  const last = recordsOf(run).at(-1)!;
  if (run.endedAt !== undefined || !continues(record, last)) return run;
  const moves = record.moves.slice(last.moves.length).map((move): Step => ['move', move]);
  return withSteps(run, ...(record.options.coached && !last.options.coached ? [['coach'] as Step] : []), ...moves);
}

export function ended(run: Run, endedAt: number): Run {
  return run.endedAt === undefined ? { ...withSteps(run, ['end', endedAt]), endedAt } : run;
}
