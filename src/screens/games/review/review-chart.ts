import type { TemplateResult } from 'lit';
import type { Commentary } from '../../../games/commentary.js';
import { isClearMistake, mistakesIn, notesOf, type Note } from '../../../games/grades.js';
import * as m from '../../../text/areas/review.js';
import { number, percent } from '../../../text/format.js';
import { lineChart } from '../stats/charts.js';

function nearest(notes: readonly Note[], at: number): Note | undefined {
  return notes.toSorted((a, b) => Math.abs(a.step - at) - Math.abs(b.step - at))[0];
}

/** The game's graph, with one seat's mistakes marked. A tap goes to the nearest decision. */
export function reviewChart(
  { chart, notes }: Commentary,
  seat: number,
  step: number,
  goTo: (step: number) => void,
): TemplateResult | undefined {
  if (!chart) return undefined;
  const mistakes = mistakesIn(notesOf(notes, seat));
  const marks = {
    points: mistakes.map((note) => ({ at: note.step, isSlight: !isClearMistake(note) })),
    key: m.chartKey(),
    summary: m.chartMarks({ mistakes: mistakes.length }),
  };
  const onTap = (at: number, reach: number): void => {
    // Moves lie closer than a finger is wide, so a tap near a mark is meant for it.
    const marked = mistakes.filter((note) => Math.abs(note.step - at) <= reach);
    const note = nearest(marked, at) ?? nearest(notes, at);
    if (note) goTo(note.step);
  };
  return lineChart(chart.label, {
    ...chart,
    format: chart.max === 1 ? (value) => percent(value) : number,
    ends: [m.axisGameStart(), m.axisGameEnd()],
    cursor: step,
    marks: mistakes.length > 0 ? marks : undefined,
    onTap,
  });
}
