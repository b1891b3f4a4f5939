import * as m from '../../../text/areas/runs.js';
import { dot, inRow, listed } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { countFound, mainRound, roundsOf } from './marks.js';
import type { Mark, Run } from './saved.js';
import { pupilOf } from './steps.js';
import { standingsOf } from './teams.js';

function spellingInWords({ found, clue, written = '', isOutdated }: Mark): string {
  if (!written) return m.wordSkipped();
  if (isOutdated) return m.wroteAsListed({ written: named(written) });
  if (found) return clue ? m.speltRightAfterLook() : m.speltRight();
  return clue ? m.wroteAfterLook({ written: named(written) }) : m.wrote({ written: named(written) });
}

export function markInWords(mark?: Mark | null): string {
  if (!mark) return m.wordNotReached();
  if (mark.unfinished) return m.wordUnfinished();
  if (mark.written !== undefined) return spellingInWords(mark);
  const { found, misses, clue } = mark;
  if (found) return clue ? m.wordFoundWithClue({ misses }) : m.wordFound({ misses });
  return clue ? m.wordMissedWithClue() : m.wordMissed();
}

export function winnersOf(run: Run): string {
  const { scores } = standingsOf(run);
  const names = run.teams!.filter((_, at) => scores[at] === Math.max(...scores)).map(named);
  return names.length > 1 ? m.teamsDraw({ teams: listed(names) }) : m.teamWins({ team: names[0]! });
}

export function foundInWords(run: Run): string {
  const rounds = roundsOf(run);
  const marks = rounds[mainRound(rounds)]!;
  const [found, unreached] = [countFound(marks), marks.filter((mark) => !mark).length];
  const score = { found, total: marks.length };
  return inRow([
    marks === rounds.marks ? m.wordsFound(score) : m.wordsSpeltRight(score),
    ...(marks.some((mark) => mark?.unfinished) ? [m.wordsUnfinished({ count: 1 })] : []),
    ...(unreached > 0 ? [m.wordsNotReached({ count: unreached })] : []),
  ]);
}

export function describeRun(run: Run, player = ''): string {
  if (run.teams) return winnersOf(run);
  return [named(pupilOf(run) ?? player), !run.listId && m.practiceRun(), foundInWords(run)].filter(Boolean).join(dot());
}
