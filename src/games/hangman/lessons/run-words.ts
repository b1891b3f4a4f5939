import { listed, plural } from '../../../ui/words/format.js';
import { named } from '../../../ui/words/names.js';
import { marksOf } from './marks.js';
import type { Mark, Run } from './saved.js';
import { pupilOf } from './steps.js';
import { standingsOf } from './teams.js';

export function markInWords(mark?: Mark | null): string {
  if (!mark) return 'Not reached';
  const misses = mark.misses > 0 ? plural(mark.misses, '# miss', '# misses') : 'no misses';
  return `${mark.found ? `Found, ${misses}` : 'Missed'}${mark.clue ? ', with the clue' : ''}`;
}

export function winnersOf(run: Run): string {
  const { scores } = standingsOf(run);
  const names = run.teams!.filter((_, at) => scores[at] === Math.max(...scores)).map(named);
  return names.length > 1 ? `A draw between ${listed(names)}` : `Winner: ${names[0]}`;
}

export function foundInWords(run: Run): string {
  const [marks, { length }] = [marksOf(run).filter((mark) => mark !== null), run.entries];
  const found = `${marks.filter((mark) => mark.found).length} of ${length} found`;
  return marks.length < length ? `${found}, ${length - marks.length} not reached` : found;
}

export function describeRun(run: Run): string {
  if (run.teams) return winnersOf(run);
  return [run.listId ? named(pupilOf(run) ?? '') : 'Practice', foundInWords(run)].filter(Boolean).join(' · ');
}
