import { html, type TemplateResult } from 'lit';
import type { SavedKind } from '../../core/game-logic.js';
import type { Fault } from '../../storage/backup/checks.js';
import type { Preview } from '../../storage/backup/import.js';
import { listed, plural } from '../../ui/words/format.js';

const FAULTS_LISTED = 200;

/** How each kind of thing in a backup is counted and numbered. */
const NAMES: Record<Fault['kind'], { count: (amount: number) => string; numbered: (number: number) => string }> = {
  games: { count: (amount) => plural(amount, '# game', '# games'), numbered: (number) => `Game ${number}` },
  lists: {
    count: (amount) => plural(amount, '# word list', '# word lists'),
    numbered: (number) => `Word list ${number}`,
  },
  rules: {
    count: (amount) => plural(amount, '# set of house rules', '# sets of house rules'),
    numbered: (number) => `House rules ${number}`,
  },
  sheets: {
    count: (amount) => plural(amount, '# score sheet', '# score sheets'),
    numbered: (number) => `Score sheet ${number}`,
  },
  runs: {
    count: (amount) => plural(amount, '# played list', '# played lists'),
    numbered: (number) => `Played list ${number}`,
  },
  lessons: { count: (amount) => plural(amount, '# lesson', '# lessons'), numbered: (number) => `Lesson ${number}` },
  handIns: {
    count: (amount) => plural(amount, '# pupil’s result', '# pupils’ results'),
    numbered: (number) => `Pupil’s result ${number}`,
  },
};

export function changesAnything({ batches, newer, saved, settings }: Preview): boolean {
  return batches.length + newer.length + saved.length + settings.length > 0;
}

/** "4 games and 1 word list", or nothing. */
function amounts(games: number, saved: { kind: SavedKind }[]): string {
  const kinds = [...new Set(saved.map(({ kind }) => kind))];
  const counts = kinds.map((kind) => NAMES[kind].count(saved.filter((each) => each.kind === kind).length));
  return listed([...(games > 0 ? [NAMES.games.count(games)] : []), ...counts]);
}

export function importedInWords({ newGames, laterGames, newer, saved }: Preview): string {
  const all = amounts(newGames + laterGames + newer.length, saved);
  return all ? `Imported ${all}.` : 'Imported the settings.';
}

function changesIn({ newGames, laterGames, newer, saved, settings }: Preview): string[] {
  const added = amounts(
    newGames,
    saved.filter(({ effect }) => effect === 'added'),
  );
  return [
    added && `This adds ${added}.`,
    laterGames > 0 &&
      plural(laterGames, 'It brings # game that is here up to date.', 'It brings # games that are here up to date.'),
    ...saved.map(({ effect, here }) =>
      effect === 'replaces'
        ? `It replaces “${here}” with a later edit of it.`
        : effect === 'beside' && `“${here}” is different here and in the backup. Both are kept.`,
    ),
    newer.length > 0 &&
      plural(
        newer.length,
        '# game is from a newer Parlour. It is kept: update to open it.',
        '# games are from a newer Parlour. They are kept: update to open them.',
      ),
    settings.length > 0 && 'It fills in settings that have not been chosen on this device.',
  ].filter((line): line is string => Boolean(line));
}

/** What importing would do, and what it would leave out. */
export function importPreview(preview: Preview): TemplateResult {
  const { knownGames, bad } = preview;
  const lines = changesAnything(preview) ? changesIn(preview) : ['There is nothing new in this backup.'];
  const faults = html`<h3>${plural(bad.length, 'Left out: # bad record', 'Left out: # bad records')}</h3>
    <ul class="soft stack">
      ${bad.slice(0, FAULTS_LISTED).map(({ kind, number, reason }) => html`<li>${NAMES[kind].numbered(number)}: ${reason}</li>`)}
      ${bad.length > FAULTS_LISTED ? html`<li>And ${bad.length - FAULTS_LISTED} more.</li>` : ''}
    </ul>`;
  return html`${lines.map((line) => html`<p>${line}</p>`)}
  ${knownGames > 0 ? html`<p>Already here: ${NAMES.games.count(knownGames)}.</p>` : ''} ${bad.length > 0 ? faults : ''}`;
}
