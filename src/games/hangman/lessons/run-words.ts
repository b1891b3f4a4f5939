import { listed, plural } from '../../../text/format.js';
import { named } from '../../../text/names.js';
import { countFound, mainRound, roundsOf } from './marks.js';
import type { Mark, Run } from './saved.js';
import { pupilOf } from './steps.js';
import { standingsOf } from './teams.js';

function spellingInWords({ found, clue, written = '', isOutdated }: Mark): string {
  if (!written) return 'Skipped';
  if (isOutdated) return `Wrote “${named(written)}”, as it was then listed`;
  if (found) return clue ? 'Right, after a look' : 'Right';
  return clue ? `Wrote “${named(written)}”, after a look` : `Wrote “${named(written)}”`;
}

export function markInWords(mark?: Mark | null): string {
  if (!mark) return 'Not reached';
  if (mark.unfinished) return 'Unfinished';
  if (mark.written !== undefined) return spellingInWords(mark);
  const misses = mark.misses > 0 ? plural(mark.misses, '# miss', '# misses') : 'no misses';
  return `${mark.found ? `Found, ${misses}` : 'Missed'}${mark.clue ? ', with the clue' : ''}`;
}

export function winnersOf(run: Run): string {
  const { scores } = standingsOf(run);
  const names = run.teams!.filter((_, at) => scores[at] === Math.max(...scores)).map(named);
  return names.length > 1 ? `A draw between ${listed(names)}` : `Winner: ${names[0]}`;
}

export function foundInWords(run: Run): string {
  const rounds = roundsOf(run);
  const marks = rounds[mainRound(rounds)]!;
  const [found, unreached] = [countFound(marks), marks.filter((mark) => !mark).length];
  return [
    marks === rounds.marks ? `${found} of ${marks.length} found` : `${found} of ${marks.length} spelt right`,
    marks.some((mark) => mark?.unfinished) && '1 unfinished',
    unreached > 0 && `${unreached} not reached`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeRun(run: Run, player = ''): string {
  if (run.teams) return winnersOf(run);
  return [named(pupilOf(run) ?? player), !run.listId && 'Practice', foundInWords(run)].filter(Boolean).join(' · ');
}
